"""What all commands have in common."""

from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from gofish.table.autopilot import Autopilot
from gofish.table.policy import Policy
from gofish.table.presence import Attendee, Presence
from gofish.table.records import PersonId, Record
from gofish.table.signals import Signal
from gofish.table.snapshot import Person
from gofish.table.state import Table

T = TypeVar("T")


@dataclass(slots=True)
class Situation:
    """All that a decision may depend on."""

    table: Table
    presence: Presence
    sender: Attendee
    autopilot: Autopilot
    policy: Policy
    now: float

    @property
    def person(self) -> Person:
        """The sender, for a command that only the table's people may send."""
        return self.table.owners[self.sender.token_hash]

    @property
    def seat(self) -> int:
        """The sender's, for a command that only players may send."""
        seat = self.table.owners[self.sender.token_hash].seat
        assert seat is not None
        return seat


class Form(BaseModel):
    """Has optional fields, so a misspelt one is refused rather than silently ignored."""

    # With a length limit, pydantic also refuses text that holds half of a surrogate pair.
    model_config = ConfigDict(strict=True, extra="forbid", str_max_length=1000)


class Command(BaseModel):
    model_config = ConfigDict(strict=True)

    def subject(self, table: Table) -> PersonId | None:
        """Whom it concerns, where that gives a person the right to send it."""
        return None


class Change(Command):
    """Waits for the changes before it to be stored, and is decided again if it loses a race."""

    reads_first: ClassVar[bool] = False

    def decide(self, at: Situation) -> Record | Signal | None:
        """What to store, or to tell without storing; None if there is nothing to do.

        Raises Refusal. A class decides by rules of its own, in classes/decisions.py.
        """
        raise NotImplementedError


class Query(Command, Generic[T]):
    """Changes nothing, and is answered at once, to its sender alone."""

    def answer(self, at: Situation) -> T:
        """Raises Refusal."""
        raise NotImplementedError
