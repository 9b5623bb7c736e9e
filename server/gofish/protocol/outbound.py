"""What the server sends. TypedDicts, not models: they cost an eighth as much to send."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gofish.computers.hint import Delay, Reason
from gofish.computers.levels import Level
from gofish.engine.actions import Step
from gofish.engine.cards import Card, Rank, Suit
from gofish.engine.events import Asked, EndReason, Event
from gofish.engine.rules import Rules
from gofish.replay.file import DealtPack
from gofish.replay.steps import PossibleAsk
from gofish.table.history import StandIn
from gofish.table.options import Mode, Pace
from gofish.table.refusal import ErrorCode, Refusal, RevokeReason
from gofish.table.signals import Knocked, Said
from gofish.table.snapshot import Player
from gofish.table.state import Phase


class AskedFor(Asked):
    """An ask that was made in a person's place."""

    by: StandIn


class Leaver(TypedDict):
    id: str
    name: str
    face: str
    asks: int
    """The seat was theirs for this many of the game's first asks."""


class SeatView(TypedDict):
    """The flags are sent only when true."""

    id: str
    name: str
    face: str
    kind: Literal["human", "computer", "open"]
    cards: int
    books: list[Rank]
    wins: int
    total_books: NotRequired[int]
    former: NotRequired[Leaver]
    away: NotRequired[bool]
    covered: NotRequired[bool]
    out: NotRequired[bool]
    rematch: NotRequired[bool]
    hands_on: NotRequired[bool]


class Onlooker(TypedDict):
    id: str
    name: str
    role: Literal["watcher", "latecomer", "claimant"]
    seat: NotRequired[int]
    owner: NotRequired[str]
    picture: NotRequired[Rank]
    approved_in: NotRequired[float]
    away: NotRequired[bool]
    hosting: NotRequired[bool]


class Unwelcome(TypedDict):
    id: str
    name: str


class Countdown(TypedDict):
    kind: Literal["takeover", "clock"]
    seconds: float


Awaited = TypedDict("Awaited", {"seat": int, "for": Step})


class Outcome(TypedDict):
    winners: list[int]
    reason: EndReason


class Options(TypedDict):
    seats: int
    level: Level
    pace: Pace
    clock: int
    rules: Rules
    hints: bool
    aids: bool
    pack: DealtPack
    hands_on: bool
    little_ones: bool
    daily: NotRequired[str]


class TableView(TypedDict):
    """What no ask changes, unless it ends the game."""

    game: str | None
    phase: Phase
    host: int | None
    paused: bool
    result: Outcome | None
    mode: Mode
    options: Options
    seal: str | None
    pack: NotRequired[DealtPack]
    played_rules: NotRequired[Rules]
    played_by: NotRequired[list[Player]]
    salt: NotRequired[str]
    deck: NotRequired[list[Card]]
    locked: NotRequired[bool]
    class_code: NotRequired[str]
    standing_in: NotRequired[bool]
    paused_by: NotRequired[str]
    barred: NotRequired[list[Unwelcome]]


class PlayView(TypedDict):
    """What changes with the asks, with who is connected, or with the time."""

    move: int
    turn: int | None
    pile: int
    seats: list[SeatView]
    waiting: NotRequired[Awaited]
    stalled: NotRequired[bool]
    unattended: NotRequired[bool]
    deal_in: NotRequired[float]
    take_over_in: NotRequired[float]
    stalemate_in: NotRequired[int]
    countdown: NotRequired[Countdown]
    onlookers: NotRequired[list[Onlooker]]


class View(TableView, PlayView):
    you: int | None
    hand: list[Card]
    me: str
    hosting: bool


class State(TypedDict):
    type: Literal["state"]
    seq: int
    events: list[Event | AskedFor | Said | Knocked]
    view: View
    snapshot: NotRequired[bool]


class Problem(TypedDict):
    code: ErrorCode
    message: str
    reason: NotRequired[RevokeReason]


class Error(Problem):
    type: Literal["error"]


class Pong(TypedDict):
    type: Literal["pong"]


class PassedUp(PossibleAsk):
    why: Delay


class Advice(TypedDict):
    type: Literal["hint"]
    move: int
    rank: Rank
    target: int
    suit: NotRequired[Suit]
    reason: Reason
    chance: float
    passed: NotRequired[PassedUp]


ServerMessage = State | Error | Pong | Advice


def problem_of(refusal: Refusal) -> Problem:
    problem: Problem = {"code": refusal.code, "message": refusal.message}
    if refusal.reason:
        problem["reason"] = refusal.reason
    return problem


class Par(TypedDict):
    """How a daily deal goes with Expert in the player's seat."""

    daily: str
    books: list[int]
    """By seat. Expert's is the first."""


class Failure(TypedDict):
    error: Problem


class Ticket(TypedDict):
    code: str
    seat: int | None
    token: str


class HeldTicket(Ticket):
    id: str
    """Of the person or the claim."""


class HeldTickets(TypedDict):
    tickets: list[HeldTicket]


class HeldTables(TypedDict):
    codes: list[str]


class AbsentPlayer(TypedDict):
    seat: int
    name: str
    face: str


class SeatedPlayer(AbsentPlayer):
    id: str
    away: bool


class Latecomer(TypedDict):
    id: str
    name: str
    face: str
    away: bool


class Pass(TypedDict):
    link: str
    seconds: int
    qr: list[str]
    """The link as a QR code: rows of 0 and 1, with no border."""


class QrRows(TypedDict):
    qr: list[str]


class Glance(TypedDict):
    """A table as one of its people would find it, without arriving."""

    code: str
    phase: Phase
    paused: bool
    turn: int | None
    me: str
    you: int | None
    players: list[SeatedPlayer]


class Invitation(TypedDict):
    code: str
    phase: Phase
    host: str | None
    free_seats: int
    faces: list[str]
    absent: list[AbsentPlayer]
    players: list[SeatedPlayer]
    latecomers: list[Latecomer]
    locked: bool
    options: Options
