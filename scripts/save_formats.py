#!/usr/bin/env python3
"""Play on this version, and save all that it stores as a new sample in tests/formats/."""

import argparse
import asyncio
import json
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, get_args

from environment import ROOT, enter

enter()

from formats import rare_states
from formats.browser import PASSPHRASE, browse
from formats.classes import leave_class
from formats.tables import leave_tables

from gofish.classes import records as class_records
from gofish.store.sqlite.backups import back_up
from gofish.table import records
from tests.support.redis import Redis
from tests.support.server import Server

YEAR_9999 = 253_370_764_800


@contextmanager
def serving(folder: Path, **settings: object) -> Iterator[str]:
    server = Server(folder, rate_limits="off", **settings).start()
    try:
        yield server.url
    finally:
        server.stop()
    if "Traceback" in server.log:
        sys.exit(server.log)


async def fill(folder: Path, **settings: object) -> dict[str, Any]:
    """Returns what the tests must find in the store."""
    with serving(folder, command=rare_states.COMMAND, **settings) as url:
        expected = await rare_states.leave_rare_states(url)
    with serving(folder, takeover_seconds=5, **settings) as url:
        return {**expected, **await leave_tables(url), "class": await leave_class(url)}


def require_every_kind(bodies: Iterable[bytes]) -> None:
    kinds = {kind.type for kind in get_args(records.Record | class_records.Record)}
    stored = (json.loads(body) for body in bodies if body.startswith(b"{"))
    if missing := kinds - {one.get("value", {}).get("type") for one in stored}:
        sys.exit(f"The sample has no record of these kinds: {', '.join(sorted(missing))}")


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False) + "\n")


async def save_sqlite_and_browser(work: Path, sample: Path) -> None:
    expected = await fill(work)
    with serving(work, passphrase=PASSPHRASE) as url:
        write_json(sample / "browser.json", await browse(url))
    write_json(sample / "tables.json", expected)
    write_json(sample / "replay.json", expected["replay"])
    write_json(sample / "replay-recall.json", expected["recall_replay"])
    back_up(work / "tables.db", sample / "tables.db")
    with closing(sqlite3.connect(sample / "tables.db")) as db, db:
        db.execute("UPDATE tables SET expires_at = ?", [YEAR_9999])
        require_every_kind(body for [body] in db.execute("SELECT CAST(body AS BLOB) FROM records"))


async def save_redis(work: Path, sample: Path) -> None:
    with Redis(work / "redis") as redis:
        write_json(sample / "redis.json", await fill(work, store=redis.url))
        client = redis.client
        for key in client.scan_iter():
            client.persist(key)
        logs = (client.xrange(key) for key in client.scan_iter(_type="stream"))
        require_every_kind(entry[b"r"] for log in logs for _, entry in log)
        client.save()
    shutil.copy(redis.folder / "dump.rdb", sample / "redis.rdb")


async def save(sample: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        (work / "sample").mkdir()
        await save_sqlite_and_browser(work / "sqlite", work / "sample")
        await save_redis(work / "shared", work / "sample")
        shutil.copytree(work / "sample", sample)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="a folder that does not exist yet, such as the version")
    sample = ROOT / "tests/formats" / parser.parse_args().name
    if sample.exists():
        sys.exit(f"{sample} exists. A released sample must stay as it is.")
    asyncio.run(save(sample))


if __name__ == "__main__":
    main()
