"""What a room wants done. It does nothing itself: its driver carries these out, in order."""

from dataclasses import dataclass
from typing import Any, Protocol

from gofish.net.scheduler import RunQueue
from gofish.replay.finished import Finished
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from gofish.table.signals import Signal


class Caller(Protocol):
    """Whoever sends a command."""

    attendee: Attendee

    def reply(self, outcome: object) -> None:
        """Called once for each command, with a Refusal, a query's answer, or None."""


class Viewer(Caller, Protocol):
    """One socket at a table."""

    run_queue: RunQueue

    def send(self, message: bytes) -> None:
        """Never waits. A peer that falls too far behind is dropped, to come back afresh."""

    def close(self, refusal: Refusal | None) -> None: ...


@dataclass(slots=True)
class Send:
    messages: dict[Viewer, bytes]


@dataclass(slots=True)
class Reply:
    caller: Caller
    outcome: object = None


@dataclass(slots=True)
class Dismiss:
    viewer: Viewer
    refusal: Refusal | None = None


@dataclass(slots=True)
class Append:
    """Followed by `Room.stored` or `Room.not_stored`."""

    position: int
    record: Any
    body: bytes
    after: bytes
    """The record before it."""
    requested_at: float


@dataclass(slots=True)
class Read:
    """Followed by `Room.read` or `Room.not_read`."""

    start: int


@dataclass(slots=True)
class SetAlarm:
    """Call `Room.ring` at this time, instead of at any time set before. It may be infinite."""

    at: float


@dataclass(slots=True)
class Archive:
    game: Finished


@dataclass(slots=True)
class Mark:
    """This game is under way, and so is still to be archived."""

    game: str


@dataclass(slots=True)
class ShareSignal:
    signal: Signal


class Renew:
    """One of the table's people has come, which is a use of it."""


class Reconcile:
    """A class has changed, and its tables should follow."""


class ShareAttendance:
    """Other processes should learn who is connected here."""


Effect = (
    Send
    | Reply
    | Dismiss
    | Append
    | Read
    | SetAlarm
    | Archive
    | Mark
    | ShareSignal
    | Renew
    | Reconcile
    | ShareAttendance
)
