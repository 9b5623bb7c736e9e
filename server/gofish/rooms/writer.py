"""Lets a room's changes into the store one at a time, and learns the fate of each."""

from dataclasses import dataclass
from math import inf
from typing import Literal

from gofish.rooms.effects import Append, Caller, Effect, Read, Reply, SetAlarm
from gofish.rooms.failures import Diverged, fate_unknown, store_is_down
from gofish.rooms.journal import PAGE, State
from gofish.table import codec
from gofish.table.commands.base import Change
from gofish.table.refusal import Refusal
from gofish.table.timers import AT_ONCE, Due

Failure = Literal["conflict", "unknown"]

_RETRY_SECONDS = (0.25, 0.5, 1, 2)
# Event loops round timers to the millisecond, so one may fire a little early.
_EARLY_SECONDS = 0.002


@dataclass(slots=True)
class Request:
    caller: Caller
    command: Change
    since: float


@dataclass(slots=True)
class Attempt:
    append: Append
    request: Request | None
    """None for what the table does by itself."""
    failure: Failure | None = None


class Writer:
    """Has at most one append or read under way. It adds what it wants done to `effects`."""

    def __init__(self, state: State, last: bytes, effects: list[Effect]) -> None:
        self.is_busy = False
        self.is_stuck = False
        """Something is overdue, and the store would not take it."""
        self.alarm_at = inf
        self.requests: list[Request] = []
        self._state = state
        self._last = last
        self._effects = effects
        self.is_behind = False
        """The store may hold records that memory lacks."""
        self._attempt: Attempt | None = None
        self._failures = 0
        self._retry_at = -inf

    def is_idle(self) -> bool:
        return not (self.is_busy or self.is_behind or self.requests)

    def next_to_decide(self, due: Due | None, now: float) -> Request | Due | None:
        """None if it is time to wait: for the store, or for the alarm, which this sets."""
        if self.is_busy:
            return None
        at, soon = due.at if due else inf, now + _EARLY_SECONDS
        if at > soon and not self.is_behind:
            self._failures = 0
        self.is_stuck = at <= soon and self._failures > 0
        if self.is_behind:
            at = AT_ONCE
        if self._failures:
            at = max(at, self._retry_at)
        if self.is_behind and (at <= soon or self.requests):
            self._read()
        elif self.requests and at != AT_ONCE:
            return self.requests.pop(0)
        elif at <= soon:
            return due
        elif at != self.alarm_at:
            self.alarm_at = at
            self._effects.append(SetAlarm(at))
        return None

    def write(self, record: object, request: Request | None, now: float) -> None:
        state = self._state
        body = codec.encode(record, None if state.seq % PAGE else state)
        append = Append(state.seq, record, body, self._last, request.since if request else now)
        self.is_busy, self._attempt = True, Attempt(append, request)
        self._effects.append(append)

    def stored(self) -> Attempt:
        attempt, self._attempt = self._attempt, None
        assert attempt
        self.is_busy, self._last, self._failures = False, attempt.append.body, 0
        return attempt

    def not_stored(self, failure: Failure) -> None:
        """Even a failed append may have been stored, so read before replying."""
        assert self._attempt
        self._attempt.failure = failure
        self._read()

    def news_in(self, bodies: list[bytes]) -> list[bytes]:
        """A read starts with the last record that we have, since a restored store may lack it."""
        if bodies[:1] != [self._last]:
            raise Diverged
        self._last = bodies[-1]
        return bodies[1:]

    def caught_up(self, news: list[bytes], now: float) -> None:
        """After a read, whose records have been folded in. Raises Diverged."""
        attempt = self._attempt
        if attempt and not news and attempt.failure == "conflict":
            raise Diverged
        self.is_busy, self._attempt = False, None
        if attempt and not news:
            self._back_off(now)
            self._reply(attempt.request, fate_unknown())
            return
        self._failures = 0
        if attempt and attempt.failure == "unknown" and news[0] == attempt.append.body:
            self._reply(attempt.request)
        elif attempt and attempt.request:
            self.requests.insert(0, attempt.request)

    def not_read(self, now: float) -> None:
        self.is_busy, self.is_behind = False, True
        self._back_off(now)
        self.give_up(store_is_down())

    def takes_news(self, position: int, body: bytes) -> bool:
        """Whether a record that the bus tells of can be folded in now. If not, it is read later."""
        seq, attempt = self._state.seq, self._attempt
        if position == seq and not self.is_busy:
            self._last, self._failures = body, 0
            return True
        is_expected = attempt and attempt.append.body == body and not attempt.failure
        if position >= seq and not is_expected:
            self.is_behind = True
        return False

    def give_up(self, refusal: Refusal) -> None:
        """Reply to everyone who is waiting."""
        while self.requests:
            self._reply(self.requests.pop(0), refusal)
        attempt, self._attempt = self._attempt, None
        if attempt:
            self._reply(
                attempt.request, refusal if attempt.failure == "conflict" else fate_unknown()
            )

    def _read(self) -> None:
        self.is_busy, self.is_behind = True, False
        self._effects.append(Read(self._state.seq - 1))

    def _back_off(self, now: float) -> None:
        self._retry_at = now + _RETRY_SECONDS[min(self._failures, len(_RETRY_SECONDS) - 1)]
        self._failures += 1

    def _reply(self, request: Request | None, refusal: Refusal | None = None) -> None:
        if request:
            self._effects.append(Reply(request.caller, refusal))
