"""Three server processes on one real Redis."""

import asyncio
import re
import shutil
import signal
from contextlib import ExitStack

import pytest
from redis.crc import key_slot

from gofish.bots import Player, Ticket, play
from tests.support.client import (
    Client,
    error_of,
    eventually,
    http,
    open_table,
    post,
    seat_friends,
    some_ask,
    take_seat,
)
from tests.support.crashes import seat_witnesses
from tests.support.nginx import nginx
from tests.support.redis import Redis
from tests.support.scattered import finish_together, scatter
from tests.support.server import ROOT, Server, free_port


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    """Shared, since starting the processes takes longer than most of these tests."""
    folder = tmp_path_factory.mktemp("many")
    with Redis(folder / "redis") as redis, ExitStack() as stack:
        settings = {"store": redis.url, "rate_limits": "off", "metrics": "on"}
        servers = []
        for name in "abc":
            servers.append(Server(folder / name, takeover_seconds=1, **settings).start())
            stack.callback(servers[-1].stop)
        yield redis, servers


@pytest.fixture
def redis(deployment):
    return deployment[0]


@pytest.fixture
async def servers(deployment):
    """All three, alive and ready, whatever the last test did to them."""
    _, servers = deployment
    for server in servers:
        if server.process.poll() is not None:
            server.start()

    async def all_are_ready():
        return all([(await http.get(f"{one.url}/readyz")).is_success for one in servers])

    await eventually(all_are_ready)
    yield servers
    for server in servers:
        assert "Traceback" not in server.log, server.log


def metric_in(page, name):
    return float(re.search(rf"^{name} (.*)", page, re.MULTILINE)[1])


async def total(servers, metric):
    pages = [(await http.get(f"{server.url}/metrics")).text for server in servers]
    return sum(metric_in(page, metric) for page in pages)


async def test_friends_on_different_processes_play_talk_and_rematch(servers, redis):
    counters = ("gofish_games_started_total", "gofish_games_finished_total")
    started, finished = [await total(servers, counter) for counter in counters]
    tickets, clients = await scatter(servers)
    watcher = await Client.enter(servers[2].url, {"code": tickets[0]["code"], "name": "TV"})
    [listed] = (await clients[0].until(lambda view: "onlookers" in view))["onlookers"]
    await clients[0].send(type="remove", id=listed["id"])
    assert await watcher.error() == "removed"
    await clients[1].send(type="say", phrase="hello")
    await clients[2].until(lambda _: clients[2].events[-1]["type"] == "say")
    await finish_together(clients)
    game = clients[0].view["game"]
    for client in clients:
        await client.send(type="rematch")
    assert len({(await c.until(lambda view: view["game"] != game))["game"] for c in clients}) == 1
    assert (await http.get(f"{servers[1].url}/api/replays/{game}")).status_code == 200
    assert [await total(servers, counter) for counter in counters] == [started + 2, finished + 1]
    keys = redis.client.keys(f"*{tickets[0]['code']}*")
    assert (len(keys), len({key_slot(key) for key in keys})) == (2, 1)
    assert all(redis.client.ttl(key) > 0 for key in keys)


async def test_hands_on_steps_pass_between_processes_and_outlast_one(servers):
    tickets, clients = await scatter(servers, seats=3)
    for client in clients:
        await client.send(type="hands_on", value=True)
        await client.sync()
    host = clients[0]
    await host.ask()
    waiting = host.view["waiting"]
    asked = waiting["seat"]
    for client in clients:
        await client.until(lambda view: view.get("waiting") == {"seat": asked, "for": "answer"})
    await host.send(type="answer", move=0)
    assert await host.error() == "not_your_turn"
    servers[asked].kill()
    clients[asked] = await Client.enter(servers[0].url, tickets[asked])
    assert clients[asked].view["waiting"] == waiting
    await finish_together(clients)
    picks = [
        [(e["seat"], e["place"]) for e in client.events if e["type"] == "draw" and "place" in e]
        for client in clients
    ]
    assert picks[0] and picks[0] == picks[1] == picks[2]


