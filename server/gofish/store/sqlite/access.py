"""Says who may not write the SQLite file, and how to mend that."""

import os
import sys
from pathlib import Path
from shlex import quote

from gofish.store.contract import StoreRefused
from gofish.store.sqlite import lock
from gofish.store.sqlite.files import beside


def require_access(path: Path) -> None:
    """SQLite opens a file that it cannot write, and fails only later, naming nothing."""
    folder = next(parent for parent in path.absolute().parents if os.access(parent, os.F_OK))
    for needed in (folder, *(beside(path, end) for end in ("", "-wal", "-shm", lock.SUFFIX))):
        if os.access(needed, os.F_OK) and not os.access(needed, os.R_OK | os.W_OK):
            raise StoreRefused(f"cannot use {path}: {_how_to_allow(needed, path.parent)}")


def _how_to_allow(needed: Path, folder: Path) -> str:
    otherwise = "or choose another --store"
    if sys.platform == "win32":
        return f"this user may not write {needed}; clear its read-only mark, {otherwise}"
    user = os.getuid()
    if os.statvfs(needed).f_flag & os.ST_RDONLY:
        mend = f"mount a writable volume at {folder}"
    elif needed.is_dir() and needed != folder.absolute():
        mend = f"run `install -d -o {user} {quote(str(folder))}` as root"
    elif needed.stat().st_uid == user:
        mend = f"run `chmod u+rwX {quote(str(needed))}`"
    else:
        mend = f"run `chown {user} {quote(str(needed))}` as root"
    return f"user {user} may not write {needed}; {mend}, {otherwise}"
