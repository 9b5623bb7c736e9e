"""One table in memory."""

from random import Random

from gofish.config.settings import Lifetime
from gofish.engine.events import Fact
from gofish.replay.finished import Finished
from gofish.rooms.effects import Archive, Caller, Mark, ShareAttendance, ShareSignal
from gofish.rooms.permissions import authorize
from gofish.rooms.room import Room
from gofish.rooms.table_audience import TableAudience
from gofish.table import records
from gofish.table.autopilot import Autopilot
from gofish.table.commands import visits
from gofish.table.commands.base import Change, Command, Query, Situation
from gofish.table.policy import Policy
from gofish.table.presence import Attendee
from gofish.table.records import Record
from gofish.table.refusal import Refusal
from gofish.table.signals import Signal
from gofish.table.state import Table
from gofish.table.timers import Due, next_due

_SOCKETS_PER_CLAIM = 3


class TableRoom(Room[Table, TableAudience]):
    def __init__(self, table: Table, last: bytes, policy: Policy, rng: Random, now: float) -> None:
        super().__init__(table, last, TableAudience(table, policy, now))
        self._policy = policy
        self._autopilot = Autopilot(rng)
        if table.dealt and table.phase == "playing" and not table.class_code:
            self._effects.append(Mark(table.dealt.game))

    def wake(self, now: float) -> None:
        """The process was suspended, so everyone has their time again."""
        self.audience.presence.restart_waits(now)
        super().wake(now)

    def hear_signal(self, signal: Signal, now: float) -> None:
        self.audience.obey(signal, now)

    def lifetime(self, record: object = None) -> Lifetime:
        phase = "playing" if isinstance(record, records.Dealt) else self.state.phase
        return phase, "class" if self.state.class_code else self.state.mode

    def _decide(self, sender: Attendee, command: Change, now: float) -> Record | None:
        outcome = command.decide(self._authorized(sender, command, now))
        if isinstance(outcome, dict):
            self._signal(outcome, now)
            return None
        return outcome

    def _answer(self, caller: Caller, command: Command, now: float) -> object:
        table, at = self.state, self._authorized(caller.attendee, command, now)
        match command:
            case visits.Enter():
                self._require_place_for(caller.attendee)
            case visits.Visible():
                caller.attendee.visible = command.value
                self.audience.review(now)
                self._effects.append(ShareAttendance())
            case visits.Say():
                self._signal({"type": "say", "seat": at.seat, "phrase": command.phrase}, now)
            case visits.Knock() if table.locked and not table.is_barred(caller.attendee.device):
                self._signal({"type": "knock"}, now)
            case Query():
                return command.answer(at)
        return None

    def _next_due(self) -> Due | None:
        if not self.audience.viewers:
            return None
        return next_due(self.state, self.audience.presence, self._policy.takeover_seconds)

    def _act(self, due: Due) -> Record:
        return self._autopilot.act(self.state, self.audience.presence, due)

    def _announce(self, record: Record, facts: list[Fact], now: float) -> None:
        self.audience.announce(record, facts, now)
        # A class's games have no public replay.
        if self.state.class_code:
            return
        if facts and self.state.phase == "over":
            self._effects.append(Archive(Finished.at(self.state)))
        elif isinstance(record, records.Dealt):
            self._effects.append(Mark(record.game))

    def _authorized(self, sender: Attendee, command: Command, now: float) -> Situation:
        presence = self.audience.presence
        at = Situation(self.state, presence, sender, self._autopilot, self._policy, now)
        authorize(command, at)
        return at

    def _require_place_for(self, attendee: Attendee) -> None:
        if attendee.token_hash and attendee.token_hash in self.state.owners:
            self.audience.require_room_for(attendee.token_hash)
        elif attendee.token_hash:
            self.audience.require_room_for(attendee.token_hash, _SOCKETS_PER_CLAIM)
        else:
            self.state.require_welcome(attendee.device)
            if len(self.audience.presence.watchers) >= self._policy.max_watchers:
                raise Refusal("table_full", "This table has as many watchers as it can take.")

    def _signal(self, signal: Signal, now: float) -> None:
        self.audience.obey(signal, now)
        self._effects.append(ShareSignal(signal))
