"""What must survive a power cut is synced, as the system calls show."""

import re
import subprocess
import sys

from tests.support.server import GOFISH, ROOT, environment

APPEND = """
import asyncio, os
from gofish.config import env
from gofish.store.sqlite.store import SqliteStore

async def main(settings):
    store = SqliteStore(settings.sqlite_path, settings.sqlite_sync)
    for position in range(5):
        await store.append("T", position, b"x", 60)
        os.mkdir(f"told-{position}")

asyncio.run(main(env.load({})))
"""


def calls(folder, *command, **settings):
    """Each sync and each new name, as the call and the last part of the last path in it."""
    trace = folder / "trace"
    wanted = "trace=/sync$|^rename|^link|^mkdir"
    tracer = "strace", "-fy", "--seccomp-bpf", "-o", trace, "-e", wanted
    env = environment(store=f"sqlite:///{folder}/tables.db", **settings)
    subprocess.run([*tracer, *command], env=env, cwd=folder, check=True)
    call = r'(sync|rename|link|mkdir)\w*\(.*[/"]([^/">\n]+)[">].* = 0'
    return "\n".join(map(" ".join, re.findall(call, trace.read_text())))


def test_by_default_each_append_is_synced_before_anyone_is_told(tmp_path):
    def synced(name, **settings):
        (tmp_path / name).mkdir()
        made = calls(tmp_path / name, sys.executable, "-c", APPEND, **settings)
        return re.findall(r"sync tables\.db-wal\nmkdir told-([1-4])", made)

    assert synced("default") == list("1234")
    assert synced("normal", sqlite_sync="normal") == []


def test_a_restored_file_and_a_back_up_are_synced_and_then_their_names(tmp_path):
    restore = *GOFISH, "restore", ROOT / "tests/formats/0.2.0/tables.db"
    calls(tmp_path, *restore)
    folder = f"sync {tmp_path.name}"
    kept = rf"link replaced-\S+\.db\n{folder}"
    swap = rf"sync copy\nrename tables\.db\n{folder}"
    assert re.search(rf"{kept}\n{folder}\n{swap}", calls(tmp_path, *restore))
    copy = r"sync tables-\S+\nrename tables-\S+\.db\nsync new"
    made = calls(tmp_path, *GOFISH, "backup", "new/")
    assert re.search(rf"mkdir new\n{folder}\n(.*\n)*{copy}", made)
