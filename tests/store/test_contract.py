"""What store/contract.py promises, for every store."""

import asyncio

import pytest

from gofish.store.contract import Conflict
from gofish.store.redis.connect import open_redis
from gofish.store.sqlite.store import SqliteStore
from tests.support.client import eventually
from tests.support.cluster import Cluster

HOUR = 3600


@pytest.fixture(scope="module")
def one_cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), has_replicas=False) as cluster:
        yield cluster


@pytest.fixture
def cluster(one_cluster):
    """Emptied for each test, since forming one takes seconds."""
    for node in one_cluster.primaries:
        node.client.flushall()
    return one_cluster


@pytest.fixture(params=["sqlite", "redis", "cluster"])
async def stores(request, tmp_path):
    """Two writers on the same data, as two processes would be. A SQLite file allows only one."""
    if request.param == "sqlite":
        pair = [SqliteStore(tmp_path / "tables.db")] * 2
    else:
        pair = [open_redis(request.getfixturevalue(request.param).url)[0] for _ in range(2)]
    yield pair
    for store in set(pair):
        await store.close()


async def test_records_come_back_in_order_from_any_position(stores):
    writer, reader = stores
    bodies = [bytes([position, 0, 255]) for position in range(12)]
    for position, body in enumerate(bodies):
        await writer.append("A", position, body, HOUR)
    assert await reader.read("A") == bodies
    assert await reader.read("A", 9) == bodies[9:]
    assert await reader.read("A", 12) == await reader.read("B") == []
    assert await reader.read("A", 3, most=2) == bodies[3:5]
    assert (await reader.length("A"), await reader.length("B")) == (12, 0)


@pytest.mark.parametrize("position", [0, 2])
async def test_an_append_at_the_wrong_position_is_refused(stores, position):
    await stores[0].append("A", 0, b"first", HOUR)
    with pytest.raises(Conflict):
        await stores[1].append("A", position, b"wrong", HOUR)
    assert await stores[0].read("A") == [b"first"]


async def test_of_racing_writers_exactly_one_wins_and_other_tables_are_untouched(stores):
    async def append(store, code, body):
        try:
            await store.append(code, 0, body, HOUR)
        except Conflict:
            return None
        return body

    racers = [append(stores[n % 2], "A", b"%d" % n) for n in range(10)]
    bystanders = [append(stores[n % 2], f"B{n}", b"calm") for n in range(500)]
    outcomes = await asyncio.gather(*racers, *bystanders)
    assert [body for body in outcomes[:10] if body] == await stores[0].read("A")
    assert outcomes[10:] == [b"calm"] * 500


async def test_a_table_expires_unless_it_is_kept_or_in_use(stores):
    store = stores[0]
    for code in ("in use", "kept", "changed", "old"):
        await store.append(code, 0, b"first", 1)
    await store.keep("kept", HOUR)
    await store.append("changed", 1, b"second", HOUR)

    async def old_is_gone():
        await store.sweep({"in use"}, 60)
        return not await store.read("old")

    await eventually(old_is_gone)
    assert all([await store.read(code) for code in ("in use", "kept", "changed")])
    with pytest.raises(Conflict):
        await store.append("old", 1, b"too late", HOUR)


async def test_a_caller_that_fails_holds_up_no_other(stores):
    store, _ = stores

    def fail(_):
        raise RuntimeError("broken on purpose")

    store.begin_append("AAAAAA", 0, b"a", HOUR, b"", fail)
    await asyncio.wait_for(store.append("BBBBBB", 0, b"b", HOUR), 20)
    assert await store.read("BBBBBB") == [b"b"]
