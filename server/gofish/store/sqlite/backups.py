"""Back-ups in a folder, named by their time."""

import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from gofish.store.contract import StoreRefused
from gofish.store.sqlite import database, files

_STAMP = "%Y-%m-%dT%H-%M-%S.%fZ"
# Only these are ever deleted, so one that was made by hand is safe in the same folder.
_SCHEDULED = "scheduled"


def name_in(folder: Path, kind: str) -> Path:
    return folder / f"{kind}-{datetime.fromtimestamp(time.time(), UTC):{_STAMP}}.db"


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy to a new file, even while a server is using `path`."""
    try:
        if not database.has_tables(path):
            raise StoreRefused(f"there are no tables to back up in {path}")
        if copy.exists():
            raise FileExistsError("File exists")
        with closing(database.read_only(path)) as db, files.creating(copy) as unfinished:
            db.execute("VACUUM INTO ?", [str(unfinished)])
    except (OSError, sqlite3.Error) as error:
        raise StoreRefused(f"cannot back up {path} to {copy}: {error}") from None


def back_up_into(path: Path, folder: Path, kind: str = "tables") -> Path:
    copy = name_in(folder, kind)
    try:
        files.make_folder(folder, 0o700)
    except OSError as error:
        raise StoreRefused(f"cannot keep back-ups in {folder}: {error.strerror}") from None
    back_up(path, copy)
    return copy


def back_up_if_due(path: Path, folder: Path, every_seconds: float, kept: int) -> Path | None:
    """Goes by the files that are there, so restarts neither put one off nor bring it forward."""
    earlier = _scheduled_in(folder)
    if any(abs(time.time() - made) < every_seconds for made, _ in earlier):
        return None
    for left_by_a_kill in folder.glob(f"{_SCHEDULED}-*.db{files.UNFINISHED}*"):
        left_by_a_kill.unlink()
    copy = back_up_into(path, folder, _SCHEDULED)
    for _, old in sorted(earlier, reverse=True)[kept - 1 :]:
        old.unlink(missing_ok=True)
    return copy


def _scheduled_in(folder: Path) -> list[tuple[float, Path]]:
    found = []
    for file in folder.glob(f"{_SCHEDULED}-*.db"):
        with suppress(ValueError):
            made = datetime.strptime(file.name, f"{_SCHEDULED}-{_STAMP}.db")
            found.append((made.replace(tzinfo=UTC).timestamp(), file))
    return found
