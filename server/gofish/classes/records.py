"""The stored changes of a class. A class is the fold of its records, as a table is of its own."""

from dataclasses import dataclass, field
from typing import Literal

from gofish.table.names import Face
from gofish.table.options import Options
from gofish.table.records import Device, PersonId
from gofish.table.tries import Tries

TableId = str
"""A table's name within its class, which it has before it has a code."""


@dataclass
class Opened:
    format: Literal[1]
    options: Options
    """Its `seats` is the size of the class's tables."""
    token_hash: str
    type: Literal["class_opened"] = "class_opened"


@dataclass
class Configured:
    options: Options
    """Without the pack's words, if they stay as they were."""
    type: Literal["class_configured"] = "class_configured"


@dataclass
class Locked:
    value: bool
    type: Literal["class_locked"] = "class_locked"


@dataclass
class Paused:
    value: bool
    type: Literal["class_paused"] = "class_paused"


@dataclass
class Deleted:
    """Nothing more may happen. The tables are deleted next, and then the class."""

    type: Literal["class_deleted"] = "class_deleted"


@dataclass
class TeacherMoved:
    token_hash: str
    type: Literal["teacher_moved"] = "teacher_moved"


@dataclass
class Joined:
    pupil: PersonId
    name: str
    face: Face
    token_hash: str
    device: Device | None = None
    type: Literal["pupil_joined"] = "pupil_joined"


@dataclass
class Renamed:
    pupil: PersonId
    name: str
    type: Literal["pupil_renamed"] = "pupil_renamed"


@dataclass
class Removed:
    pupil: PersonId
    type: Literal["pupil_removed"] = "pupil_removed"


@dataclass
class Readmitted:
    pupil: PersonId
    type: Literal["pupil_readmitted"] = "pupil_readmitted"


@dataclass
class SeatGiven:
    """`pupil` takes the token and the device of `to`, who was the same child."""

    pupil: PersonId
    to: PersonId
    type: Literal["seat_given"] = "seat_given"


@dataclass
class RoundEnded:
    next_pupils: list[PersonId] = field(default_factory=list)
    """If any, another round starts for them once the tries of this one are in."""
    type: Literal["round_ended"] = "round_ended"


@dataclass
class RoundStarted:
    groups: list[list[PersonId]]
    lines: list[int] = field(default_factory=list)
    type: Literal["round_started"] = "round_started"


@dataclass
class LatecomersSeated:
    groups: list[list[PersonId]]
    type: Literal["latecomers_seated"] = "latecomers_seated"


@dataclass
class TablesOpened:
    codes: dict[TableId, str]
    type: Literal["tables_opened"] = "tables_opened"


@dataclass
class TriesCollected:
    """From tables at which nobody can play any more."""

    tries: dict[TableId, list[Tries]]
    type: Literal["tries_collected"] = "tries_collected"


@dataclass
class TablesDeleted:
    tables: list[TableId]
    type: Literal["tables_deleted"] = "tables_deleted"


Record = (
    Opened
    | Configured
    | Locked
    | Paused
    | Deleted
    | TeacherMoved
    | Joined
    | Renamed
    | Removed
    | Readmitted
    | SeatGiven
    | RoundEnded
    | RoundStarted
    | LatecomersSeated
    | TablesOpened
    | TriesCollected
    | TablesDeleted
)
