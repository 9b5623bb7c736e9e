"""What a room wants done. It does nothing itself: its driver carries these out, in order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, Protocol, TypedDict

from gofish.net.scheduler import RunQueue
from gofish.protocol.outbound import Said
from gofish.replay.finished import Finished
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from gofish.table.state import Phase


class Caller(Protocol):
    def answer(self, refusal: Refusal | None) -> None:
        """Its request is done with. Each request gets just one answer."""


class Viewer(Caller, Protocol):
    """One socket at a table. A room looks only at its `attendee`."""

    attendee: Attendee
    run_queue: RunQueue

    @property
    def send(self) -> Callable[[bytes], None]:
        """Never waits. A peer that falls too far behind is dropped, to come back afresh."""

    def close(self, refusal: Refusal | None) -> None: ...


class WatcherRemoved(TypedDict):
    type: Literal["remove"]
    id: str


Signal = Said | WatcherRemoved
"""What reaches viewers without being stored."""


@dataclass(slots=True)
class Send:
    messages: dict[Viewer, bytes]


@dataclass(slots=True)
class Reply:
    caller: Caller
    refusal: Refusal | None = None


@dataclass(slots=True)
class Dismiss:
    viewer: Viewer
    refusal: Refusal | None = None


@dataclass(slots=True)
class Append:
    """Answer with `Room.stored` or `Room.not_stored`."""

    position: int
    body: bytes
    after: bytes
    phase: Phase
    asked_at: float | None
    """For an ask: when it was taken up."""
    is_deal: bool


@dataclass(slots=True)
class Read:
    """Answer with `Room.read`."""

    start: int


@dataclass(slots=True)
class SetAlarm:
    """Call `Room.ring` at this time, instead of at any time set before. It may be infinite."""

    at: float


@dataclass(slots=True)
class Archive:
    game: Finished


@dataclass(slots=True)
class ShareSignal:
    signal: Signal


class Renew:
    """One of the table's people has come, which is a use of it."""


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
    | ShareSignal
    | Renew
    | ShareAttendance
)
