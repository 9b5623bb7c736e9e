"""What the server sends about a class."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gofish.protocol.outbound import Options, Unwelcome
from gofish.table.state import Phase


class ClassView(TypedDict):
    code: str
    me: str
    round: int
    """How many have been started."""
    playing: bool
    paused: bool
    stalled: NotRequired[bool]


class PupilsView(ClassView):
    role: Literal["pupil"]
    name: str
    face: str
    title: str
    little_ones: bool
    table: str | None


class PupilRow(TypedDict):
    id: str
    name: str
    face: str
    away: bool


class ClassSeat(PupilRow):
    kind: Literal["human", "computer", "open"]
    books: int
    slow: bool


class TableRow(TypedDict):
    id: str
    phase: Phase
    seats: list[ClassSeat]
    books_in_all: int
    games: int
    """How many it has finished in this round."""


class TeachersView(ClassView):
    """It has no hand and no mistake, so it may be shown on a projector."""

    role: Literal["teacher"]
    locked: bool
    table_size: int
    options: Options
    pupils: list[PupilRow]
    tables: list[TableRow]
    barred: list[Unwelcome]


class ClassState(TypedDict):
    type: Literal["class"]
    view: PupilsView | TeachersView


class ClassTicket(TypedDict):
    code: str
    token: str


class ClassInvitation(TypedDict):
    """It names no pupil, since anyone with the code may read it."""

    code: str
    title: str
    little_ones: bool


class Mistake(TypedDict):
    word: str
    count: int


class Score(TypedDict):
    right: int
    wrong: int


class LineReport(Score):
    word: str
    partner: str
    mistaken_for: list[Mistake]


class PupilReport(Score):
    id: str
    name: str
    lines: list[LineReport]


class Report(TypedDict):
    """Lines come with the hardest first, and pupils by name."""

    lines: list[LineReport]
    pupils: list[PupilReport]
