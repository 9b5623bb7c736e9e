"""What every route of one running server needs."""

from dataclasses import dataclass, field
from typing import Annotated

from cachetools import LRUCache
from fastapi import Depends, Request

from gofish.api import worker
from gofish.api.limits import Limits, address_of
from gofish.api.readiness import Readiness
from gofish.api.worker import Requester, Worker
from gofish.assets.files import Assets
from gofish.config.settings import Settings
from gofish.net.http import CONNECTION
from gofish.net.scheduler import RunQueue
from gofish.process.metrics import Metrics
from gofish.process.supervisor import Supervisor
from gofish.rooms.driver import Driver
from gofish.rooms.registry import Registry
from gofish.table.refusal import Refusal


@dataclass
class Context:
    settings: Settings
    rooms: Registry
    limits: Limits
    assets: Assets
    metrics: Metrics | None
    readiness: Readiness
    supervisor: Supervisor = field(default_factory=Supervisor)
    quick_worker: Worker = field(default_factory=worker.quick_worker)
    slow_worker: Worker = field(default_factory=worker.slow_worker)
    stored_games: LRUCache[tuple[str, float], bytes] = field(
        default_factory=lambda: LRUCache(2 * 2**20, getsizeof=len)
    )
    stopping: bool = False

    async def acquire(self, code: str, run_queue: RunQueue) -> Driver:
        """A table's room, charged to whoever makes it load. Pair with `rooms.release`."""
        if code not in self.rooms:
            await run_queue.wait(self.limits.LOAD_SECONDS)
        return await self.rooms.acquire(code)

    def count(self, refusal: Refusal) -> None:
        if self.metrics:
            self.metrics.count_refusal(refusal.code)


async def _context_of(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


AppContext = Annotated[Context, Depends(_context_of)]


async def _counted_address(context: AppContext, request: Request) -> str:
    address = address_of(request.scope)
    context.limits.count_request(address)
    return address


Address = Annotated[str, Depends(_counted_address)]
"""The client's address. Asking for it counts the request against that address's limit."""


async def _requester(address: Address, request: Request) -> Requester:
    return Requester(address, request.scope["state"][CONNECTION].gone)


ThisRequester = Annotated[Requester, Depends(_requester)]
"""Whoever a worker's job is for. It counts the request, as `Address` does."""
