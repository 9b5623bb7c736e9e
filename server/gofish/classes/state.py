"""A class's state, and how each record changes it. It is stored too, so its fields are a format."""

from dataclasses import dataclass, field, replace
from typing import assert_never

from gofish.classes import records
from gofish.classes.records import TableId
from gofish.classes.results import LineResult, add_tries
from gofish.engine.cards import RANKS
from gofish.table.names import Face
from gofish.table.options import Options
from gofish.table.records import Device, PersonId
from gofish.table.refusal import RevokeReason
from gofish.table.tries import Tries

TEACHER = "teacher"
"""The teacher's id."""


@dataclass(slots=True)
class Pupil:
    id: PersonId
    name: str
    face: Face
    token_hash: str
    device: Device | None = None


@dataclass(slots=True)
class ClassTable:
    """A table that the class means to have. The reconciler makes it so."""

    pupils: list[PersonId]
    """In the order of their seats."""
    code: str | None = None
    is_collected: bool = False


@dataclass
class Classroom:
    """Only `apply` changes it."""

    options: Options
    teacher_token_hash: str
    seq: int = 1
    locked: bool = False
    paused: bool = False
    is_deleted: bool = False

    pupils: dict[PersonId, Pupil] = field(default_factory=dict)
    removed: dict[PersonId, Pupil] = field(default_factory=dict)
    """Their tries stay in the report."""
    barred: list[PersonId] = field(default_factory=list)
    """Those of them whose device is kept out."""
    readmitted: list[PersonId] = field(default_factory=list)
    """Let back in since the lock was last changed, and so not kept out by it."""
    merged: dict[PersonId, PersonId] = field(default_factory=dict)
    """For a pupil who was really another on a new device, that other."""
    revoked: dict[str, RevokeReason] = field(default_factory=dict)

    round: int = 0
    is_playing: bool = False
    next_pupils: list[PersonId] = field(default_factory=list)
    round_options: Options = field(default_factory=Options)
    """Its pack has only the lines that were dealt."""
    round_lines: list[int] = field(default_factory=list)
    tables: dict[TableId, ClassTable] = field(default_factory=dict)
    groups: list[list[PersonId]] = field(default_factory=list)
    """Who has sat together in the latest round."""

    lines_dealt: list[int] = field(default_factory=list)
    lines_slipped: list[int] = field(default_factory=list)
    """One for each pupil and wrong word in the latest round."""
    results: list[LineResult] = field(default_factory=list)

    def pupil_with(self, token_hash: str | None) -> Pupil | None:
        return next((one for one in self.pupils.values() if one.token_hash == token_hash), None)

    def id_of(self, token_hash: str | None) -> PersonId | None:
        if token_hash == self.teacher_token_hash:
            return TEACHER
        return pupil.id if (pupil := self.pupil_with(token_hash)) else None

    def is_barred(self, device: Device | None) -> bool:
        return device is not None and any(self.removed[id].device == device for id in self.barred)

    def is_locked_to(self, device: Device | None) -> bool:
        return self.locked and all(self.removed[id].device != device for id in self.readmitted)

    def open_tables(self) -> dict[TableId, ClassTable]:
        """Those at which pupils may play now."""
        if not self.is_playing:
            return {}
        return {id: table for id, table in self.tables.items() if not table.is_collected}

    def apply(self, record: records.Record, now: float) -> None:
        match record:
            case records.Configured():
                self._configure(record.options)
            case records.Locked():
                self.locked, self.readmitted = record.value, []
            case records.Paused():
                self.paused = record.value
            case records.Deleted():
                self.is_deleted, self.is_playing, self.next_pupils = True, False, []
            case records.TeacherMoved():
                self.revoked[self.teacher_token_hash] = "moved"
                self.teacher_token_hash = record.token_hash
            case records.Joined():
                self.pupils[record.pupil] = Pupil(
                    record.pupil, record.name, record.face, record.token_hash, record.device
                )
            case records.Renamed():
                self.pupils[record.pupil].name = record.name
            case records.Removed():
                self._remove(self.pupils.pop(record.pupil))
            case records.Readmitted():
                self.barred.remove(record.pupil)
                self.readmitted.append(record.pupil)
            case records.SeatGiven():
                self._give_seat(self.pupils[record.pupil], self.pupils.pop(record.to))
            case records.RoundEnded():
                self.is_playing, self.paused, self.next_pupils = False, False, record.next_pupils
            case records.RoundStarted():
                self._start_round(record)
            case records.LatecomersSeated():
                self._seat(record.groups)
            case records.TablesOpened():
                for id, code in record.codes.items():
                    self.tables[id].code = code
            case records.TriesCollected():
                for id, tries in record.tries.items():
                    self._collect(self.tables[id], tries)
            case records.TablesDeleted():
                for id in record.tables:
                    del self.tables[id]
            case records.Opened():
                raise ValueError("A class is opened only once.")
            case _:
                assert_never(record)
        self.seq += 1

    def _configure(self, options: Options) -> None:
        pack = options.pack.after(self.options.pack)
        if pack.words != self.options.pack.words:
            self.round_lines, self.lines_dealt, self.lines_slipped = [], [], []
        self.options = replace(options, pack=pack)

    def _remove(self, pupil: Pupil) -> None:
        self.removed[pupil.id] = pupil
        self.revoked[pupil.token_hash] = "barred"
        if pupil.device:
            self.barred.append(pupil.id)

    def _give_seat(self, pupil: Pupil, to: Pupil) -> None:
        self.revoked[pupil.token_hash] = "claimed"
        pupil.token_hash, pupil.device = to.token_hash, to.device
        self.merged = {old: pupil.id if new == to.id else new for old, new in self.merged.items()}
        self.merged[to.id] = pupil.id

    def _start_round(self, started: records.RoundStarted) -> None:
        self.round += 1
        self.is_playing, self.next_pupils, self.groups = True, [], []
        self.round_options = replace(self.options, pack=self.options.pack.with_lines(started.lines))
        earlier = [line for line in self.lines_dealt if line not in started.lines]
        self.round_lines, self.lines_slipped = started.lines, []
        self.lines_dealt = [*earlier, *started.lines]
        self._seat(started.groups)

    def _seat(self, groups: list[list[PersonId]]) -> None:
        for group in groups:
            self.groups.append(group)
            self.tables[f"{self.round}.{len(self.groups)}"] = ClassTable(group)

    def _collect(self, table: ClassTable, tries: list[Tries]) -> None:
        table.is_collected = True
        add_tries(self.results, self.round_options.pack, tries)
        for one in tries:
            if one.partner != one.rank and self.round_lines:
                self.lines_slipped.append(self.round_lines[RANKS.index(one.rank)])
