"""Back-ups, by hand and on a schedule. On the store's own disk, play comes before them."""

import logging
import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from shutil import disk_usage

from gofish.store.contract import StoreRefused
from gofish.store.sqlite import database, files
from gofish.store.sqlite.space import ROOM_FOR_LOG

log = logging.getLogger(__name__)

_STAMP = "%Y-%m-%dT%H-%M-%S.%fZ"
# Only these are ever deleted, so one that was made by hand is safe in the same folder.
_SCHEDULED = "scheduled"
_ROOM_FOR_PLAY = ROOM_FOR_LOG + 2 * 2**20
_STEPS_PER_LOOK = 10_000


def folder_named(setting: str) -> Path | None:
    return Path(setting).expanduser() if setting else None


def name_in(folder: Path, kind: str) -> Path:
    return folder / f"{kind}-{datetime.fromtimestamp(time.time(), UTC):{_STAMP}}.db"


def back_up(path: Path, copy: Path, expendable: list[Path] | None = None) -> None:
    """Write a consistent copy to a new file, even while a server is using `path`.

    The `expendable` files are deleted in order, if that makes the room for it.
    """
    try:
        if not database.has_tables(path):
            raise StoreRefused(f"there are no tables to back up in {path}")
        if copy.exists():
            raise FileExistsError("File exists")
        with closing(database.read_only(path)) as db:
            spare = _ROOM_FOR_PLAY if _share_a_disk(path, copy.parent) else 0
            _make_room(db, copy.parent, spare, expendable or [])
            if spare:
                # Play may meanwhile use up what was spare, and then the copy is abandoned.
                db.set_progress_handler(
                    lambda: disk_usage(path).free < ROOM_FOR_LOG, _STEPS_PER_LOOK
                )
            with files.creating(copy) as unfinished:
                db.execute("VACUUM INTO ?", [str(unfinished)])
    except (OSError, sqlite3.Error) as error:
        raise StoreRefused(f"cannot back up {path} to {copy}: {error}") from None


def back_up_into(
    path: Path, folder: Path, expendable: list[Path] | None = None, kind: str = "tables"
) -> Path:
    copy = name_in(folder, kind)
    try:
        files.make_folder(folder, 0o700)
    except OSError as error:
        raise StoreRefused(f"cannot keep back-ups in {folder}: {error.strerror}") from None
    back_up(path, copy, expendable)
    return copy


def back_up_if_due(path: Path, folder: Path, every_seconds: float, kept: int) -> Path | None:
    """Goes by the files that are there, so restarts neither put one off nor bring it forward."""
    for left_by_a_kill in folder.glob(f"{_SCHEDULED}-*.db{files.UNFINISHED}*"):
        left_by_a_kill.unlink()
    earlier = scheduled_in(folder)
    if any(abs(time.time() - _time_of(file)) < every_seconds for file in earlier):
        return None
    copy = back_up_into(path, folder, earlier, _SCHEDULED)
    for old in earlier[::-1][kept - 1 :]:
        old.unlink(missing_ok=True)
    return copy


def scheduled_in(folder: Path | None) -> list[Path]:
    """Oldest first."""
    found = []
    for file in folder.glob(f"{_SCHEDULED}-*.db") if folder else ():
        with suppress(ValueError):
            found.append((_time_of(file), file))
    return [file for _, file in sorted(found)]


def keep_room_for_play(path: Path, folder: Path | None) -> None:
    """Spares the newest copy, which goes only when a write finds no room."""
    _free(path, _ROOM_FOR_PLAY, scheduled_in(folder)[:-1])


def give_up_oldest(path: Path, folder: Path | None) -> bool:
    """False if there is no scheduled copy on the store's disk."""
    copies = [file for file in scheduled_in(folder) if _share_a_disk(file.parent, path)]
    if copies:
        _give_up(copies[0])
    return bool(copies)


def _make_room(db: sqlite3.Connection, folder: Path, spare: int, expendable: list[Path]) -> None:
    size = database.bytes_of(db, "page_count") - database.bytes_of(db, "freelist_count")
    lacking = size + spare - disk_usage(folder).free
    if lacking <= 0:
        return
    if lacking > sum(
        file.stat().st_size for file in expendable if _share_a_disk(file.parent, folder)
    ):
        purpose = " and still leave room for play" if spare else ""
        raise OSError(f"the disk needs {lacking // 2**20 + 1} MB more to hold it{purpose}")
    # No good copy is given up for one of a damaged file.
    database.require_sound(db)
    _free(folder, size + spare, expendable)


def _free(disk: Path, wanted: int, expendable: list[Path]) -> None:
    for file in expendable:
        if disk_usage(disk).free < wanted and _share_a_disk(file.parent, disk):
            _give_up(file)


def _give_up(copy: Path) -> None:
    copy.unlink(missing_ok=True)
    log.warning("Deleted a back-up to make room", extra={"file": copy})


def _share_a_disk(one: Path, other: Path) -> bool:
    return one.stat().st_dev == other.stat().st_dev


def _time_of(copy: Path) -> float:
    made = datetime.strptime(copy.name, f"{_SCHEDULED}-{_STAMP}.db")
    return made.replace(tzinfo=UTC).timestamp()
