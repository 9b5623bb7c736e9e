"""What the server sends. TypedDicts, not models: they cost an eighth as much to send."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gofish.computers.hint import Reason
from gofish.engine.cards import Card, Rank
from gofish.engine.events import EndReason, Event
from gofish.engine.rules import Rules
from gofish.protocol.inbound import Phrase
from gofish.table.options import Mode, Options
from gofish.table.refusal import ErrorCode
from gofish.table.state import Phase


class Said(TypedDict):
    type: Literal["say"]
    seat: int
    phrase: Phrase


class SeatView(TypedDict):
    """The flags are sent only when true."""

    id: str
    name: str
    face: str
    kind: Literal["human", "computer", "open"]
    cards: int
    books: list[Rank]
    wins: int
    away: NotRequired[bool]
    covered: NotRequired[bool]
    out: NotRequired[bool]
    rematch: NotRequired[bool]


class Onlooker(TypedDict):
    id: str
    name: str
    role: Literal["watcher", "latecomer", "claimant"]
    seat: NotRequired[int]


class Countdown(TypedDict):
    kind: Literal["takeover", "clock"]
    seconds: float


class Outcome(TypedDict):
    winners: list[int]
    reason: EndReason


class PublicView(TypedDict):
    game: str | None
    phase: Phase
    host: int | None
    move: int
    turn: int | None
    paused: bool
    pile: int
    seats: list[SeatView]
    result: Outcome | None
    mode: Mode
    options: Options
    seal: str | None
    played_rules: NotRequired[Rules]
    salt: NotRequired[str]
    deck: NotRequired[list[Card]]
    locked: NotRequired[bool]
    stalled: NotRequired[bool]
    stalemate_in: NotRequired[int]
    countdown: NotRequired[Countdown]
    onlookers: NotRequired[list[Onlooker]]


class View(PublicView):
    you: int | None
    hand: list[Card]
    me: str
    hosting: bool


class State(TypedDict):
    type: Literal["state"]
    seq: int
    events: list[Event | Said]
    view: View
    snapshot: NotRequired[bool]


class Problem(TypedDict):
    code: ErrorCode
    message: str


class Error(Problem):
    type: Literal["error"]


class Pong(TypedDict):
    type: Literal["pong"]


class Advice(TypedDict):
    type: Literal["hint"]
    move: int
    rank: Rank
    target: int
    reason: Reason
    chance: float


ServerMessage = State | Error | Pong | Advice


class Failure(TypedDict):
    error: Problem


class Ticket(TypedDict):
    code: str
    seat: int | None
    token: str


class AbsentPlayer(TypedDict):
    seat: int
    name: str
    face: str


class Invitation(TypedDict):
    code: str
    phase: Phase
    host: str | None
    free_seats: int
    faces: list[str]
    absent: list[AbsentPlayer]
