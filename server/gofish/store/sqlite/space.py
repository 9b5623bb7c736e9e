"""The SQLite file's share of the disk. These run on the connection that commits."""

import shutil
import sqlite3
from pathlib import Path

from gofish.store.sqlite.database import LOG_BYTES

_STEP_BYTES = 256 * 1024
# Rewriting a file holds up play, and needs this much memory and log.
_LARGEST_REWRITE_BYTES = 32 * 2**20


def leave_room_for_log(db: sqlite3.Connection, path: Path) -> None:
    """Stop the file short of the disk's end: with no room for the log, nothing can be deleted."""
    taken = sum(file.stat().st_size for file in (path, Path(f"{path.resolve()}-wal")))
    room = taken + shutil.disk_usage(path).free - 2 * LOG_BYTES
    # SQLite never sets it below the file's present size.
    db.execute(f"PRAGMA max_page_count = {max(1, room // _ask(db, 'page_size'))}").fetchall()


def give_some_back(db: sqlite3.Connection) -> bool:
    """Shrink a file that has much unused. False if there is nothing more to do."""
    page = _ask(db, "page_size")
    size, unused = page * _ask(db, "page_count"), page * _ask(db, "freelist_count")
    # New tables will soon fill a small share.
    if unused < max(_STEP_BYTES, size / 4):
        return False
    if _ask(db, "auto_vacuum"):
        db.executescript(f"PRAGMA incremental_vacuum({_STEP_BYTES // page})")
        return True
    # A file from 0.1.0 cannot shrink in steps until it has been rewritten once.
    if size - unused > min(unused, _LARGEST_REWRITE_BYTES):
        return False
    db.executescript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM")
    return True


def _ask(db: sqlite3.Connection, pragma: str) -> int:
    [[answer]] = db.execute(f"PRAGMA {pragma}").fetchall()
    return int(answer)
