"""All that a table's records come to. It is stored too, so its fields are a format."""

from dataclasses import dataclass, field
from typing import Literal

from gofish.engine.actions import Step
from gofish.engine.cards import Rank
from gofish.table import records
from gofish.table.history import PlayedAsk
from gofish.table.names import Face
from gofish.table.options import Mode, Options
from gofish.table.records import Device, PersonId, Seating
from gofish.table.refusal import RevokeReason
from gofish.table.tries import Tries


@dataclass(slots=True)
class Person:
    id: PersonId
    name: str
    face: Face
    token_hash: str
    device: Device | None = None
    sits: bool = True
    hands_on: bool = False
    covered: bool = False
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Player:
    """Whoever a seat is shown as: a person, or the computer that fills it or will."""

    id: str
    name: str
    face: str
    kind: Literal["human", "computer", "open"]


@dataclass(slots=True)
class Claim:
    id: str
    token_hash: str
    device: Device | None
    even_if_connected: bool
    picture: Rank
    """Shown to the claimant and to whoever answers, so that two claims cannot be confused."""
    is_seconded: bool = False


@dataclass(slots=True)
class Ban:
    device: Device
    name: str


@dataclass
class Snapshot:
    mode: Mode
    options: Options
    seating: Seating
    seq: int = 0
    move: int = 0
    guest_changes: int = 0
    """How many of the records any guest could have caused. They use up none of the table's life."""

    people: dict[PersonId, Person] = field(default_factory=dict)
    host: PersonId | None = None
    claims: dict[PersonId, Claim] = field(default_factory=dict)
    claims_made: int = 0
    locked: bool = False
    watchers_at_lock: list[Device] = field(default_factory=list)
    readmitted: list[Device] = field(default_factory=list)
    """Let back in while the table is locked, and so not kept out by this lock."""
    bars: dict[str, Ban] = field(default_factory=dict)
    gone: dict[PersonId, Person] = field(default_factory=dict)
    """The latest who left, whose tally is kept for them."""
    farewells: dict[str, RevokeReason] = field(default_factory=dict)
    """By token hash, for the latest tokens to be revoked."""

    paused: bool = False
    paused_by: PersonId | None = None
    votes: set[PersonId] = field(default_factory=set)
    wins: dict[str, int] = field(default_factory=dict)
    books: dict[str, int] = field(default_factory=dict)

    class_code: str | None = None
    class_version: int = 0
    tries: list[Tries] = field(default_factory=list)
    """In all the games of a class's table."""
    games: int = 0
    """How many a class's table has finished."""

    lines_dealt: list[int] = field(default_factory=list)
    """Of a word list that is longer than the pack, the latest last."""
    lines_slipped: list[int] = field(default_factory=list)
    """One for each slip in the latest game."""

    dealt: records.Dealt | None = None
    dealt_under: Options = field(default_factory=Options)
    """Its pack has only the words that were dealt."""
    dealt_to: list[Player] = field(default_factory=list)
    asks: list[PlayedAsk] = field(default_factory=list)
    """This game's history. While a step is `awaited`, the last one is unfinished."""
    by_hand: list[int] = field(default_factory=list)
    """The seats that the latest ask waits for."""
    awaited: Step | None = None
    leavers: list[tuple[int, Player, int]] = field(default_factory=list)
    """Who gave up a seat during this game, and after how many asks."""
    ended_with: list[Player] = field(default_factory=list)
