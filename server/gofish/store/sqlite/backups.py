"""Back-ups in a folder, named by their time."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from gofish.store.contract import StoreRefused
from gofish.store.sqlite import database

_STAMP = "%Y-%m-%dT%H-%M-%S.%fZ"
# Only these are ever deleted, so one that was made by hand is safe in the same folder.
_SCHEDULED = "scheduled"


def back_up_into(path: Path, folder: Path, kind: str = "tables") -> Path:
    copy = folder / f"{kind}-{datetime.fromtimestamp(time.time(), UTC):{_STAMP}}.db"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreRefused(f"cannot keep back-ups in {folder}: {error.strerror}") from None
    database.back_up(path, copy)
    return copy


def back_up_if_due(path: Path, folder: Path, every_seconds: float, kept: int) -> Path | None:
    """Goes by the files that are there, so restarts neither put one off nor bring it forward."""
    earlier = _scheduled_in(folder)
    if any(abs(time.time() - made) < every_seconds for made, _ in earlier):
        return None
    for left_by_a_kill in folder.glob(f"{_SCHEDULED}-*.db{database.UNFINISHED}*"):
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
