"""The thread on which SQLite runs, so that a slow disk does not stop the event loop."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from gofish.store.contract import StoreDown, as_future

T = TypeVar("T")


class SqliteThread:
    """An executor, with its futures and locks, would add 10% to an ask's CPU at a human pace."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Any, ...] | None] = SimpleQueue()
        threading.Thread(target=self._work, name="sqlite", daemon=True).start()

    def start(self, job: Callable[[], T], then: Callable[[T | Exception], None]) -> None:
        """`then` is called on the loop, with the result or the failure. SQLite's are StoreDown."""
        self._jobs.put((job, then, asyncio.get_running_loop()))

    def run(self, job: Callable[..., T], *args: object) -> asyncio.Future[T]:
        return as_future(partial(self.start, partial(job, *args)))

    def stop(self) -> None:
        self._jobs.put(None)

    def _work(self) -> None:
        for job, then, loop in iter(self._jobs.get, None):
            try:
                outcome = job()
            except Exception as error:
                outcome = StoreDown(str(error)) if isinstance(error, sqlite3.Error) else error
            loop.call_soon_threadsafe(then, outcome)
