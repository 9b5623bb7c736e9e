"""Does work that is too long for the event loop on a thread, and keeps the latest answers."""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import LRUCache, cached

from gofish.table.refusal import Refusal

Job = Callable[[], bytes]


class Requester(NamedTuple):
    address: str
    gone: asyncio.Future[None]
    """Done once the client seems to have left."""


@dataclass
class _Queue:
    """The requests of one address."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    requests: Counter[Hashable] = field(default_factory=Counter)
    """By key. Those for one key share a job, so a whole class can ask for the same thing."""


class Worker:
    """One job at a time, and one at a time for each address, so that addresses take turns."""

    def __init__(self, *, jobs_per_address: int, jobs: int, cache_bytes: int) -> None:
        self._jobs_per_address, self._jobs = jobs_per_address, jobs
        self._queues: dict[str, _Queue] = {}
        self._thread = ThreadPoolExecutor(1, "worker")
        self._cache: LRUCache[Hashable, bytes] = LRUCache(cache_bytes, getsizeof=len)
        self._cache_lock = threading.Lock()
        # The thread stores each answer itself, so one whose client has left is there for a retry.
        self._do_once = cached(self._cache, lambda key, _: key, self._cache_lock)(self._do)

    async def make(self, requester: Requester, key: Hashable, job: Job) -> bytes:
        """The same `key` must always lead to the same answer. Raises Refusal if it is too busy."""
        if (answer := self._cached(key)) is not None:
            return answer
        with self._place_in_queue(requester.address, key) as turn:
            work = asyncio.create_task(self._do_in_turn(turn, key, job))
            try:
                either: list[asyncio.Future[bytes] | asyncio.Future[None]] = [work, requester.gone]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                if work.done():
                    return work.result()
            finally:
                work.cancel()
        raise Refusal("unavailable", "This takes a while. Keep the connection open both ways.")

    @contextmanager
    def _place_in_queue(self, address: str, key: Hashable) -> Iterator[asyncio.Lock]:
        queue = self._queues.get(address) or _Queue()
        if key not in queue.requests:
            if len(queue.requests) >= self._jobs_per_address:
                raise Refusal("rate_limited", "Too much is waiting for your network. Try again.")
            if sum(len(other.requests) for other in self._queues.values()) >= self._jobs:
                raise Refusal("unavailable", "The server is busy. Try again in a moment.")
        self._queues[address] = queue
        queue.requests[key] += 1
        try:
            yield queue.turn
        finally:
            queue.requests[key] -= 1
            if not queue.requests[key]:
                del queue.requests[key]
            if not queue.requests:
                del self._queues[address]

    async def _do_in_turn(self, turn: asyncio.Lock, key: Hashable, job: Job) -> bytes:
        async with turn:
            if (answer := self._cached(key)) is not None:
                return answer
            return await asyncio.wrap_future(self._thread.submit(self._do_once, key, job))

    def _cached(self, key: Hashable) -> bytes | None:
        with self._cache_lock:
            return self._cache.get(key)

    def _do(self, key: Hashable, job: Job) -> bytes:
        started = time.thread_time()
        try:
            return job()
        finally:
            # A busy thread slows the event loop too, so it rests for as long as it has worked.
            self._thread.submit(time.sleep, time.thread_time() - started)


def quick_worker() -> Worker:
    """For jobs of some milliseconds: QR codes, replay files and schemas."""
    return Worker(jobs_per_address=200, jobs=1000, cache_bytes=4 * 2**20)


def slow_worker() -> Worker:
    """For jobs that may take a second: reviews, daily results and the QR codes of long links."""
    return Worker(jobs_per_address=50, jobs=200, cache_bytes=16 * 2**20)
