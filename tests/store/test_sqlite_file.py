import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from gofish.store.contract import StoreRefused
from gofish.store.sqlite.backups import back_up
from gofish.store.sqlite.store import SqliteStore


@pytest.fixture
async def path(tmp_path):
    store = SqliteStore(tmp_path / "a folder?" / "tables.db")
    await asyncio.gather(*(store.append(f"T{n}", 0, b"x" * 500, 60) for n in range(100)))
    await store.close()
    return tmp_path / "a folder?" / "tables.db"


def run_sql(script):
    def spoil(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (run_sql("PRAGMA user_version = 2"), "format 2, newer"),
        (run_sql("PRAGMA application_id = 0; PRAGMA user_version = 0"), "not a Go Fish database"),
        (run_sql("DROP TABLE records"), "no such table"),
        (lambda path: path.write_text("my shopping list"), "not a database"),
        (lambda path: path.write_text("x"), "not a"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "malformed"),
    ],
    ids=["newer", "foreign", "incomplete", "text", "one byte", "truncated"],
)
def test_a_file_that_is_not_ours_to_use_is_refused_by_name_and_left_alone(path, spoil, reason):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(StoreRefused, match=reason) as refusal:
        SqliteStore(path)
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


def test_a_backup_that_fails_leaves_no_file_to_pass_for_one(path, tmp_path):
    path.write_bytes(path.read_bytes()[:-10_240] + bytes(10_240))
    with pytest.raises(StoreRefused, match="malformed"):
        back_up(path, tmp_path / "copy.db")
    assert not list(tmp_path.glob("copy.db*"))


def test_only_its_owner_can_read_the_file(path):
    assert path.stat().st_mode & 0o077 == 0


async def test_appends_made_together_share_a_commit(tmp_path):
    store = SqliteStore(tmp_path / "tables.db")
    log = tmp_path / "tables.db-wal"
    before = log.stat().st_size
    await asyncio.gather(*(store.append(f"T{n}", 0, b"x", 60) for n in range(100)))
    # Each commit adds at least one page of 1 KB to the log.
    assert log.stat().st_size - before < 40 * 1024
    await store.close()


async def test_the_log_stays_small_under_steady_writing(tmp_path):
    store = SqliteStore(tmp_path / "tables.db", "NORMAL")
    for position in range(150):
        await asyncio.gather(*(store.append(f"T{n}", position, b"x" * 2000, 60) for n in range(20)))
        assert (tmp_path / "tables.db-wal").stat().st_size < 2 * 2**20
    assert (tmp_path / "tables.db").stat().st_size > 4 * 2**20
    await store.close()


async def test_keeping_an_unknown_table_stores_nothing(tmp_path):
    store = SqliteStore(tmp_path / "tables.db")
    await store.keep("gone", 60)
    await store.close()
    with closing(sqlite3.connect(tmp_path / "tables.db")) as db:
        assert db.execute("SELECT * FROM tables").fetchall() == []


@pytest.mark.parametrize("is_old", [False, True], ids=["a new file", "one from 0.1.0"])
async def test_expired_tables_give_their_space_back(tmp_path, is_old):
    path = tmp_path / "tables.db"
    await SqliteStore(path).close()
    if is_old:
        run_sql("PRAGMA auto_vacuum = NONE; VACUUM")(path)
    store = SqliteStore(path)
    await asyncio.gather(*(store.append(f"T{n}", 0, b"%d" % n * 3000, 60) for n in range(1000)))
    await asyncio.gather(*(store.keep(f"T{n}", -60) for n in range(1000) if n % 100))
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) > 8_000_000
    await store.sweep((), 60)
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) < 500_000
    await store.append("T900", 1, b"more", 60)
    assert await store.read("T900") == [b"900" * 3000, b"more"]
    await store.close()


# With so small a cache, the pages reach the file before the commit.
KILLED_WHILE_WRITING = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.executescript("PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(200000)")
os.kill(os.getpid(), 9)
"""


@pytest.mark.parametrize("is_restored", [False, True], ids=["a new file", "a restored one"])
async def test_a_kill_during_the_first_start_does_not_stop_the_next(path, tmp_path, is_restored):
    file = tmp_path / "tables.db"
    if is_restored:
        back_up(path, file)
    await asyncio.to_thread(subprocess.run, [sys.executable, "-c", KILLED_WHILE_WRITING, file])
    assert (tmp_path / "tables.db-journal").stat().st_size
    store = SqliteStore(file)
    await store.append("new", 0, b"x", 60)
    assert await store.length("T99") == is_restored
    await store.close()


async def test_a_store_waits_for_one_that_is_closing(tmp_path):
    first = SqliteStore(tmp_path / "tables.db")
    second = asyncio.create_task(asyncio.to_thread(SqliteStore, tmp_path / "tables.db"))
    await first.append("T", 0, b"last", 60)
    assert not second.done()
    await first.close()
    assert await (await second).read("T") == [b"last"]
    await second.result().close()