async def test_a_killed_processes_player_is_missed_and_covered_and_can_come_back_elsewhere(servers):
    tickets, (host, second, third) = await scatter(servers)
    await host.ask()
    servers[0].kill()
    async with asyncio.timeout(5):
        await second.until(lambda view: "away" in view["seats"][0])
    covered = lambda view: "covered" in view["seats"][0]  # noqa: E731
    await asyncio.gather(second.play(until=covered), third.play(until=covered))
    back = await Client.enter(servers[1].url, tickets[0])
    assert back.events[: len(host.events)] == host.events
    await finish_together([back, second, third])


async def test_no_seen_move_is_lost_when_processes_are_killed_under_load(servers):
    witnesses, tally = await seat_witnesses(servers[0].url, tables=6, people=3, seats=4)

    async def follow(witness, index):
        for attempt in range(100):
            living = [server for server in servers if server.process.poll() is None]
            await witness.enter(living[(index + attempt) % len(living)].url)
            await witness.play()

    playing = asyncio.gather(*(follow(witness, index) for index, witness in enumerate(witnesses)))
    for server in servers[:2]:
        await asyncio.sleep(0.5)
        server.kill()
        moves = [witness.last["view"]["move"] for witness in witnesses]

        async def every_table_goes_on(moves=moves):
            assert not playing.done(), playing.result()
            return all(
                w.last["view"]["move"] > m + 20 for w, m in zip(witnesses, moves, strict=True)
            )

        await eventually(every_table_goes_on)
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    assert tally["snapshots compared"] > len(witnesses)


async def test_a_frozen_process_wakes_and_neither_forks_the_game_nor_plays_twice(servers, redis):
    ticket = await open_table(servers[0].url, pace="fast")
    frozen = await Client.enter(servers[0].url, ticket)
    stale = some_ask(frozen.view)
    await frozen.play(until=lambda view: view["turn"] == 1)
    # Its timer for the computer's ask is running, and it will have missed every message.
    servers[0].process.send_signal(signal.SIGSTOP)
    redis.client.client_kill_filter(_type="pubsub")
    await frozen.send(**stale | {"move": frozen.view["move"]})
    awake = await Client.enter(servers[1].url, ticket)
    await awake.until(lambda view: view["move"] > frozen.view["move"])
    await awake.send(type="configure", pace="instant")
    await awake.play(
        until=lambda view: view["move"] > frozen.view["move"] + 5 and view["turn"] == 0
    )
    servers[0].process.send_signal(signal.SIGCONT)
    assert await frozen.error() in ("not_your_turn", "stale_move")
    await frozen.until(lambda view: view["move"] == awake.view["move"])
    await awake.play()
    await frozen.until(lambda view: view["result"])
    assert frozen.events == awake.events


async def test_play_does_not_rest_on_pub_sub_staying_connected(servers, redis):
    _, clients = await scatter(servers)
    playing = asyncio.ensure_future(finish_together(clients))
    for _ in range(5):
        redis.client.client_kill_filter(_type="pubsub")
        await asyncio.wait([playing], timeout=0.02)
    await playing


@pytest.mark.parametrize("outage", ["restart", "freeze"])
async def test_while_redis_is_away_the_table_waits_and_then_play_resumes(servers, redis, outage):
    _, clients = await scatter(servers)
    redis.kill() if outage == "restart" else redis.process.send_signal(signal.SIGSTOP)
    for client in clients:
        await client.until(lambda view: "stalled" in view)
    assert error_of(await http.get(f"{servers[0].url}/readyz")) == (503, "unavailable")
    for server in servers:
        page = (await http.get(f"{server.url}/metrics")).text
        assert metric_in(page, "gofish_stalled_tables") == metric_in(page, "gofish_tables") > 0
    if outage == "restart":
        await clients[0].send(**some_ask(clients[0].view))
        assert await clients[0].error() == "unavailable"
        assert error_of(await post(servers[1].url, "")) == (503, "unavailable")
    redis.start() if outage == "restart" else redis.process.send_signal(signal.SIGCONT)
    for client in clients:
        await client.until(
            lambda view: "stalled" not in view and not any("away" in s for s in view["seats"])
        )
    await finish_together(clients)


