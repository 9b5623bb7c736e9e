"""The SQLite file: its format, and opening it safely."""

import os
import sqlite3
import time
from contextlib import ExitStack, closing
from pathlib import Path

from filelock import BaseFileLock

from gofish.store.contract import StoreRefused
from gofish.store.sqlite import lock
from gofish.store.sqlite.access import require_access
from gofish.store.sqlite.files import beside, make_folder

APPLICATION_ID = int.from_bytes(b"Fish")
FORMAT = 1
LOG_BYTES = 3 * 2**19
"""SQLite copies its write-ahead log into the file when the log has grown to this."""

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


def claim(path: Path, synchronous: str) -> tuple[sqlite3.Connection, BaseFileLock]:
    """Lock the file, and open or create it. One that is not ours is refused and left untouched."""
    try:
        require_access(path)
        make_folder(path.parent)
        with ExitStack() as on_failure:
            held = lock.acquire(path)
            on_failure.callback(held.release)
            db = _connect(path, synchronous)
            on_failure.pop_all()
    except (OSError, sqlite3.Error) as error:
        raise StoreRefused(f"cannot use {path}: {error}") from None
    return db, held


def _connect(path: Path, synchronous: str) -> sqlite3.Connection:
    is_new = not has_tables(path)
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
    if is_new:
        # An ask is some 80 bytes, and each one rewrites a whole page.
        db.execute("PRAGMA page_size = 1024")
        db.execute("PRAGMA auto_vacuum = INCREMENTAL")
    db.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
    db.execute(f"PRAGMA wal_autocheckpoint = {LOG_BYTES // pragma(db, 'page_size')}")
    db.execute("PRAGMA journal_mode = WAL")
    # What is deleted may be children's names, so it is overwritten. Only some builds do so unasked.
    db.execute("PRAGMA secure_delete = ON")
    db.execute(f"PRAGMA synchronous = {synchronous}")
    db.execute(_SYNC_TO_DISK)
    # A container's root file system may have nowhere to write.
    db.execute("PRAGMA temp_store = MEMORY")
    if is_new:
        db.executescript(_SCHEMA)
    return db


def read_write(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=BUSY_SECONDS)
    db.execute(_SYNC_TO_DISK)
    return db


def last_written(path: Path) -> float:
    """The present, if there is no file yet."""
    files = [file for file in (path, beside(path, "-wal")) if os.access(file, os.F_OK)]
    return max((file.stat().st_mtime for file in files), default=time.time())


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", timeout=BUSY_SECONDS, uri=True)


def has_tables(path: Path) -> bool:
    """False for a missing or empty database, True for one of ours; anything else is refused."""
    if not path.exists():
        return False
    if beside(path, "-journal").exists():
        # A kill before the file had its log leaves this, and only a writer may roll it back.
        with closing(read_write(path)) as db:
            db.execute("PRAGMA schema_version")
    with closing(read_only(path)) as db:
        return not is_blank(db, path, str(path))


def is_blank(db: sqlite3.Connection, path: Path, name: str) -> bool:
    """Refuses a file that is not ours. It reads only the first pages, so start-up stays quick."""
    owner, version, objects = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    # SQLite itself takes a file of one byte for an empty database.
    if (owner, version, objects) == (0, 0, 0) and path.stat().st_size != 1:
        return True
    if owner != APPLICATION_ID:
        raise StoreRefused(f"{name} is not a Go Fish database")
    if version > FORMAT:
        raise StoreRefused(f"{name} has format {version}, newer than this version's {FORMAT}")
    db.execute("SELECT code, expires_at FROM tables LIMIT 1").fetchall()
    db.execute("SELECT code, position, body FROM records LIMIT 1").fetchall()
    return False


def require_sound(db: sqlite3.Connection) -> None:
    """Reads every page."""
    [[finding]] = db.execute("PRAGMA integrity_check(1)")
    if finding != "ok":
        raise sqlite3.DatabaseError(f"it is damaged: {finding.splitlines()[-1]}")


def pragma(db: sqlite3.Connection, name: str) -> int:
    [[answer]] = db.execute(f"PRAGMA {name}")
    return int(answer)


def bytes_of(db: sqlite3.Connection, count_of_pages: str) -> int:
    return pragma(db, count_of_pages) * pragma(db, "page_size")
