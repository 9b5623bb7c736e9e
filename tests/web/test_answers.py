"""Every request gets an answer, however it is put and whatever else the server is doing."""

import asyncio
import json
import sys
from collections import Counter
from datetime import date, timedelta

import pytest

from tests.conftest import stop_and_check
from tests.support.client import WAIT_SECONDS, Client, eventually, http, open_table, post
from tests.support.server import Server

# The real command, except that a daily result is not finished while the file `hold` exists.
HOLDING_DAILY_RESULTS = """
import pathlib, time
from gofish.api import daily
play = daily.expert_game
def play_when_let(date):
    pathlib.Path(date).touch()
    while pathlib.Path("hold").exists():
        time.sleep(0.01)
    return play(date)
daily.expert_game = play_when_let
from gofish.cli import main
main()
"""
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"


async def send(server, request):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(request)
    return reader, writer


async def all_that_comes(reader, writer):
    received = await asyncio.wait_for(reader.read(), WAIT_SECONDS)
    writer.close()
    return received


@pytest.mark.parametrize(
    ("sent", "statuses"),
    [
        (b"GET /healthz HTTP/1.0\r\n\r\n", [b"200"]),
        (b"GET /readyz HTTP/1.1\r\nHost: a\r\n\r\n", [b"200"]),
        (b"POST /api/tables HTTP/1.0\r\n\r\n", [b"201"]),
        (HEALTH * 3, [b"200"] * 3),
        (HEALTH[:20], []),
    ],
    ids=["HTTP/1.0", "HTTP/1.1", "a change", "pipelined", "half a head"],
)
async def test_a_peer_that_shuts_its_sending_side_is_answered_and_closed(server, sent, statuses):
    reader, writer = await send(server, sent)
    writer.write_eof()
    answers = (await all_that_comes(reader, writer)).split(b"HTTP/1.1 ")[1:]
    assert [answer[:3] for answer in answers] == statuses


async def test_a_body_that_is_declared_too_large_is_refused_before_it_is_sent(server):
    head = b"POST /api/tables HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: %d"
    answer = await all_that_comes(*await send(server, head % 10**7 + b"\r\n\r\n"))
    assert answer.startswith(b"HTTP/1.1 413") and b"too_large" in answer
    reader, writer = await send(server, head % 2 + b"\r\n\r\n")
    assert await reader.readline() == b"HTTP/1.1 100 Continue\r\n"
    writer.close()
    assert (await http.post(f"{server.url}/api/tables", content=bytes(10**6))).status_code == 413


@pytest.mark.parametrize("rest", [b"", b"?a=b", b"/", b"/he%61lthz?a=b"])
async def test_a_target_may_be_a_whole_url_whose_host_then_counts(server, rest):
    request = b"GET HTTP://fish.example:80%b HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n"
    answer = await all_that_comes(*await send(server, request % rest))
    assert answer.startswith(b"HTTP/1.1 200") and b"wss://fish.example:80" in answer


@pytest.fixture(scope="module")
def holding_server(tmp_path_factory):
    command = [sys.executable, "-c", HOLDING_DAILY_RESULTS]
    server = Server(tmp_path_factory.mktemp("held"), command, hello_seconds=2).start()
    server.days = (str(date(2020, 1, 1) + timedelta(n)) for n in range(1000))
    yield server
    stop_and_check(server)


@pytest.fixture
async def held(holding_server):
    """A server whose slow worker is in the middle of a job, until `finish`."""
    server, hold = holding_server, holding_server.folder / "hold"
    hold.touch()
    day, connection = await ask_for_a_day(server)
    await eventually(lambda: asyncio.to_thread((server.folder / day).exists))

    async def finish():
        hold.unlink()
        return await all_that_comes(*connection)

    server.finish = finish
    yield server
    hold.unlink(missing_ok=True)


async def ask_for_a_day(server):
    day = next(server.days)
    return day, await send(server, b"GET /api/daily/%b HTTP/1.0\r\n\r\n" % day.encode())


async def test_quick_work_passes_slow_work_which_outlasts_the_deadline_for_a_request(held):
    silent = await send(held, b"")
    ticket = await open_table(held.url)
    code, site = ticket["code"], f"{held.url}/"
    game = (await (await Client.enter(held.url, ticket)).play())["game"]
    for path in (f"api/tables/{code}/qr.svg?base={site}", f"api/replays/{game}", "openapi.json"):
        assert (await http.get(site + path)).status_code == 200
    made = await post(held.url, f"/{code}/passes", {"token": ticket["token"], "base": site})
    assert made.status_code == 201
    # It came after the slow request, and has run out of time.
    assert await all_that_comes(*silent) == b""
    assert len(json.loads((await held.finish()).partition(b"\r\n\r\n")[2])["books"]) == 3


async def test_a_crowd_of_requests_is_bounded_and_their_work_is_dropped_as_they_leave(held):
    asked = dict([await ask_for_a_day(held) for _ in range(60)])
    answers = [asyncio.create_task(all_that_comes(*connection)) for connection in asked.values()]

    async def the_rest_are_refused():
        return sum(answer.done() for answer in answers) == 11

    await eventually(the_rest_are_refused)
    for answer, (_, writer) in zip(answers, asked.values(), strict=True):
        if not answer.done():
            writer.write_eof()
    statuses = Counter(answer[9:12] for answer in await asyncio.gather(*answers))
    assert statuses == {b"429": 11, b"503": 49}
    await held.finish()
    assert (await http.get(f"{held.url}/api/daily/{next(held.days)}")).status_code == 200
    assert not any((held.folder / day).exists() for day in asked)
