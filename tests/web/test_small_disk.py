"""A server on a disk of 8 MB."""

import asyncio

import pytest

from tests.support.client import Client, error_of, http, open_table, post
from tests.support.disk import SmallDisk
from tests.support.server import GOFISH

MB = 2**20


@pytest.fixture
def disk(tmp_path):
    disk = SmallDisk(tmp_path / "disk", 8)
    yield disk
    disk.close()


@pytest.fixture
def start_on_disk(disk, start_server):
    store = f"sqlite:///{disk.folder}/tables.db"
    return lambda **settings: start_server(
        command=[*disk.enter, *GOFISH], store=store, rate_limits="off", **settings
    )


async def readiness(server):
    return (await http.get(f"{server.url}/readyz")).status_code


async def play_a_game(server):
    me = await Client.enter(server.url, await open_table(server.url, seats=4, level="easy"))
    assert (await me.play())["result"]
    await me.close()


async def open_tables_until_refused(server):
    for _ in range(2000):
        if (answer := await post(server.url, "")).status_code != 201:
            return error_of(answer)
    return None


async def test_the_log_stays_small_through_many_games(disk, start_on_disk):
    server = start_on_disk()
    for _ in range(35):
        await play_a_game(server)
        assert (disk.from_outside / "tables.db-wal").stat().st_size < 4 * MB


@pytest.mark.parametrize("restarts", [False, True], ids=["running", "killed meanwhile"])
async def test_a_full_disk_is_reported_and_play_goes_on_when_there_is_room(
    disk, start_on_disk, restarts
):
    server = start_on_disk()
    ticket = await open_table(server.url)
    me = await Client.enter(server.url, ticket)
    await me.ask()
    seen = await me.until(lambda view: view["turn"] == 0)
    filler = disk.fill()
    assert await open_tables_until_refused(server) == (503, "unavailable")
    if restarts:
        server.kill()
        server.start()
        assert await open_tables_until_refused(server) == (503, "unavailable")
    assert [await readiness(server) for _ in "12"] == [503, 503]
    filler.unlink()
    back = await Client.enter(server.url, ticket)
    assert back.view == seen
    assert (await back.play())["result"]
    assert await readiness(server) == 200


FILL_AND_EXPIRE = """
import asyncio, os, sys, pathlib, pytest
from gofish.store.contract import StoreDown
from gofish.store.sqlite.store import SqliteStore

async def main(path):
    store, count = SqliteStore(path), 0
    await store.sweep((), 60)
    with pytest.raises(StoreDown):
        while True:
            await store.append(f"T{count}", 0, os.urandom(3000), 0.001)
            count += 1
    with pytest.raises(StoreDown):
        await store.probe()
    print(path.stat().st_size)
    await asyncio.sleep(0.1)
    await store.sweep((), 60)
    await store.probe()
    await store.append("new", 0, b"x", 60)
    print(path.stat().st_size)

asyncio.run(main(pathlib.Path(sys.argv[1])))
"""


async def test_a_disk_that_tables_have_filled_is_freed_as_they_expire(disk):
    process = await asyncio.create_subprocess_exec(
        *disk.enter,
        GOFISH[0],
        "-c",
        FILL_AND_EXPIRE,
        disk.folder / "tables.db",
        stdout=asyncio.subprocess.PIPE,
    )
    full, emptied = map(int, (await process.communicate())[0].split())
    assert (full > 4 * MB, emptied < MB / 2) == (True, True)
