"""What any room does: an input and the time go in, and effects come out. It never waits."""

from abc import ABC, abstractmethod
from math import inf
from typing import Any, Generic, TypeVar, cast

from gofish.config.settings import Lifetime
from gofish.rooms import journal
from gofish.rooms.audience import Audience
from gofish.rooms.effects import Caller, Dismiss, Effect, Reply, Send, ShareAttendance, Viewer
from gofish.rooms.writer import Failure, Request, Writer
from gofish.table.commands import visits
from gofish.table.commands.base import Change, Command
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from gofish.table.signals import Signal
from gofish.table.timers import AT_ONCE, Due

State = TypeVar("State", bound=journal.State)
Viewers = TypeVar("Viewers", bound=Audience)


class Room(ABC, Generic[State, Viewers]):
    """After any input, `settle` starts whatever comes next, and returns all the effects.

    An input that finds the store at odds with memory raises Diverged or Unreadable, and the room
    is then of no more use. `last` is the latest record, as it is stored.
    """

    def __init__(self, state: State, last: bytes, audience: Viewers) -> None:
        self.state = state
        self.audience = audience
        self._effects = audience.effects
        self._writer = Writer(state, last, self._effects)
        self._is_cut_off = False

    def handle(self, caller: Caller, command: Command, now: float) -> None:
        """The one way in for sockets and routes. Each command gets one `Reply`."""
        if isinstance(command, Change):
            self._writer.is_behind |= command.reads_first
            if self._writer.is_idle():
                self._begin(Request(caller, command, now), now)
            else:
                self._writer.requests.append(Request(caller, command, now))
            return
        try:
            self._do_at_once(caller, command, now)
        except Refusal as refusal:
            self._refuse(caller, refusal)

    # From the store and the clock

    def stored(self, now: float) -> None:
        attempt = self._writer.stored()
        record = attempt.append.record
        self._announce(record, self.state.apply(record, now), now)
        if attempt.request:
            self._effects.append(Reply(attempt.request.caller))

    def not_stored(self, failure: Failure, now: float) -> None:
        self._writer.not_stored(failure)

    def read(self, bodies: list[bytes], now: float) -> None:
        news = self._writer.news_in(bodies)
        for body in news:
            self._announce(*journal.fold(self.state, body, now), now)
        self._writer.caught_up(news, now)

    def not_read(self, now: float) -> None:
        self._writer.not_read(now)

    def ring(self, now: float) -> None:
        self._writer.alarm_at = inf

    def wake(self, now: float) -> None:
        """The process was suspended."""
        self.audience.tell(now)

    # From other processes

    def hear_record(self, position: int, body: bytes, now: float) -> None:
        if self._writer.takes_news(position, body):
            self._announce(*journal.fold(self.state, body, now), now)

    def hear_signal(self, signal: Signal, now: float) -> None:
        """Only a table has signals."""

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

    # What each kind of room has its own way of doing

    @abstractmethod
    def lifetime(self, record: object = None) -> Lifetime:
        """Which expiry holds for it, once this record is stored."""

    @abstractmethod
    def _decide(self, sender: Attendee, command: Change, now: float) -> object:
        """The record to store, or None. Raises Refusal."""

    @abstractmethod
    def _answer(self, caller: Caller, command: Command, now: float) -> object:
        """For a command that is no change. `Enter` is only checked here. Raises Refusal."""

    @abstractmethod
    def _next_due(self) -> Due | None: ...

    @abstractmethod
    def _act(self, due: Due) -> object:
        """The record to store."""

    @abstractmethod
    def _announce(self, record: Any, facts: Any, now: float) -> None:
        """After a record has been stored and folded in."""

    def _start_next(self, now: float) -> None:
        writer, audience, due = self._writer, self.audience, self._next_due()
        while waiting := writer.next_to_decide(due, now):
            if isinstance(waiting, Request):
                self._begin(waiting, now)
            else:
                writer.write(self._act(waiting), None, now)
        # A solo deal, or a seat handed back, belongs in the first view.
        if audience.newcomers and (writer.is_stuck or not (due and due.at == AT_ONCE)):
            audience.greet_newcomers(now)

    def _begin(self, request: Request, now: float) -> None:
        try:
            record = self._decide(request.caller.attendee, request.command, now)
        except Refusal as refusal:
            self._refuse(request.caller, refusal)
        else:
            if record:
                self._writer.write(record, request, now)
            else:
                self._effects.append(Reply(request.caller))

    def _do_at_once(self, caller: Caller, command: Command, now: float) -> None:
        if isinstance(command, visits.Exit):
            self.audience.drop(cast(Viewer, caller), now)
            self._effects += ShareAttendance(), Reply(caller)
        elif isinstance(command, visits.Enter):
            self._answer(caller, command, now)
            self.audience.add(cast(Viewer, caller), now)
            self._effects.append(ShareAttendance())
        else:
            answer = self._answer(caller, command, now)
            self._effects.append(Reply(caller, answer))

    def _refuse(self, caller: Caller, refusal: Refusal) -> None:
        # Its traceback holds the frames that hold it, and they would wait for the collector.
        self._effects.append(Reply(caller, refusal.with_traceback(None)))
