"""Does the work that is too long for the event loop, and keeps the latest answers."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakValueDictionary

_KEPT_BYTES = 8 * 2**20


class Worker:
    """One job at a time, and one at a time for each address, so that addresses take turns."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "worker")
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._kept: OrderedDict[Hashable, bytes] = OrderedDict()
        self._kept_bytes = 0

    async def make(self, address: str, key: Hashable, job: Callable[[], bytes]) -> bytes:
        """The same `key` must always lead to the same answer."""
        if key not in self._kept:
            async with self._turns.setdefault(address, asyncio.Lock()):
                if key not in self._kept:
                    loop = asyncio.get_running_loop()
                    self._keep(key, await loop.run_in_executor(self._thread, self._do, job))
        return self._kept[key]

    async def fetch(self, key: Hashable, load: Callable[[], Awaitable[bytes]]) -> bytes:
        """Keeps what a job is made from, in the same way."""
        if key not in self._kept:
            self._keep(key, await load())
        return self._kept[key]

    def _do(self, job: Callable[[], bytes]) -> bytes:
        started = time.thread_time()
        try:
            return job()
        finally:
            # A busy thread slows the event loop too, so it rests for as long as it has worked.
            self._thread.submit(time.sleep, time.thread_time() - started)

    def _keep(self, key: Hashable, answer: bytes) -> None:
        self._kept_bytes += len(answer) - len(self._kept.pop(key, b""))
        while self._kept and self._kept_bytes > _KEPT_BYTES:
            self._kept_bytes -= len(self._kept.popitem(last=False)[1])
        self._kept[key] = answer
