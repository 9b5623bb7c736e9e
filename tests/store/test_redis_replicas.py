"""Nobody learns of a record, by any route, until a replica has it."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from gofish.store.contract import Conflict, StoreDown
from gofish.store.redis.connect import open_redis
from gofish.store.redis.link import key_of
from tests.support.cluster import Cluster
from tests.support.redis import Redis, wait_until

HOUR = 3600


class Follower:
    def __init__(self):
        self.subscribed = asyncio.Event()
        self.records = asyncio.Queue()

    def hear_record(self, position, body):
        self.records.put_nowait((position, body))

    def hear_of_gap(self):
        self.subscribed.set()

    def hear_of_change(self):
        pass

    def hear_of_outage(self, is_cut_off):
        pass


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pair")
    with Redis(folder / "primary", fsync=None) as primary, Redis(folder / "replica") as replica:
        replica.client.replicaof("127.0.0.1", primary.port)
        primary.wait_for_replica()
        yield primary, replica


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def code(request):
    return request.node.name


@pytest.fixture(params=["pair", "pair that refuses INFO", "cluster"])
def shard(request, code):
    """A URL, and the primary and the replica that hold the table."""
    if request.param == "cluster":
        cluster = request.getfixturevalue("cluster")
        primary = cluster.primary_of(code)
        return cluster.url, primary, cluster.replica_of[primary]
    primary, replica = request.getfixturevalue("pair")
    return primary.url if request.param == "pair" else primary.add_user("-info"), primary, replica


@asynccontextmanager
async def process(url, code):
    """Its store, and its follower of the table."""
    (store, bus), follower = open_redis(url), Follower()
    bus.follow(code, follower)
    running = asyncio.create_task(bus.run())
    try:
        await asyncio.wait_for(follower.subscribed.wait(), 20)
        yield store, follower
    finally:
        await bus.resign()
        running.cancel()
        await asyncio.wait([running])
        await store.close()


async def stored_on(primary, code):
    def has_it():
        return primary.client.xlen(key_of(code, "records"))

    await asyncio.to_thread(wait_until, has_it)


async def none_finishes(*futures):
    done, _ = await asyncio.wait(futures, timeout=0.2)
    return not done


async def test_writers_readers_and_followers_all_wait_for_the_replica(shard, code):
    url, primary, replica = shard
    async with (
        process(url, code) as (writer, _),
        process(url, code) as (rival, follower),
        process(url, "elsewhere") as (newcomer, _),
    ):
        with replica.frozen():
            append = writer.append(code, 0, b"move", HOUR)
            await stored_on(primary, code)
            conflict = rival.append(code, 0, b"another", HOUR)
            read = asyncio.create_task(newcomer.read(code))
            heard = asyncio.create_task(follower.records.get())
            assert await none_finishes(append, conflict, read, heard)
        await append
        assert (await read, await heard) == ([b"move"], (0, b"move"))
        with pytest.raises(Conflict):
            await conflict
        assert await rival.read(code) == [b"move"]
        assert HOUR - 60 < primary.client.ttl(key_of(code, "records")) <= HOUR


async def test_a_writer_that_is_cut_off_while_it_waits_strands_nobody(pair, code):
    primary, replica = pair
    async with (
        process(primary.add_user("+info"), code) as (writer, _),
        process(primary.url, code) as (_, follower),
    ):
        with replica.frozen():
            append = writer.append(code, 0, b"move", HOUR)
            await stored_on(primary, code)
            primary.client.acl_deluser("gofish")
            [failure] = await asyncio.gather(append, return_exceptions=True)
        assert isinstance(failure, StoreDown)
        assert await asyncio.wait_for(follower.records.get(), 20) == (0, b"move")


async def test_a_writer_hears_of_its_own_append_only_after_a_failure(pair, code):
    primary, _ = pair
    async with process(primary.url, code) as (store, follower):
        with primary.client.pubsub(ignore_subscribe_messages=True) as spy:
            spy.subscribe(f"gofish:0:{code}")
            spy.get_message(timeout=20)
            await store.append(code, 0, b"move", HOUR)
            notice = spy.get_message(timeout=20)
        heard = asyncio.create_task(follower.records.get())
        assert await none_finishes(heard)
        primary.client.config_set("min-replicas-to-write", 2)
        with pytest.raises(StoreDown):
            await store.append(code, 1, b"refused", HOUR)
        primary.client.config_set("min-replicas-to-write", 0)
        # As if the notice of an append that had timed out were to come only now.
        primary.client.publish(notice["channel"], notice["data"])
        assert await asyncio.wait_for(heard, 20) == (0, b"move")


async def test_an_append_that_is_redirected_waits_for_the_replica_of_its_new_shard(cluster, code):
    source = cluster.primary_of(code)
    target = next(node for node in cluster.primaries if node is not source)
    # With no bus running, the store never learns that the slot has moved.
    store, _ = open_redis(cluster.url)
    steps = cluster.move(code)

    async def append_waits(position):
        with cluster.replica_of[target].frozen():
            append = store.append(code, position, b"move", HOUR)
            assert await none_finishes(append)
        await append

    next(steps)
    await append_waits(0)  # By ASK.
    list(steps)
    await append_waits(1)  # By MOVED.
    assert target.client.xlen(key_of(code, "records")) == 2
    await store.close()
