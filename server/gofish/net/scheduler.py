"""Shares the event loop out, so that one client's work cannot hold up another's.

Each client's work goes through its own queue. One that has used its slice of time lets the loop
go round once, serving everyone else, before it does more. Nothing is refused.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable
from functools import partial
from math import inf
from time import perf_counter
from typing import TypeVarTuple
from weakref import WeakValueDictionary

Arguments = TypeVarTuple("Arguments")
Job = Callable[[], object]

_LONGEST_REST_SECONDS = 0.05


class RunQueue:
    __slots__ = ("__weakref__", "_slice", "_spent", "_waiting")

    def __init__(self, slice_seconds: float = inf) -> None:
        self._slice = slice_seconds
        self._spent = 0.0
        self._waiting: deque[Job] | None = None

    @property
    def has_backlog(self) -> bool:
        return self._waiting is not None

    def run(self, job: Callable[[*Arguments], object], *arguments: *Arguments) -> None:
        """Do the job now if the queue has time left, and otherwise in its turn."""
        if self._waiting is not None or self._spent >= self._slice:
            self.later(partial(job, *arguments))
        else:
            started = perf_counter()
            job(*arguments)
            self._spent += perf_counter() - started

    def later(self, job: Job) -> None:
        if self._waiting is None:
            self._waiting = deque()
            self._queue_for_turn(self._waiting)
        self._waiting.append(job)

    async def wait(self, seconds: float) -> None:
        """Wait for a turn, and pay in advance for work that cannot be timed from here."""
        turn = asyncio.Event()

        def begin() -> None:
            self._spent += seconds
            turn.set()

        self.later(begin)
        await turn.wait()

    def _queue_for_turn(self, waiting: deque[Job]) -> None:
        # An ask needs several rounds of the loop, so a long job must not come into each of them.
        loop = asyncio.get_running_loop()
        if self._spent > 2 * self._slice:
            loop.call_later(min(self._spent, _LONGEST_REST_SECONDS), self._take_turn, waiting)
        else:
            loop.call_soon(self._take_turn, waiting)

    def _take_turn(self, waiting: deque[Job]) -> None:
        self._spent = 0
        try:
            for _ in range(len(waiting)):
                if self._spent >= self._slice:
                    break
                started = perf_counter()
                waiting.popleft()()
                self._spent += perf_counter() - started
        finally:
            if waiting:
                self._queue_for_turn(waiting)
            else:
                self._waiting = None


class Scheduler:
    """A run queue for each key, for as long as something uses it."""

    def __init__(self, slice_seconds: float) -> None:
        self._slice = slice_seconds
        self._queues: WeakValueDictionary[Hashable, RunQueue] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> RunQueue:
        return self._queues.get(key) or self._queues.setdefault(key, RunQueue(self._slice))
