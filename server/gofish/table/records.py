"""The stored changes of a table. A table is the fold of its records, and nothing else.

A record says what was chosen (the deck, the ask, the next host), never how, so old tables
survive changes to the shuffle, the computers and the seating. To extend this format, add a
kind of record, or a field with a default: codec.py has older versions refuse either.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from gofish.engine.cards import Card, Rank, Suit
from gofish.table import codec
from gofish.table.names import Face
from gofish.table.options import Mode, Options

FORMAT: Literal[1] = 1

PersonId = str
Seating = list[PersonId | None]
"""Who sits in each seat. None is an open seat in the lobby, and a computer in a game."""

Device = str
"""The hash of a secret that a browser keeps, by which a table knows it again."""


@dataclass
class Joined:
    person: PersonId
    name: str
    face: Face
    token_hash: str
    seat: int | None
    device: Device | None = None
    tally_of: PersonId | None = None
    """Who they were before they left, if they are sitting down again."""
    sits: bool = True
    """False for a host who does not play."""
    type: Literal["joined"] = "joined"


@dataclass
class Opened:
    format: Literal[1]
    mode: Mode
    options: Options
    host: Joined
    class_code: str | None = None
    """Of the class that opened it, and that is its host."""
    type: Literal["opened"] = "opened"


@dataclass
class Left:
    person: PersonId
    host: PersonId | None
    barred: bool = False
    """Removed by the host, and their device may not come back."""
    type: Literal["left"] = "left"


@dataclass
class Barred:
    """A watcher was removed."""

    device: Device
    name: str
    type: Literal["barred"] = "barred"


@dataclass
class Readmitted:
    bar: str
    type: Literal["readmitted"] = "readmitted"


@dataclass
class Renamed:
    person: PersonId
    name: str
    type: Literal["renamed"] = "renamed"


@dataclass
class Moved:
    """A person took their place to another device, by a pass."""

    person: PersonId
    token_hash: str
    device: Device | None = None
    type: Literal["moved"] = "moved"


@dataclass
class Configured:
    options: Options
    """Without the pack's words, if they stay as they were."""
    seating: Seating
    type: Literal["configured"] = "configured"


@dataclass
class Directed:
    """A class's table is brought into line with its class."""

    version: int
    """The class's count of changes, so that a process that is behind cannot undo a later one."""
    pupils: list[Joined]
    """All who are at the table from now on. There are none once the round is over."""
    options: Options
    """Without the pack's words, which never change."""
    paused: bool
    type: Literal["directed"] = "directed"


@dataclass
class Locked:
    value: bool
    watchers: list[Device] = field(default_factory=list)
    """They were there, so they may come back."""
    type: Literal["locked"] = "locked"


@dataclass
class Dealt:
    game: str
    deck: list[Card]
    salt: str
    seating: Seating
    opener: int
    lines: list[int] = field(default_factory=list)
    """Of a word list that is longer than the pack: the line that each rank shows."""
    type: Literal["dealt"] = "dealt"


@dataclass
class Asked:
    seat: int
    rank: Rank
    target: int
    by_computer: bool
    suit: Suit | None = None
    partner: Rank | None = None
    """Under recall, the set whose word was chosen. Any but `rank` makes this a slip."""
    type: Literal["asked"] = "asked"


@dataclass
class Answered:
    type: Literal["answered"] = "answered"


@dataclass
class Drew:
    place: int | None = None
    """None if it was done for them."""
    type: Literal["drew"] = "drew"


@dataclass
class CalledOff:
    """The game has reached its limit of asks."""

    type: Literal["called_off"] = "called_off"


@dataclass
class HandsOn:
    person: PersonId
    value: bool
    type: Literal["hands_on"] = "hands_on"


@dataclass
class Paused:
    value: bool
    type: Literal["paused"] = "paused"


@dataclass
class Voted:
    person: PersonId
    type: Literal["voted"] = "voted"


@dataclass
class VoteLapsed:
    person: PersonId
    type: Literal["vote_lapsed"] = "vote_lapsed"


@dataclass
class Covered:
    """A computer starts or stops playing for a person who dropped."""

    person: PersonId
    value: bool
    type: Literal["covered"] = "covered"


@dataclass
class Waited:
    """The others chose to give a dropped player more time."""

    type: Literal["waited"] = "waited"


@dataclass
class HostPassed:
    person: PersonId
    type: Literal["host_passed"] = "host_passed"


@dataclass
class Claimed:
    """Someone with a new token says that they are `person`."""

    claim: str
    person: PersonId
    token_hash: str
    device: Device | None = None
    even_if_connected: bool = False
    type: Literal["claimed"] = "claimed"


@dataclass
class ClaimAnswered:
    person: PersonId
    approved: bool
    type: Literal["claim_answered"] = "claim_answered"


@dataclass
class ClaimSeconded:
    """The host has approved a claim on a person who is connected, and has time to refuse it."""

    person: PersonId
    type: Literal["claim_seconded"] = "claim_seconded"


@dataclass
class ClaimEnded:
    """The claimant has withdrawn, or the host has removed them."""

    person: PersonId
    barred: bool = False
    type: Literal["claim_ended"] = "claim_ended"


Arrangement = (
    Opened
    | Joined
    | Left
    | Barred
    | Readmitted
    | Renamed
    | Moved
    | Configured
    | Directed
    | Locked
    | HandsOn
    | Paused
    | Voted
    | VoteLapsed
    | Covered
    | Waited
    | HostPassed
    | Claimed
    | ClaimAnswered
    | ClaimSeconded
    | ClaimEnded
)
"""A change to the table that moves no card."""

Record = Dealt | Asked | Answered | Drew | CalledOff | Arrangement

decode = codec.Decoder[Record](Annotated[Record, Field(discriminator="type")])