async def test_a_player_who_drops_while_redis_is_away_is_missed_after_their_room_is_gone(
    servers, redis, start_server
):
    forgetful = start_server(store=redis.url, idle_seconds=0.1, takeover_seconds=1)
    _, (host, second, third) = await scatter([forgetful, *servers[1:]])
    redis.kill()
    await host.close()
    await asyncio.sleep(0.5)
    redis.start()
    await second.until(lambda view: "stalled" not in view and "away" in view["seats"][0])
    await third.until(lambda view: "stalled" not in view)
    await finish_together([second, third])
    await second.sync()
    assert second.view["seats"][0]["covered"]


async def test_a_join_that_met_a_stalled_redis_is_safe_to_repeat_elsewhere(servers, redis):
    [ticket], [host] = await seat_friends(servers[0].url, 1, seats=2, start=False)
    path, headers = f"/{ticket['code']}/seats", {"idempotency-key": "k" * 22}
    redis.process.send_signal(signal.SIGSTOP)
    assert error_of(await post(servers[0].url, path, headers=headers)) == (503, "unavailable")
    redis.process.send_signal(signal.SIGCONT)

    async def joined():
        answer = await post(servers[1].url, path, headers=headers)
        assert answer.status_code in (201, 503)
        return answer.status_code == 201 and answer.json()

    guest = await eventually(joined)
    assert await joined() == guest
    assert (await Client.enter(servers[2].url, guest)).view["you"] == 1
    await host.until(lambda view: view["seats"][1]["kind"] == "human")


async def test_if_redis_comes_back_older_the_players_are_sent_back_to_what_it_has(
    servers, redis, tmp_path
):
    ticket = await open_table(servers[0].url)
    me = await Client.enter(servers[0].url, ticket)
    dealt = me.view
    shutil.copytree(redis.folder, tmp_path / "backup")
    await me.ask()
    redis.kill()
    redis.folder = tmp_path / "backup"
    redis.start()
    await me.closed()
    again = await Client.enter(servers[0].url, ticket)
    assert (again.view["move"], again.view["hand"]) == (0, dealt["hand"])
    assert (await again.play())["result"]


class Varied(Player):
    def choose(self, memory):
        asks = memory.legal_asks()
        return asks[(memory.pile + sum(memory.hand_sizes[:2])) % len(asks)]


async def test_a_rolling_restart_behind_the_balancer_ends_no_game(servers, tmp_path):
    port = free_port()
    upstream = "".join(f"server 127.0.0.1:{server.port} max_fails=0;" for server in servers)
    # The balancer of compose.yaml, with its replicas listed instead of looked up.
    config = (ROOT / "deploy/balancer.conf").read_text()
    for docker, here in [
        ("resolver 127.0.0.11 valid=2s;", f"upstream all {{ {upstream} }}"),
        ("listen 8000", f"listen 127.0.0.1:{port}"),
        ("server:8000", "all"),
    ]:
        config = config.replace(docker, here)
    with nginx(tmp_path, port, config):
        url = f"http://127.0.0.1:{port}"
        host = await open_table(url, mode="friends", seats=3, pace="fast")
        seats = [host, await take_seat(url, host["code"])]
        games = [
            asyncio.create_task(play(Ticket(url, one["code"], one["token"]), Varied))
            for one in seats
        ]
        remote = await Client.enter(url, host)
        await remote.send(type="start")
        await remote.until(lambda view: view["move"] > 0)
        for server in servers:
            assert await asyncio.to_thread(server.stop) == 0
            await asyncio.to_thread(server.start)
        assert not any(game.done() for game in games)
        for ticket in seats:
            await (await Client.enter(url, ticket)).send(type="configure", pace="instant")
        [first], [second] = await asyncio.wait_for(asyncio.gather(*games), 60)
    assert (first["game"], first["result"]) == (remote.view["game"], second["result"])
