"""Puts a back-up in the store's place. At each step, the store is wholly the old or the new one."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

from gofish.store.contract import StoreRefused
from gofish.store.sqlite import backups, database, files, lock
from gofish.store.sqlite.access import require_access
from gofish.store.sqlite.files import beside

IsReadable = Callable[[str, list[bytes]], bool]
"""Whether the records under one key make sense. To the store they are only bytes."""

_LOGS = "-wal", "-journal"
# SQLite's message can quote a damaged schema, which need not be text.
_SQLITE_ERRORS = sqlite3.Error, UnicodeDecodeError


def restore(path: Path, copy: Path | None, is_readable: IsReadable) -> Path | None:
    """With no `copy`, it reads standard input. Returns where the replaced file is kept, if any."""
    path, name = path.resolve(), copy or "standard input"
    try:
        require_access(path)
        lock.require_closed(path)
        # On the store's own disk, so that one rename puts it in place.
        folder = next(parent for parent in path.parents if parent.exists())
        prefix = f"{path.name}.restoring-"
        with TemporaryDirectory(prefix=prefix, dir=folder, ignore_cleanup_errors=True) as work:
            staged = Path(work, "copy")
            _stage(copy, staged)
            _check(staged, is_readable)
            files.make_folder(path.parent)
            held = lock.acquire(path)
            try:
                lock.require_closed(path)
                for other in folder.iterdir():
                    if other.name.startswith(prefix) and other != staged.parent:
                        shutil.rmtree(other)
                return _replace(path, staged)
            finally:
                held.release()
    except (StoreRefused, OSError, *_SQLITE_ERRORS) as error:
        reason = " ".join(str(error).split())
        raise StoreRefused(f"cannot restore {name}: {reason}") from None


def _stage(copy: Path | None, staged: Path) -> None:
    if copy is None:
        files.save(sys.stdin.buffer, staged)
    else:
        # A store that was copied by hand has its latest moves in its log.
        _copy(copy.resolve(), staged, _LOGS)
        with copy.open("rb") as source:
            files.save(source, staged)


def _copy(path: Path, to: Path, suffixes: tuple[str, ...]) -> None:
    for suffix in suffixes:
        if beside(path, suffix).exists():
            with beside(path, suffix).open("rb") as source:
                files.save(source, beside(to, suffix))


def _check(staged: Path, is_readable: IsReadable) -> None:
    with closing(database.read_write(staged)) as db:
        db.execute("PRAGMA journal_mode = DELETE")
        if database.is_blank(db, staged, "it"):
            raise StoreRefused("it is empty")
        # SQLite reads the missing end of a last page as zeros.
        if staged.stat().st_size < database.bytes_of(db, "page_count"):
            raise StoreRefused("it is cut short")
        database.require_sound(db)
        # SQLite reads a file with a damaged header that it will not write.
        db.execute(f"PRAGMA application_id = {database.APPLICATION_ID}")
        listed = {code for [code] in db.execute("SELECT code FROM tables")}
        query = "SELECT code, position, CAST(body AS BLOB) FROM records ORDER BY code, position"
        for code, rows in groupby(db.execute(query), itemgetter(0)):
            _, positions, bodies = zip(*rows, strict=True)
            if code not in listed or positions != tuple(range(len(positions))):
                raise StoreRefused(f"part of {code!r} is missing")
            if not is_readable(code, list(bodies)):
                raise StoreRefused(f"{code!r} is damaged, or was saved by a newer version")
            listed.remove(code)
        if listed:
            raise StoreRefused(f"the records of {listed.pop()!r} are missing")


def _replace(path: Path, staged: Path) -> Path | None:
    kept = backups.name_in(path.parent, "replaced")
    _copy(path, kept, _LOGS)
    # The old log must go before the new file comes, so the old file must first do without it.
    if _fold_log(path):
        for suffix in _LOGS:
            beside(kept, suffix).unlink(missing_ok=True)
    try:
        # A second name needs no room, but not every file system has them.
        kept.hardlink_to(path)
    except OSError:
        _copy(path, kept, ("",))
    files.sync_folder(path.parent)
    if sys.platform != "win32" and os.geteuid() == 0:
        # The server may run as another user than root.
        owner = (path if path.exists() else path.parent).stat()
        for file in (staged, beside(path, lock.SUFFIX)):
            os.chown(file, owner.st_uid, owner.st_gid)
    for suffix in (*_LOGS, "-shm"):
        beside(path, suffix).unlink(missing_ok=True)
    files.sync_folder(path.parent)
    files.put_in_place(staged, path)
    return kept if kept.exists() else None


def _fold_log(path: Path) -> bool:
    """False if the file is too damaged to take in its log."""
    if not path.exists() or not path.stat().st_size:
        return False
    try:
        with closing(database.read_write(path)) as db:
            [[is_busy, _, _]] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except _SQLITE_ERRORS as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY):
            raise
        return False
    if is_busy:
        raise StoreRefused(f"{path} has just been opened by another program")
    return True
