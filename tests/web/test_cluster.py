"""Two server processes on a real Redis Cluster."""

import asyncio
import re
import signal
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client, http, is_my_turn, open_table, seat_friends, some_ask
from tests.support.cluster import Cluster
from tests.support.redis import wait_until
from tests.support.scattered import asks_of, finish_together, scatter
from tests.support.server import Server


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Shared, since forming one takes seconds. Three tests each use up one shard's replica."""
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture(scope="module")
def servers(cluster, tmp_path_factory):
    """Each is pointed at a different node, as the manual's user. As on a managed cluster, SLOTS
    is the only CLUSTER command that it may run."""
    urls = [node.add_user("-cluster", "+cluster|slots") for node in cluster.nodes]
    stores = urls[0], urls[-1]
    with ExitStack() as stack:
        servers = []
        for store in stores:
            folder = tmp_path_factory.mktemp("server")
            servers.append(Server(folder, store=store, rate_limits="off").start())
            stack.callback(servers[-1].kill)
        yield servers
    for server in servers:
        assert not re.search("Traceback|died|room failed", server.log), server.log


async def table_on(primary, cluster, servers):
    """The tickets and clients of a game on that shard. Only that table is joined and dealt."""
    for _ in range(100):
        host = await open_table(servers[0].url, mode="friends", seats=2)
        if cluster.primary_of(host["code"]) is primary:
            return await scatter(servers, host=host)
    raise AssertionError("tables are not spread over the shards")


async def play_on(clients, moves=3):
    """Each hears of the other's moves, or the game would stop."""
    goal = clients[0].view["move"] + moves
    await asyncio.gather(*(one.play(until=lambda view: view["move"] >= goal) for one in clients))


async def settle(clients):
    for client in clients:
        await client.until(
            lambda view: "stalled" not in view and not any("away" in s for s in view["seats"])
        )


async def test_a_game_goes_on_at_every_step_of_moving_its_slot(cluster, servers):
    tickets, clients = await scatter(servers, seats=2)
    # The second is the slot of a shard's leases.
    for code in (tickets[0]["code"], "shard0", tickets[0]["code"]):
        for _ in cluster.move(code):
            await play_on(clients, 2)
        await play_on(clients, 2)
    await finish_together(clients)
    await clients[0].send(type="say", phrase="hello")
    await clients[1].until(lambda _: clients[1].events[-1]["type"] == "say")
    await clients[0].close()
    await clients[1].until(lambda view: "away" in view["seats"][0])
    replay = f"{servers[1].url}/api/replays/{clients[1].view['game']}"
    assert (await http.get(replay)).status_code == 200


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen"])
async def test_a_lost_primary_stalls_only_its_own_tables_until_its_replica_is_elected(
    cluster, servers, how
):
    tables = {one: await table_on(one, cluster, servers) for one in cluster.primaries}
    # At first, this is the one that a server was pointed at.
    lost = next(iter(cluster.replica_of))
    _, stalled = tables.pop(lost)
    await play_on(stalled)
    lost.process.send_signal(how)
    for client in stalled:
        await client.until(lambda view: "stalled" in view)
    for _, clients in tables.values():
        await finish_together(clients)
        assert not any("stalled" in state["view"] for one in clients for state in one.states)
    assert (await http.get(f"{servers[0].url}/readyz")).status_code == 200
    await asyncio.to_thread(cluster.replace, lost, by_election=True)
    await settle(stalled)
    await finish_together(stalled)
    lost.kill()


async def test_no_seen_move_is_lost_with_a_primary_whose_replica_is_behind(cluster, servers):
    primary = next(iter(cluster.replica_of))
    tickets, clients = await table_on(primary, cluster, servers)
    await play_on(clients)
    cluster.replica_of[primary].client.config_set("masterauth", "wrong")
    primary.client.client_kill_filter(_type="replica")
    key = f"gofish:{{{tickets[0]['code']}}}:records"
    replicated = primary.client.xlen(key)
    [mover] = [client for client in clients if is_my_turn(client.view)]
    await mover.send(**some_ask(mover.view))
    await asyncio.to_thread(wait_until, lambda: primary.client.xlen(key) > replicated)
    primary.kill()
    assert await mover.error() == "unavailable"
    for client in clients:
        await client.until(lambda view: "stalled" in view)
    await asyncio.to_thread(cluster.replace, primary, by_election=False)
    await settle(clients)
    await finish_together(clients)
    again = [await Client.enter(s.url, one) for s, one in zip(servers, tickets, strict=True)]
    assert [asks_of(client) for client in again] == [asks_of(client) for client in clients]
    heir = cluster.primary_of(tickets[0]["code"])
    alert = rf"No replica is in reach.*:{heir.port}"
    await asyncio.to_thread(wait_until, lambda: all(re.search(alert, s.log) for s in servers))


async def test_a_process_that_missed_a_loss_cannot_add_to_the_history_that_replaced_it(
    cluster, servers
):
    url = servers[0].url
    [ticket], [host] = await seat_friends(url, 1, seats=2, start=False)
    await host.send(type="lock", value=True)
    await host.until(lambda view: "locked" in view)
    # As after a failover: the last record is lost, and someone else has written in its place.
    redis = cluster.primary_of(ticket["code"])
    key = f"gofish:{{{ticket['code']}}}:records"
    *kept, (last, lost) = redis.client.xrange(key)
    other = [*kept, (last, {b"r": lost[b"r"].replace(b"true", b"false")})]
    with redis.client.pipeline() as together:
        together.delete(key)
        for id, fields in other:
            together.xadd(key, fields, id)
        together.execute()
    with suppress(ConnectionClosed):
        await host.send(type="start")
    await host.closed()
    assert redis.client.xrange(key) == other
    assert "locked" not in (await Client.enter(url, ticket)).view
