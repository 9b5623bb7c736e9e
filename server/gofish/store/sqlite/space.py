"""The SQLite file's share of the disk. These run on the connection that commits."""

import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from gofish.store.sqlite.database import BUSY_SECONDS, LOG_BYTES, bytes_of, pragma
from gofish.store.sqlite.files import beside

ROOM_FOR_LOG = 2 * LOG_BYTES
_STEP_BYTES = 256 * 1024
# Rewriting a file holds up play, and needs this much memory and log.
_LARGEST_REWRITE_BYTES = 32 * 2**20


def leave_room_for_log(db: sqlite3.Connection, path: Path) -> None:
    """Stop the file short of the disk's end: with no room for the log, nothing can be deleted."""
    taken = sum(file.stat().st_size for file in (path, beside(path, "-wal")) if file.exists())
    room = taken + shutil.disk_usage(path).free - ROOM_FOR_LOG
    # SQLite never sets it below the file's present size.
    pragma(db, f"max_page_count = {max(1, room // pragma(db, 'page_size'))}")


def empty_log(db: sqlite3.Connection) -> None:
    """Give the log's room back to the disk, if that can be done now."""
    # It would wait for a back-up that is reading the log, and hold up play meanwhile.
    pragma(db, "busy_timeout = 0")
    with suppress(sqlite3.Error):
        db.executescript("PRAGMA wal_checkpoint(TRUNCATE)")
    pragma(db, f"busy_timeout = {1000 * BUSY_SECONDS}")


def give_some_back(db: sqlite3.Connection) -> bool:
    """Shrink a file that has much unused. False if there is nothing more to do."""
    size, unused = bytes_of(db, "page_count"), bytes_of(db, "freelist_count")
    # New tables will soon fill a small share.
    if unused < max(_STEP_BYTES, size / 4):
        return False
    if pragma(db, "auto_vacuum"):
        db.executescript(f"PRAGMA incremental_vacuum({_STEP_BYTES // pragma(db, 'page_size')})")
        return True
    # A file from 0.1.0 cannot shrink in steps until it has been rewritten once.
    if size - unused > min(unused, _LARGEST_REWRITE_BYTES):
        return False
    db.executescript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM")
    return True
