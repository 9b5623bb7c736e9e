"""Decides a table's changes one at a time, and sees each into the store or learns its fate."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf
from typing import Literal

from gofish.rooms.effects import Append, Caller, Effect, Read, Reply, SetAlarm
from gofish.rooms.journal import Change, Diverged, Journal
from gofish.table import records
from gofish.table.records import Record
from gofish.table.refusal import Refusal
from gofish.table.timers import AT_ONCE

Decide = Callable[[], Record | None]
"""Returns the record to store (None: no change), or refuses. Runs again if the table moves on."""

Failure = Literal["conflict", "unknown"]

_RETRY_SECONDS = (0.25, 0.5, 1, 2)
# Event loops round timers to the millisecond, so one may fire a little early.
_EARLY_SECONDS = 0.002


def store_is_down() -> Refusal:
    return Refusal("unavailable", "The server cannot save games just now. Try again in a moment.")


def fate_unknown() -> Refusal:
    return Refusal("unavailable", "The store did not answer, so that may or may not be saved.")


Request = tuple[Decide, Caller | None, float]
"""With who waits for it (nobody, for what the table does by itself), and since when."""


@dataclass(slots=True)
class _Attempt:
    request: Request
    caller: Caller | None
    record: Record
    body: bytes
    failure: Failure | None = None


class Writer:
    """Has at most one append or read under way."""

    def __init__(self, journal: Journal) -> None:
        self.is_busy = False
        self.is_behind = False
        """The store may hold records that memory lacks."""
        self.is_stuck = False
        """Something is overdue, and the store would not take it."""
        self.alarm_at = inf
        self._journal = journal
        self._requests: list[Request] = []
        self._attempt: _Attempt | None = None
        self._failures = 0
        self._retry_at = -inf

    def submit(self, request: Request) -> list[Effect]:
        if self.is_busy or self.is_behind or self._requests:
            self._requests.append(request)
            return []
        return self._begin(request)

    def plan(self, due_at: float, act: Decide, now: float) -> Iterator[Effect]:
        """When idle: catch up, take the next request, do what is due, or wait for it."""
        soon = now + _EARLY_SECONDS
        if due_at > soon and not self.is_behind:
            self._failures = 0
        self.is_stuck = due_at <= soon and self._failures > 0
        at = AT_ONCE if self.is_behind else due_at
        at = max(at, self._retry_at) if self._failures else at
        if self.is_behind and (at <= soon or self._requests):
            yield self._begin_reading()
        while self._requests and not self.is_busy and at != AT_ONCE:
            yield from self._begin(self._requests[0])
            del self._requests[0]
        if self.is_busy:
            return
        if at <= soon:
            yield from self._begin((act, None, now))
        elif at != self.alarm_at:
            self.alarm_at = at
            yield SetAlarm(at)

    def is_at_rest(self) -> bool:
        """With nothing due, `plan` would have nothing to do."""
        return self.alarm_at == inf and not (
            self._requests or self.is_behind or self.is_stuck or self._failures
        )

    def stored(self, now: float) -> tuple[Change, Caller | None]:
        attempt = self._attempt
        assert attempt
        change = self._journal.fold(attempt.body, now, attempt.record)
        self.is_busy, self._attempt, self._failures = False, None, 0
        return change, attempt.caller

    def not_stored(self, failure: Failure) -> Read:
        """Even a failed append may have been stored, so read before answering."""
        assert self._attempt
        self._attempt.failure = failure
        return self._begin_reading()

    def caught_up(self, missed: list[bytes], now: float) -> list[Effect]:
        """After a read, whose records have been folded in. Raises Diverged."""
        attempt = self._attempt
        if attempt and not missed and attempt.failure == "conflict":
            raise Diverged
        self.is_busy, self._attempt = False, None
        if attempt and not missed:
            self._back_off(now)
            return _answer(attempt.caller, fate_unknown())
        self._failures = 0
        if attempt and attempt.failure == "unknown" and missed[0] == attempt.body:
            return _answer(attempt.caller)
        if attempt and attempt.caller:
            self._requests.insert(0, attempt.request)
        return []

    def not_read(self, now: float) -> list[Effect]:
        self.is_busy, self.is_behind = False, True
        self._back_off(now)
        return self.give_up(store_is_down())

    def hear(self, position: int, body: bytes, now: float) -> Change | None:
        """News of a record in the store. Raises Unreadable."""
        seq, attempt = self._journal.table.seq, self._attempt
        if position == seq and not self.is_busy:
            self._failures = 0
            return self._journal.fold(body, now)
        is_expected = attempt and attempt.body == body and not attempt.failure
        if position >= seq and not is_expected:
            self.is_behind = True
        return None

    def give_up(self, refusal: Refusal) -> list[Effect]:
        """Answer everyone who is waiting."""
        attempt, self._attempt = self._attempt, None
        waiting, self._requests = self._requests, []
        effects = [effect for _, caller, _ in waiting for effect in _answer(caller, refusal)]
        if attempt:
            is_known = attempt.failure == "conflict"
            effects += _answer(attempt.caller, refusal if is_known else fate_unknown())
        return effects

    def _begin(self, request: Request) -> list[Effect]:
        decide, caller, since = request
        try:
            record = decide()
        except Refusal as refusal:
            return _answer(caller, refusal.with_traceback(None))
        if record is None:
            return _answer(caller)
        table, body = self._journal.table, self._journal.entry_for(record)
        self.is_busy, self._attempt = True, _Attempt(request, caller, record, body)
        is_deal = type(record) is records.Dealt
        phase = "playing" if is_deal else table.phase
        asked_at = since if type(record) is records.Asked else None
        return [Append(table.seq, body, self._journal.last, phase, asked_at, is_deal)]

    def _begin_reading(self) -> Read:
        self.is_busy, self.is_behind = True, False
        return Read(self._journal.table.seq - 1)

    def _back_off(self, now: float) -> None:
        self._retry_at = now + _RETRY_SECONDS[min(self._failures, len(_RETRY_SECONDS) - 1)]
        self._failures += 1


def _answer(caller: Caller | None, refusal: Refusal | None = None) -> list[Effect]:
    return [Reply(caller, refusal)] if caller else []
