"""Keeps a second server, or a restore, away from a file that is in use."""

import sys
import time
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from gofish.store.contract import StoreRefused
from gofish.store.sqlite.files import beside

SUFFIX = "-lock"
# A server that is told to stop is gone within this time.
_WAIT_SECONDS = 5
# The length and start of what SQLite locks for as long as it has a file open in WAL mode.
_SHARED_BYTES = 510, 2**30 + 2


def acquire(path: Path) -> BaseFileLock:
    """`path` has no symbolic links. The system releases the lock however the process ends."""
    file = beside(path, SUFFIX)
    if not file.exists():
        # The file may be in use by another name, such as a hard link, or by an older server.
        require_closed(path)
    lock = FileLock(file, mode=0o600, thread_local=False)
    try:
        lock.acquire(_WAIT_SECONDS)
    except Timeout:
        raise _in_use(path) from None
    return lock


def require_closed(path: Path) -> None:
    """Refuse a file that another process has open in SQLite, without reading or changing it."""
    # Windows itself refuses to replace an open file.
    if sys.platform == "win32" or not path.exists():
        return
    import fcntl

    deadline = time.monotonic() + _WAIT_SECONDS
    with path.open("r+b") as file:
        while time.monotonic() < deadline:
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, *_SHARED_BYTES)
            except (BlockingIOError, PermissionError):
                time.sleep(0.05)
            else:
                return
    raise _in_use(path)


def _in_use(path: Path) -> StoreRefused:
    return StoreRefused(f"{path} is in use by another server or program; stop that one first")
