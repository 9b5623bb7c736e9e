"""`gofish restore`: a copy that is not whole changes nothing, and no step loses a move."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count

import pytest

from gofish.rooms.audit import is_readable
from gofish.store.contract import StoreRefused
from gofish.store.sqlite import lock
from gofish.store.sqlite.restore import restore
from tests.support.server import ROOT, fails_with, gofish

SAMPLES = sorted((ROOT / "tests/formats").glob("*/tables.db"))
A_GAME = "(SELECT code FROM records WHERE position = 30)"
# What any server does to its file. It takes no lock but SQLite's.
A_SERVER = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.executescript('''PRAGMA journal_mode = WAL;
    INSERT INTO tables VALUES ('note:latest', 1e12);
    INSERT INTO records VALUES ('note:latest', 0, 'only in the log')''')
print(flush=True)
sys.stdin.read()
os.kill(os.getpid(), 9)
"""


@pytest.fixture
def copy(tmp_path):
    return shutil.copyfile(SAMPLES[-1], tmp_path / "copy.db")


@pytest.fixture
def store(tmp_path):
    """As a killed server leaves it."""
    (tmp_path / "data").mkdir()
    store = shutil.copyfile(SAMPLES[0], tmp_path / "data" / "tables.db")
    subprocess.run([sys.executable, "-c", A_SERVER, store], input=b"", capture_output=True)
    return store


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def records(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
        return db.execute("SELECT * FROM records ORDER BY code, position").fetchall()


def edit(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def sql(script):
    def spoil(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)

    return spoil


FAULTS = {
    "absent": (os.remove, "No such file"),
    "empty": (edit(lambda _: b""), "empty"),
    "one byte": (edit(lambda data: data[:1]), "not a"),
    "text": (edit(lambda _: b"my shopping list"), "not a database"),
    "half": (edit(lambda data: data[: len(data) // 2]), "malformed"),
    "a byte short": (edit(lambda data: data[:-1]), "cut short"),
    "a hole": (edit(lambda data: data[:40960] + bytes(1024) + data[41984:]), "damaged|malformed"),
    "unwritable header": (edit(lambda data: data[:18] + b"\7" + data[19:]), "readonly"),
    "schema": (edit(lambda data: data.replace(b"CREATE", b"\xffREATE")), "decode|malformed"),
    "foreign": (sql("PRAGMA application_id = 7"), "not a Go Fish database"),
    "newer": (sql("PRAGMA user_version = 99"), "format 99, newer"),
    "no records": (sql("DROP TABLE records"), "no such table"),
    "a gap": (sql("DELETE FROM records WHERE position = 20"), "missing"),
    "unlisted": (sql(f"DELETE FROM tables WHERE code = {A_GAME}"), "missing"),
    "only listed": (sql(f"DELETE FROM records WHERE code = {A_GAME}"), "missing"),
    "a torn record": (sql("UPDATE records SET body = '{' WHERE position = 20"), "damaged"),
    "a torn replay": (sql("UPDATE records SET body = '{}' WHERE code LIKE 'replay:%'"), "damaged"),
    "an impossible move": (
        sql("UPDATE records SET body = replace(body, '\"seat\":1,', '\"seat\":0,')"),
        "damaged",
    ),
}


@pytest.mark.parametrize(("spoil", "reason"), FAULTS.values(), ids=FAULTS)
def test_a_copy_that_is_not_whole_changes_nothing(store, copy, spoil, reason):
    spoil(copy)
    before = contents(store.parent)
    for path in (store, store.parent / "new" / "tables.db"):
        with pytest.raises(StoreRefused, match=rf"copy\.db: .*({reason})"):
            restore(path, copy, is_readable)
    assert contents(store.parent) == before


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.parent.name)
def test_each_releases_file_is_restored_where_there_was_no_store(sample, tmp_path):
    path = tmp_path / "new" / "tables.db"
    assert restore(path, sample, is_readable) is None
    assert (records(path), path.stat().st_mode & 0o077) == (records(sample), 0)


def test_the_replaced_file_is_kept_with_its_log_and_can_be_restored_in_turn(store, copy, tmp_path):
    before = records(store)
    (tmp_path / "link.db").symlink_to(store)
    done = gofish("restore", copy, "--store", f"sqlite:///{tmp_path / 'link.db'}")
    [kept] = store.parent.glob("replaced-*")
    assert (done.returncode, str(kept) in done.stdout, records(store)) == (0, True, records(copy))
    restore(store, kept, is_readable)
    assert records(store) == before


def test_a_store_that_was_copied_by_hand_is_restored_with_its_log(store, tmp_path):
    restore(tmp_path / "tables.db", store, is_readable)
    assert ("note:latest", 0, "only in the log") in records(tmp_path / "tables.db")


@pytest.mark.parametrize("fault", ["empty", "text", "half", "schema", "a hole", "absent"])
def test_a_damaged_store_is_replaced_and_kept_too(store, copy, fault):
    FAULTS[fault][0](store)
    restore(store, copy, is_readable)
    assert records(store) == records(copy)
    assert any(b"only in the log" in file.read_bytes() for file in store.parent.glob("replaced-*"))


def test_a_server_that_takes_no_lock_of_ours_is_noticed(tmp_path, copy, monkeypatch):
    monkeypatch.setattr(lock, "_WAIT_SECONDS", 0.1)
    store = shutil.copyfile(copy, tmp_path / "tables.db")
    command = [sys.executable, "-c", A_SERVER, store]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        before = contents(tmp_path)
        with pytest.raises(StoreRefused, match="in use"):
            restore(store, copy, is_readable)
        assert contents(tmp_path) == before


def test_the_command_fails_in_one_line_beside_a_running_server(server, copy):
    assert "in use" in fails_with("restore", copy, "--store", server.settings["store"])
    assert not list(server.folder.glob("replaced-*"))


KILLED_AT_A_STEP = """
import os, pathlib, sys
from gofish.store.sqlite.restore import restore

steps = int(sys.argv[3])
def step(event, _):
    global steps
    if event in ("os.rename", "os.remove", "os.link") and (steps := steps - 1) < 0:
        os.kill(os.getpid(), 9)
sys.addaudithook(step)
restore(pathlib.Path(sys.argv[1]), pathlib.Path(sys.argv[2]), lambda *_: True)
"""


def test_a_kill_at_any_step_leaves_the_old_store_or_the_new(store, copy, tmp_path):
    old, new, outcomes = records(store), records(copy), set()
    for steps in count():
        path = shutil.copytree(store.parent, tmp_path / str(steps)) / store.name
        if not subprocess.call([sys.executable, "-c", KILLED_AT_A_STEP, path, copy, str(steps)]):
            break
        outcomes.add(is_new := records(path) == new)
        [holder] = path.parent.glob("replaced-*.db") if is_new else [path]
        assert records(holder) == old
        restore(path, copy, lambda *_: True)
        assert (records(path), list(path.parent.glob("*restoring*"))) == (new, [])
    assert False in outcomes
    assert records(path) == new
