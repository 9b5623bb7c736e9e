"""The thread on which SQLite runs, so that a slow disk does not stop the event loop."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

from gofish.store.contract import StoreDown

T = TypeVar("T")
A = TypeVar("A")


class SqliteThread:
    """Lighter than an executor, whose futures and locks cost more than a commit."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Any, ...] | None] = SimpleQueue()
        threading.Thread(target=self._work, name="sqlite", daemon=True).start()

    def start(
        self, job: Callable[[A], T], argument: A, then: Callable[[T | Exception], None]
    ) -> None:
        """`then` is called on the loop, with the result or the failure. SQLite's are StoreDown."""
        self._jobs.put((job, argument, then, asyncio.get_running_loop()))

    async def run(self, job: Callable[[], T]) -> T:
        done: asyncio.Queue[T | Exception] = asyncio.Queue()
        self.start(lambda _: job(), None, done.put_nowait)
        if isinstance(outcome := await done.get(), Exception):
            raise outcome
        return outcome

    def stop(self) -> None:
        self._jobs.put(None)

    def _work(self) -> None:
        for job, argument, then, loop in iter(self._jobs.get, None):
            try:
                outcome = job(argument)
            except Exception as error:
                outcome = StoreDown(str(error)) if isinstance(error, sqlite3.Error) else error
            loop.call_soon_threadsafe(then, outcome)
