"""One class in memory."""

from random import Random

from gofish.classes import decisions, records
from gofish.classes.queries import DescribeClass, ReadPlan, ReadReport
from gofish.classes.state import Classroom
from gofish.classes.views import Overview
from gofish.config.settings import Lifetime
from gofish.protocol import queries
from gofish.protocol.outbound import Glance
from gofish.rooms.class_audience import ClassAudience
from gofish.rooms.effects import Caller, Reconcile
from gofish.rooms.permissions import authorize_in_class
from gofish.rooms.room import Room
from gofish.table.commands import visits
from gofish.table.commands.base import Change, Command
from gofish.table.policy import Policy
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from gofish.table.timers import AT_ONCE, Due

# The teacher hears of these at once, and of all else when the reconciler next looks at the tables.
_BY_THE_TEACHER = records.Configured | records.Locked | records.Paused | records.RoundEnded


def class_code() -> Refusal:
    return Refusal("class_code", "That is a class's code. Join it at /api/classes/CODE/pupils.")


class ClassRoom(Room[Classroom, ClassAudience]):
    def __init__(self, code: str, state: Classroom, last: bytes, policy: Policy, rng: Random):
        super().__init__(state, last, ClassAudience(code, state))
        self._code = code
        self._policy = policy
        self._rng = rng

    def see_tables(self, overview: Overview, now: float) -> None:
        if overview != self.audience.overview:
            self.audience.overview = overview
            self.audience.tell(now)

    def update_teacher(self, now: float) -> None:
        self.audience.tell_teacher()

    def lifetime(self, record: object = None) -> Lifetime:
        return "playing", "class"

    def _decide(self, sender: Attendee, command: Change, now: float) -> records.Record | None:
        authorize_in_class(command, self.state, sender, self._policy)
        here = self.audience.here
        return decisions.decide(self.state, command, sender.device, here, self._policy)

    def _answer(self, caller: Caller, command: Command, now: float) -> object:
        sender = caller.attendee
        authorize_in_class(command, self.state, sender, self._policy)
        match command:
            case visits.Enter() if sender.token_hash:
                self.audience.require_room_for(sender.token_hash)
            case visits.Enter() | queries.Describe():
                raise class_code()
            case queries.Ping():
                return {"type": "pong"}
            case queries.Look():
                return self._glance(sender)
            case DescribeClass() | ReadPlan() | ReadReport():
                return command.of_class(self._code, self.state, sender)
        return None

    def _next_due(self) -> Due | None:
        return Due(AT_ONCE, "deal") if decisions.is_due(self.state, self.audience.here) else None

    def _act(self, due: Due) -> records.Record:
        return decisions.next_record(self.state, self.audience.here, self._rng)

    def _announce(self, record: records.Record, facts: None, now: float) -> None:
        self.audience.review(now)
        self.audience.tell(now)
        if isinstance(record, _BY_THE_TEACHER):
            self.audience.tell_teacher(with_words=isinstance(record, records.Configured))
        self._effects.append(Reconcile())

    def _glance(self, sender: Attendee) -> Glance:
        return {
            "code": self._code,
            "phase": "playing" if self.state.is_playing else "lobby",
            "paused": self.state.paused,
            "turn": None,
            "me": self.state.id_of(sender.token_hash) or "",
            "you": None,
            "players": [],
        }
