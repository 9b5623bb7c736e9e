"""A primary and its replica behind one address, as a managed Redis has them."""

import asyncio

import pytest

from tests.support.client import Client, eventually, http, open_table
from tests.support.crashes import seat_witnesses
from tests.support.network import Network
from tests.support.redis import Redis
from tests.support.scattered import finish_together, scatter


@pytest.fixture
async def replication(redis):
    """The network over which the replica follows."""
    network = await Network(redis.port).start()
    yield network
    await network.stop()


@pytest.fixture
async def replica(redis, replication, tmp_path):
    with Redis(tmp_path / "replica") as replica:
        replica.client.replicaof("127.0.0.1", replication.port)
        await asyncio.to_thread(redis.wait_for_replica)
        yield replica


async def fail_over(old, new):
    written = old.replication["master_repl_offset"]

    async def has_it_all():
        state = new.replication
        return state["master_link_status"] == "up" and state["slave_repl_offset"] >= written

    await eventually(has_it_all)
    old.client.replicaof("127.0.0.1", new.port)
    new.client.replicaof("no", "one")


async def test_tables_follow_the_address_to_the_new_primary(redis, replica, start_server):
    address = await Network(redis.port).start()
    store = f"redis://127.0.0.1:{address.port}"
    servers = [await asyncio.to_thread(start_server, store=store) for _ in range(2)]
    _, clients = await scatter(servers, seats=2)
    await clients[0].ask()

    async def all_become(is_stalled):
        for client in clients:
            await client.until(lambda view: ("stalled" in view) == is_stalled)

    async def readiness():
        return {(await http.get(f"{server.url}/readyz")).status_code for server in servers}

    # Connections that are open stay with the old primary.
    address.target = replica.port
    await fail_over(redis, replica)
    await all_become(is_stalled=True)
    await all_become(is_stalled=False)
    assert [one["cmd"] for one in redis.client.client_list() if "M" not in one["flags"]] == [
        "client|list"
    ]
    # And back, with the address the last to move.
    await fail_over(replica, redis)
    await all_become(is_stalled=True)
    assert await readiness() == {503}
    address.target = redis.port
    await all_become(is_stalled=False)
    assert await readiness() == {200}
    await finish_together(clients)
    await address.stop()


async def test_no_seen_move_is_lost_when_a_primary_is_killed_with_its_replica_lagging(
    redis, replica, replication, start_server
):
    settings = {"store": redis.add_user(), "rate_limits": "off"}
    servers = [await asyncio.to_thread(start_server, **settings) for _ in range(2)]
    witnesses, tally = await seat_witnesses(servers[0].url, tables=8, people=2, seats=3)
    for index, witness in enumerate(witnesses):
        await witness.enter(servers[index % 2].url)
    replication.delay = 0.1
    playing = asyncio.gather(*(witness.play() for witness in witnesses))

    async def replica_is_behind_a_busy_primary():
        assert not playing.done(), playing.result()
        has = replica.replication["slave_repl_offset"]
        return tally["asks seen"] > 60 and redis.replication["master_repl_offset"] > has + 1000

    await eventually(replica_is_behind_a_busy_primary)
    redis.kill()
    replication.cut()
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    replica.client.replicaof("no", "one")
    # A new process, which knows only what the replica had. Each witness compares as it enters.
    heir = await asyncio.to_thread(start_server, store=replica.url, rate_limits="off")
    for witness in witnesses:
        await witness.enter(heir.url)
    assert tally["snapshots compared"] == 2 * len(witnesses)


async def test_with_no_replica_in_reach_play_goes_on_under_an_alert(
    redis, replica, replication, start_server
):
    server = await asyncio.to_thread(start_server, store=redis.url, metrics="on")

    async def missing(count):
        page = (await http.get(f"{server.url}/metrics")).text
        return f"\ngofish_missing_replicas {count}.0\n" in page

    def waits():
        return redis.client.info("commandstats")["cmdstat_wait"]["calls"]

    me = await Client.enter(server.url, await open_table(server.url))
    assert await missing(0)
    replication.cut()
    await me.ask()
    assert await missing(1)
    before = waits()
    moves = (await me.play())["move"]
    # These are the checks for its return, one every few seconds.
    assert waits() - before < moves / 4
    replication.mend()
    await eventually(lambda: missing(0))
    assert server.log.count("No replica is in reach") == 1
    assert server.log.count("A replica is in reach again") == 1
