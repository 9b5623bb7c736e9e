"""A game that was dragged out can be rejoined and fetched, even over a slow link."""

import asyncio
import json
import socket
import sys
from contextlib import suppress
from random import Random

import pytest

from gofish import bots
from gofish.config.settings import Settings
from gofish.engine.cards import RANK_OF
from gofish.engine.game import Game
from gofish.engine.pack import shuffled
from gofish.engine.rules import Rules
from gofish.table.records import Asked
from tests.conftest import stop_and_check
from tests.support.client import WAIT_SECONDS, Client, eventually, http
from tests.support.server import Server
from tests.support.tables import plant

ASKS, SEATS, FAMILIES = 4500, 8, Rules(families=True)
SECONDS_ON_THE_LINK = 6
# The real command, but quick to lose patience with a reader. Its kernel buffers stay as small as
# they would on a link that is really slow.
IMPATIENT = """
import socket
create_server = socket.create_server
def with_small_buffers(*arguments, **options):
    listener = create_server(*arguments, **options)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 16384)
    return listener
socket.create_server = with_small_buffers
from gofish.net import http
http._SECONDS_TO_READ_MORE = 2
from gofish.cli import main
main()
"""


def dragged_out(deck, length):
    """Each takes every card that makes no book, until the game has almost that many asks."""
    game, rng, asked = Game(deck, SEATS, FAMILIES), Random(1), []

    def preference(ask):
        hits = ask.rank + ask.suit in game.hands[ask.target]
        held = sum(RANK_OF[card] == ask.rank for card in game.hands[game.turn])
        wants_book = len(asked) > length - 100 or game.misses_to_stalemate() in range(30)
        return hits * (2 * wants_book - 1 if held == 3 else 0.5) + rng.random() / 4

    while not game.result:
        seat, ask = game.turn, max(game.legal_asks(), key=preference)
        game.apply(seat, ask)
        asked.append(Asked(seat, ask.rank, ask.target, False, ask.suit))
    return asked


@pytest.fixture(scope="module")
async def long_game(tmp_path_factory):
    command = [sys.executable, "-c", IMPATIENT]
    server = Server(tmp_path_factory.mktemp("long"), command, ping_seconds=2).start()
    *asked, _ = dragged_out(deck := shuffled(Random(1)), ASKS)
    [ticket] = await plant(server, deck, *asked, mode="friends", seats=SEATS, rules=FAMILIES)
    # A game is filed as it ends, so the end is played for real.
    me = await Client.enter(server.url, ticket)
    asks = (await me.play())["move"]
    await me.close()
    yield server, ticket, asks
    stop_and_check(server)


def with_ordinary_packets(server):
    """Loopback's own packets are so large that the kernel would take a whole snapshot at once."""
    link = socket.socket()
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
    link.connect(("127.0.0.1", server.port))
    return link


async def slow_link(server, size):
    """A relay that takes SECONDS_ON_THE_LINK to bring `size` bytes from the server."""

    async def copy(reader, writer, seconds_per_byte):
        with suppress(OSError):
            while data := await reader.read(16384):
                writer.write(data)
                await asyncio.sleep(len(data) * seconds_per_byte)
        writer.close()

    async def relay(reader, writer):
        far = await asyncio.open_connection(sock=with_ordinary_packets(server), limit=8192)
        await asyncio.gather(
            copy(reader, far[1], 0), copy(far[0], writer, SECONDS_ON_THE_LINK / size)
        )

    listener = await asyncio.start_server(relay, "127.0.0.1", 0)
    return listener, f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"


async def test_a_snapshot_larger_than_the_outbox_crosses_a_slow_link(long_game):
    server, ticket, asks = long_game
    link, url = await slow_link(server, 600_000)
    async with link:
        me = await Client.enter(url, ticket, ping_interval=None)
        assert len(json.dumps(me.events, separators=",:")) > Settings().max_outbox_bytes + 50_000
        assert sum(event["type"] == "ask" for event in me.events) == asks
        assert await me.sync() == []
        await me.close()


async def test_the_bot_library_takes_that_snapshot(long_game):
    server, ticket, asks = long_game
    playing = bots.play(bots.Ticket(server.url, **ticket), bots.Player)
    [view] = await asyncio.wait_for(playing, WAIT_SECONDS)
    assert view["move"] == asks


async def test_a_viewer_that_never_reads_that_snapshot_is_still_dropped(long_game):
    server, ticket, _ = long_game
    me = await Client.enter(server.url, ticket)
    deaf = await Client.connect(server.url, ticket["code"], sock=with_ordinary_packets(server))
    deaf.socket.transport.pause_reading()
    await deaf.send(type="hello")
    await me.until(lambda view: "onlookers" in view)
    assert "onlookers" not in await me.until(lambda view: "onlookers" not in view)
    deaf.socket.transport.abort()
    await me.close()


async def test_a_long_answer_is_sent_for_as_long_as_it_is_being_read(long_game):
    server, ticket, asks = long_game
    me = await Client.enter(server.url, ticket)
    await me.close()
    path = f"/api/replays/{me.view['game']}"
    size = len((await eventually(lambda: answer_to(server.url + path))).content)
    link, url = await slow_link(server, size)
    with with_ordinary_packets(server) as deaf:
        deaf.sendall(b"GET %b HTTP/1.1\r\nHost: a\r\n\r\n" % path.encode())
        async with link:
            assert len((await http.get(url + path)).json()["asks"]) == asks
        reader, writer = await asyncio.open_connection(sock=deaf)
        assert 0 < len(await asyncio.wait_for(reader.read(), WAIT_SECONDS)) < size
        writer.close()


async def answer_to(url):
    """The game is filed just after it ends."""
    answer = await http.get(url)
    return answer if answer.is_success else None
