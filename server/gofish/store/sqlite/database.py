"""The SQLite file: its format, opening it safely, and copying it."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from gofish.store.contract import StoreRefused
from gofish.store.sqlite.access import require_access

APPLICATION_ID = int.from_bytes(b"Fish")
FORMAT = 1
UNFINISHED = ".unfinished"
LOG_BYTES = 3 * 2**19
"""A checkpoint begins when the write-ahead log has outgrown this."""

# Records have rowids, so a batch lands on few pages. Files from 0.1.0 have none, and work as well.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tables (
    code TEXT PRIMARY KEY, expires_at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS tables_by_expiry ON tables (expires_at);
CREATE TABLE IF NOT EXISTS records (
    code TEXT, position INTEGER, body BLOB NOT NULL, PRIMARY KEY (code, position)
);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""
BUSY_SECONDS = 1
# On macOS a plain fsync stops at the drive's cache.
_SYNC_TO_DISK = "PRAGMA fullfsync = ON"


def connect(path: Path, synchronous: str) -> sqlite3.Connection:
    """Open or create the file. One that is not ours to use is refused and left untouched."""
    try:
        require_access(path)
        is_new = not path.exists() or _is_blank(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds every hand and pile, so other users of the machine may not read it.
        if not path.exists():
            path.touch(mode=0o600)
        db = sqlite3.connect(
            path,
            timeout=BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=256,
        )
        # An ask is some 80 bytes, and each one rewrites a whole page. Only a new file heeds this.
        db.execute("PRAGMA page_size = 1024")
        if is_new:
            db.execute("PRAGMA auto_vacuum = INCREMENTAL")
        db.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
        # Only a backstop: the store checkpoints long before, on another thread.
        db.execute("PRAGMA wal_autocheckpoint = 50000")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute(f"PRAGMA synchronous = {synchronous}")
        db.execute(_SYNC_TO_DISK)
        # A container's root file system may have nowhere to write.
        db.execute("PRAGMA temp_store = MEMORY")
        if is_new:
            db.executescript(_SCHEMA)
    except (OSError, sqlite3.Error) as error:
        raise StoreRefused(f"cannot use {path}: {error}") from None
    return db


def connect_again(path: Path) -> sqlite3.Connection:
    """A further connection to a file that `connect` has opened."""
    db = sqlite3.connect(path, timeout=BUSY_SECONDS)
    db.execute(_SYNC_TO_DISK)
    return db


def last_written(path: Path) -> float:
    """The present, if there is no file yet."""
    files = [file for file in (path, Path(f"{path}-wal")) if os.access(file, os.F_OK)]
    return max((file.stat().st_mtime for file in files), default=time.time())


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy to a new file, even while a server is using `path`."""
    # Under its own name, an unfinished copy would pass for a backup, and restore as no tables.
    unfinished = copy.with_name(copy.name + UNFINISHED)
    try:
        if not path.exists() or _is_blank(path):
            raise StoreRefused(f"there are no tables to back up in {path}")
        if copy.exists():
            raise FileExistsError("File exists")
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600)
        try:
            with closing(_read_only(path)) as db:
                db.execute("VACUUM INTO ?", [str(unfinished)])
            with unfinished.open("r+b") as file:
                os.fsync(file)
            unfinished.rename(copy)
        finally:
            unfinished.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise StoreRefused(f"cannot back up {path} to {copy}: {error}") from None


def _is_blank(path: Path) -> bool:
    """True for an empty database, False for one of ours; anything else is refused.

    Only the first pages are read, so start-up does not grow with the file.
    """
    if Path(f"{path}-journal").exists():
        # A kill before the file had its log leaves this, and only a writer may roll it back.
        with closing(connect_again(path)) as db:
            db.execute("PRAGMA schema_version")
    with closing(_read_only(path)) as db:
        owner, version, objects = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        # SQLite itself takes a file of one byte for an empty database.
        if (owner, version, objects) == (0, 0, 0) and path.stat().st_size != 1:
            return True
        if owner != APPLICATION_ID:
            raise StoreRefused(f"{path} is not a Go Fish database")
        if version > FORMAT:
            raise StoreRefused(f"{path} has format {version}, newer than this version's {FORMAT}")
        db.execute("SELECT code, expires_at FROM tables LIMIT 1").fetchall()
        db.execute("SELECT code, position, body FROM records LIMIT 1").fetchall()
    return False


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", timeout=BUSY_SECONDS, uri=True)
