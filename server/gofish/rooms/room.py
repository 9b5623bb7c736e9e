"""One table in memory: an input and the time go in, and effects come out. It never waits."""

from math import inf
from random import Random
from typing import cast

from gofish.engine.events import Fact
from gofish.replay.finished import Finished
from gofish.rooms import journal
from gofish.rooms.audience import Audience
from gofish.rooms.effects import (
    Archive,
    Caller,
    Dismiss,
    Effect,
    Renew,
    Reply,
    Send,
    ShareAttendance,
    ShareSignal,
    Viewer,
)
from gofish.rooms.permissions import authorize
from gofish.rooms.writer import Failure, Request, Writer
from gofish.table.autopilot import Autopilot
from gofish.table.commands import visits
from gofish.table.commands.base import Change, Command, Query, Situation
from gofish.table.policy import Policy
from gofish.table.presence import Attendee
from gofish.table.records import Record
from gofish.table.refusal import Refusal
from gofish.table.signals import Signal
from gofish.table.state import Table
from gofish.table.timers import AT_ONCE, next_due

_SOCKETS_PER_PERSON = 16
_SOCKETS_PER_CLAIM = 3


class Room:
    """After any input, `settle` starts whatever comes next, and returns all the effects.

    An input that finds the store at odds with memory raises Diverged or Unreadable, and the room
    is then of no more use. `last` is the table's latest record, as it is stored.
    """

    def __init__(self, table: Table, last: bytes, policy: Policy, rng: Random, now: float) -> None:
        self.table = table
        self._effects: list[Effect] = []
        self.audience = Audience(table, policy, self._effects, now)
        self._writer = Writer(table, last, self._effects)
        self._policy = policy
        self._autopilot = Autopilot(rng)
        self._is_cut_off = False

    def handle(self, caller: Caller, command: Command, now: float) -> None:
        """The one way in for sockets and routes. Each command gets one `Reply`."""
        if not isinstance(command, Change):
            try:
                self._do_at_once(caller, command, now)
            except Refusal as refusal:
                self._refuse(caller, refusal)
            return
        self._writer.is_behind |= command.reads_first
        if self._writer.is_idle():
            self._decide(Request(caller, command, now), now)
        else:
            self._writer.requests.append(Request(caller, command, now))

    # From the store and the clock

    def stored(self, now: float) -> None:
        attempt = self._writer.stored()
        record = attempt.append.record
        self._announce(record, self.table.apply(record, now), now)
        if attempt.request:
            self._effects.append(Reply(attempt.request.caller))

    def not_stored(self, failure: Failure, now: float) -> None:
        self._writer.not_stored(failure)

    def read(self, bodies: list[bytes], now: float) -> None:
        news = self._writer.news_in(bodies)
        for body in news:
            self._announce(*journal.fold(self.table, body, now), now)
        self._writer.caught_up(news, now)

    def not_read(self, now: float) -> None:
        self._writer.not_read(now)

    def ring(self, now: float) -> None:
        self._writer.alarm_at = inf

    def wake(self, now: float) -> None:
        """The process was suspended, so everyone has their time again."""
        self.audience.presence.restart_waits(now)
        self.audience.tell(now)

    # From other processes

    def hear_record(self, position: int, body: bytes, now: float) -> None:
        if self._writer.takes_news(position, body):
            self._announce(*journal.fold(self.table, body, now), now)

    def hear_signal(self, signal: Signal, now: float) -> None:
        self.audience.obey(signal, now)

    def hear_attendance(self, elsewhere: list[Attendee], now: float) -> None:
        self.audience.see_elsewhere(elsewhere, now)

    def hear_of_outage(self, is_cut_off: bool, now: float) -> None:
        self._is_cut_off = is_cut_off

    # Out

    def settle(self, now: float) -> list[Effect]:
        writer, audience = self._writer, self.audience
        if not writer.is_busy or audience.newcomers:
            self._start_next(now)
        if audience.is_stalled != (self._is_cut_off or writer.is_stuck):
            audience.is_stalled = not audience.is_stalled
            audience.tell(now)
        effects = self._effects.copy()
        self._effects.clear()
        return effects

    def close(self, refusal: Refusal) -> list[Effect]:
        """The last input. Viewers reconnect, to a room that is loaded afresh."""
        self._writer.give_up(refusal)
        self.audience.dismiss(refusal)
        return [effect for effect in self._effects if isinstance(effect, Send | Reply | Dismiss)]

    def _start_next(self, now: float) -> None:
        table, writer, audience = self.table, self._writer, self.audience
        takeover = self._policy.takeover_seconds
        due = next_due(table, audience.presence, takeover) if audience.viewers else None
        while waiting := writer.next_to_decide(due, now):
            if isinstance(waiting, Request):
                self._decide(waiting, now)
            else:
                writer.write(self._autopilot.act(table, audience.presence, waiting), None, now)
        # A solo deal, or a seat handed back, belongs in the first view.
        if audience.newcomers and (writer.is_stuck or not (due and due.at == AT_ONCE)):
            audience.greet_newcomers(now)

    def _decide(self, request: Request, now: float) -> None:
        try:
            outcome = request.command.decide(self._authorized(request.caller, request.command, now))
        except Refusal as refusal:
            self._refuse(request.caller, refusal)
            return
        if isinstance(outcome, dict):
            self._signal(outcome, now)
        elif outcome:
            self._writer.write(outcome, request, now)
            return
        self._effects.append(Reply(request.caller))

    def _do_at_once(self, caller: Caller, command: Command, now: float) -> None:
        viewer, answer = cast(Viewer, caller), None
        if isinstance(command, visits.Exit):
            self.audience.drop(viewer, now)
            self._effects += ShareAttendance(), Reply(caller)
            return
        at = self._authorized(caller, command, now)
        match command:
            case visits.Enter():
                self._enter(viewer, now)
                return
            case visits.Visible():
                caller.attendee.visible = command.value
                self.audience.review(now)
                self._effects.append(ShareAttendance())
            case visits.Say():
                self._signal({"type": "say", "seat": at.seat, "phrase": command.phrase}, now)
            case visits.Knock():
                if self.table.locked and not self.table.is_barred(caller.attendee.device):
                    self._signal({"type": "knock"}, now)
            case Query():
                answer = command.answer(at)
        self._effects.append(Reply(caller, answer))

    def _authorized(self, caller: Caller, command: Command, now: float) -> Situation:
        presence = self.audience.presence
        at = Situation(self.table, presence, caller.attendee, self._autopilot, self._policy, now)
        authorize(command, at)
        return at

    def _enter(self, viewer: Viewer, now: float) -> None:
        if token_hash := viewer.attendee.token_hash:
            most = _SOCKETS_PER_PERSON if token_hash in self.table.owners else _SOCKETS_PER_CLAIM
            if sum(one.attendee.token_hash == token_hash for one in self.audience.viewers) >= most:
                raise Refusal("rate_limited", "This seat is open in too many tabs. Close one.")
            self._effects.append(Renew())
        else:
            self.table.require_welcome(viewer.attendee.device)
            if len(self.audience.presence.watchers) >= self._policy.max_watchers:
                raise Refusal("table_full", "This table has as many watchers as it can take.")
        self.audience.add(viewer, now)
        self._effects.append(ShareAttendance())

    def _announce(self, record: Record, facts: list[Fact], now: float) -> None:
        self.audience.announce(record, facts, now)
        if facts and self.table.phase == "over":
            self._effects.append(Archive(Finished.at(self.table)))

    def _signal(self, signal: Signal, now: float) -> None:
        self.audience.obey(signal, now)
        self._effects.append(ShareSignal(signal))

    def _refuse(self, caller: Caller, refusal: Refusal) -> None:
        # Its traceback holds the frames that hold it, and they would wait for the collector.
        self._effects.append(Reply(caller, refusal.with_traceback(None)))
