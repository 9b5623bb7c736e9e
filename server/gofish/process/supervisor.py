"""The tasks that run for as long as the server does. One that dies is logged and restarted."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from gofish.faults import details_of

log = logging.getLogger(__name__)

_RESTART_SECONDS = 1


class Supervisor:
    def __init__(self) -> None:
        self.down: set[str] = set()
        """The names of those that are waiting to be restarted."""
        self._tasks: list[asyncio.Task[None]] = []

    def start(self, name: str, task: Callable[[], Awaitable[None]]) -> None:
        self._tasks.append(asyncio.create_task(self._keep_running(name, task)))

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _keep_running(self, name: str, task: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await task()
                return
            except Exception as fault:
                log.error("A background task died", extra={"task": name, **details_of(fault)})
            self.down.add(name)
            await asyncio.sleep(_RESTART_SECONDS)
            self.down.discard(name)
