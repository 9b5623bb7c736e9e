"""A server on a disk of 8 MB, or of 24 MB with its back-ups."""

import asyncio
import os
import shutil
import subprocess

import pytest

from gofish.store.sqlite.store import SqliteStore
from tests.support.client import Client, error_of, eventually, http, open_table, post
from tests.support.disk import SmallDisk
from tests.support.server import GOFISH, environment

MB = 2**20


@pytest.fixture
def disk(tmp_path, request):
    disk = SmallDisk(tmp_path / "disk", getattr(request, "param", 8))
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


with_24_mb = pytest.mark.parametrize("disk", [24], indirect=True)


@pytest.fixture
async def copies(disk, tmp_path):
    """The store has 3.6 MB, and four old scheduled copies share its disk."""
    store = SqliteStore(tmp_path / "seed.db")
    await asyncio.gather(*(store.append(f"x:{n}", 0, os.urandom(36_000), 3600) for n in range(100)))
    await store.close()
    folder = disk.from_outside / "backups"
    folder.mkdir()
    copies = [folder / f"scheduled-2020-01-0{day}T00-00-00.000000Z.db" for day in "1234"]
    for file in (disk.from_outside / "tables.db", *copies):
        shutil.copyfile(tmp_path / "seed.db", file)
    return copies


def remaining(copies):
    return [copy.exists() for copy in copies]


def run_on(disk, *command):
    env = environment(
        store=f"sqlite:///{disk.folder}/tables.db", backup_folder=disk.folder / "backups"
    )
    return subprocess.run([*disk.enter, *command], env=env, capture_output=True, text=True)


@with_24_mb
async def test_scheduled_copies_leave_room_for_new_tables(disk, copies, start_on_disk):
    server = start_on_disk(backup_folder=disk.folder / "backups", backup_seconds=0.2)

    async def a_weeks_worth():
        return server.log.count("Backed up") >= 7

    await eventually(a_weeks_worth)
    assert [(await post(server.url, "")).status_code for _ in range(60)] == [201] * 60
    assert ("A back-up failed" in server.log, any(remaining(copies))) == (False, False)


@with_24_mb
@pytest.mark.parametrize("trouble", ["no room", "a damaged store"])
async def test_no_copy_is_given_up_for_one_that_cannot_be_made(
    disk, copies, start_on_disk, trouble
):
    for copy in copies[:3]:
        copy.unlink()
    spare = MB // 2 if trouble == "no room" else 6 * MB
    os.truncate(filler := disk.fill(), filler.stat().st_size - spare)
    if trouble == "a damaged store":
        with (disk.from_outside / "tables.db").open("r+b") as file:
            file.seek(2 * MB)
            file.write(bytes(4096))
    server = start_on_disk(backup_folder=disk.folder / "backups")

    async def has_failed():
        return "A back-up failed" in server.log

    await eventually(has_failed)
    assert list(copies[0].parent.iterdir()) == copies[3:]


@with_24_mb
def test_a_copy_by_hand_takes_the_place_of_old_ones_but_not_of_play(disk, copies):
    done = [run_on(disk, *GOFISH, "backup", disk.folder / f"{n}.db") for n in range(4)]
    assert [each.returncode for each in done] == [0, 0, 0, 1]
    assert "leave room for play" in done[-1].stderr
    assert remaining(copies) == [False, False, False, True]
    assert shutil.disk_usage(disk.from_outside).free >= 5 * MB


@with_24_mb
def test_a_disk_that_is_full_of_copies_has_room_to_restore_one(disk, copies):
    done = run_on(disk, *GOFISH, "restore", disk.folder / "backups" / copies[0].name)
    assert (done.returncode, all(remaining(copies))) == (0, True), done.stderr


GROW = """
import asyncio, os, sys, pathlib
from gofish.store.sqlite.store import SqliteStore

async def main(disk, megabytes):
    store = SqliteStore(disk / "tables.db", backup_folder=str(disk / "backups"))
    await store.sweep((), 60)
    for _ in range(10 * megabytes):
        await store.append(os.urandom(8).hex(), 0, os.urandom(100_000), 3600)
    await store.close()

asyncio.run(main(pathlib.Path(sys.argv[1]), int(sys.argv[2])))
"""


@with_24_mb
def test_a_growing_store_gives_up_the_oldest_copies_and_refuses_nothing(disk, copies):
    for megabytes, left in [(2, 4), (4, 3), (7, 1), (3, 0)]:
        done = run_on(disk, GOFISH[0], "-c", GROW, disk.folder, str(megabytes))
        assert done.returncode == 0, done.stderr
        assert remaining(copies) == [False] * (4 - left) + [True] * left


@with_24_mb
async def test_a_server_gives_up_its_copies_when_something_else_fills_the_disk(
    disk, copies, start_on_disk
):
    server = start_on_disk(backup_folder=disk.folder / "backups", backup_seconds=3e8)
    disk.fill()
    assert [(await post(server.url, "")).status_code for _ in range(60)] == [201] * 60
    assert (copies[0].exists(), copies[-1].exists()) == (False, True)
