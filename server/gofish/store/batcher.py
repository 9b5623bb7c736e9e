"""Lets requests that arrive while the store is busy share its next round trip."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from gofish.faults import details_of
from gofish.store.contract import as_future

log = logging.getLogger(__name__)

Request = TypeVar("Request")
Response = TypeVar("Response")

Outcomes = Sequence[Response | Exception] | Exception
"""An answer or an exception for each request of a batch, or one exception for all."""

_LARGEST_BATCH = 200
_MOST_ROUNDS = 3


class Batcher(Generic[Request, Response]):
    """`start` takes a batch, and the function to call on the loop with its outcomes."""

    def __init__(
        self,
        start: Callable[[list[Request], Callable[[Outcomes[Response]], None]], None],
    ) -> None:
        self._start = start
        self._requests: list[Request] = []
        self._callers: list[Callable[[Response | Exception], None]] = []
        """For the batch under way, and then for `_requests`."""
        self._is_quiet = False
        """The last batch had one request, and none was waiting behind it."""
        self._drained: asyncio.Event | None = None

    def begin(self, request: Request, then: Callable[[Response | Exception], None]) -> None:
        is_idle = not self._callers
        self._requests.append(request)
        self._callers.append(then)
        # Each pass of the loop may hold a flood's time slice, so a lone request waits for none.
        if is_idle and self._is_quiet:
            self._send()
        elif is_idle:
            asyncio.get_running_loop().call_soon(self._gather, 1)

    def submit(self, request: Request) -> asyncio.Future[Response]:
        return as_future(partial(self.begin, request))

    async def drain(self) -> None:
        if self._callers:
            self._drained = asyncio.Event()
            await self._drained.wait()

    def _gather(self, had: int, rounds: int = _MOST_ROUNDS) -> None:
        """Let the loop go round again while that brings more. It saves 6% of a busy ask's CPU."""
        if rounds and had < len(self._requests) < _LARGEST_BATCH:
            asyncio.get_running_loop().call_soon(self._gather, len(self._requests), rounds - 1)
        else:
            self._send()

    def _send(self) -> None:
        batch, self._requests = self._requests[:_LARGEST_BATCH], self._requests[_LARGEST_BATCH:]
        self._start(batch, self._hand_out)

    def _hand_out(self, outcomes: Outcomes[Response]) -> None:
        if isinstance(outcomes, Exception):
            # Those queued behind would fail too, each only after a time-out of its own.
            outcomes, self._requests = [outcomes] * len(self._callers), []
        self._is_quiet = len(self._callers) == 1
        # A caller may begin its next request at once, which waits behind these.
        for outcome, then in zip(outcomes, self._callers, strict=False):
            try:
                then(outcome)
            except Exception as fault:
                log.error("A caller of the store failed", extra=details_of(fault))
        del self._callers[: len(outcomes)]
        if self._requests:
            asyncio.get_running_loop().call_soon(self._gather, 0)
        elif self._drained:
            self._drained.set()
