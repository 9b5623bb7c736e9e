import asyncio
import resource
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from tests.support.client import (
    Client,
    error_of,
    eventually,
    http,
    open_table,
    post,
    seat_friends,
    some_ask,
)
from tests.support.crashes import kill_repeatedly
from tests.support.server import fails_with, gofish


def query(server, sql, *values):
    with closing(sqlite3.connect(server.database)) as db, db:
        return db.execute(sql, values).fetchall()


async def test_no_seen_move_is_lost_or_doubled_by_kills_under_load(start_server):
    tally = await kill_repeatedly(start_server(rate_limits="off"), kills=8)
    assert tally["asks seen"] > 200


async def test_a_restart_keeps_hands_host_and_pause_and_the_computers_carry_on(start_server):
    server = start_server()
    tickets, (host, guest) = await seat_friends(server.url, 2, seats=4)
    await host.ask()
    await host.send(type="leave")
    await guest.until(lambda view: view["hosting"] and view["turn"] == 1)
    await guest.send(type="pause")
    seen = await guest.until(lambda view: view["paused"])
    server.kill()
    again = await Client.enter(server.start().url, tickets[1])
    assert again.view == seen
    await again.send(type="resume")
    await again.until(lambda view: not view["paused"])
    assert (await again.play())["result"]


async def test_sigterm_ends_the_process_cleanly_with_hundreds_of_sockets_open(start_server):
    server = start_server(rate_limits="off")
    tables = [await seat_friends(server.url, 6) for _ in range(50)]
    for _, clients in tables:
        await clients[0].ask()
        # These never read again, so they never answer the server's close.
        clients[1].socket.transport.pause_reading()
    silent = await Client.connect(server.url, "CCCCCC")
    server.process.send_signal(signal.SIGTERM)
    assert await asyncio.to_thread(server.process.wait, 5) == 0
    assert await silent.closed() == 1012
    server.start()
    for tickets, clients in tables:
        assert (await Client.enter(server.url, tickets[0])).events == clients[0].events


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.database)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def disk_full(server):
    """Neither the file nor its log can be written, but the server's own few lines can."""
    pid = server.process.pid
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("trouble", [locked, disk_full])
async def test_a_failing_store_refuses_the_move_and_play_goes_on_once_it_is_back(
    start_server, trouble
):
    server = start_server()
    ticket = await open_table(server.url)
    me = await Client.enter(server.url, ticket)
    with trouble(server):
        await me.send(**some_ask(me.view))
        assert (await http.get(f"{server.url}/healthz")).status_code == 200
        assert await me.error() == "unavailable"
        assert error_of(await http.get(f"{server.url}/readyz")) == (503, "unavailable")
        assert error_of(await post(server.url, "")) == (503, "unavailable")
        assert (await Client.enter(server.url, ticket)).view == me.view
    assert (await http.get(f"{server.url}/readyz")).status_code == 200
    assert (await me.play())["result"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE records SET body = substr(body, 1, 200) WHERE code = ? AND position = 1",
        "UPDATE records SET body = replace(body, '\"format\":1', '\"format\":2') WHERE code = ?",
        "DELETE FROM records WHERE code = ? AND position = 1",
    ],
    ids=["cut short", "newer", "missing"],
)
async def test_one_unreadable_table_harms_no_other_and_is_left_as_it_is(start_server, damage):
    server = start_server()
    broken, sound = await open_table(server.url), await open_table(server.url)
    await (await Client.enter(server.url, broken)).ask()
    server.stop()
    query(server, damage, broken["code"])
    stored = query(server, "SELECT * FROM records WHERE code = ?", broken["code"])
    client = await Client.connect(server.start().url, broken["code"])
    await client.send(type="hello", token=broken["token"])
    assert await client.error() == "unreadable_table"
    assert (await (await Client.enter(server.url, sound)).play())["result"]
    assert query(server, "SELECT * FROM records WHERE code = ?", broken["code"]) == stored
    assert broken["code"] in server.log


async def test_a_second_server_on_the_same_file_is_refused_by_any_name(start_server, tmp_path):
    first = start_server()
    (tmp_path / "symbolic.db").symlink_to(first.database)
    (tmp_path / "hard.db").hardlink_to(first.database)
    (tmp_path / "linked").symlink_to(first.folder)

    def refusal(name):
        return fails_with("serve", "--port", "0", "--store", f"sqlite:///{name}", cwd=tmp_path)

    names = first.database, "symbolic.db", "hard.db", "linked/./tables.db"
    for line in await asyncio.gather(*(asyncio.to_thread(refusal, name) for name in names)):
        assert "is in use by another server" in line
    assert (await (await Client.enter(first.url, await open_table(first.url))).play())["result"]


@pytest.mark.parametrize("phase", ["lobby", "game", "result"])
async def test_each_kind_of_table_expires_after_its_own_time(start_server, phase):
    server = start_server(idle_seconds=0.1, **{f"{phase}_expiry_seconds": 2})
    tables = {}
    for kind in ("result", "game", "lobby"):
        [ticket], [host] = await seat_friends(server.url, 1, seats=2, start=kind != "lobby")
        await (host.play() if kind == "result" else host.sync())
        await host.close()
        tables[kind] = ticket["code"]
    expiring = tables.pop(phase)

    async def only_the_others_remain():
        return {
            code for [code] in query(server, "SELECT code FROM records WHERE code NOT LIKE '%:%'")
        } == {*tables.values()}

    await eventually(only_the_others_remain)
    assert error_of(await post(server.url, f"/{expiring}/seats")) == (404, "no_such_table")


async def test_a_backup_of_a_running_server_restores_its_games(start_server, tmp_path):
    server = start_server()
    ticket = await open_table(server.url)
    me = await Client.enter(server.url, ticket)
    backup = "backup", tmp_path / "copy.db", "--store", server.settings["store"]
    assert gofish(*backup).returncode == 0
    assert "File exists" in fails_with(*backup)
    restored = start_server(store=f"sqlite:///{tmp_path / 'copy.db'}")
    assert (await Client.enter(restored.url, ticket)).view == me.view


WITH_A_THREAD_THAT_NEVER_ENDS = """
import threading
threading.Thread(target=threading.Event().wait).start()
from gofish.cli import main
main()
"""


def test_sigterm_ends_the_process_even_if_something_hangs(start_server):
    assert start_server(command=[sys.executable, "-c", WITH_A_THREAD_THAT_NEVER_ENDS]).stop() == 0
