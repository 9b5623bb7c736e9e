"""What every route of one running server needs."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request

from gofish.api.limits import Limits, address_of
from gofish.api.readiness import Readiness
from gofish.api.worker import Workshop
from gofish.assets.files import Assets
from gofish.config.settings import Settings
from gofish.net.scheduler import Lane
from gofish.process.metrics import Metrics
from gofish.process.supervisor import Chores
from gofish.rooms.driver import Driver
from gofish.rooms.registry import Registry
from gofish.table.refusal import Refusal


@dataclass
class Site:
    settings: Settings
    rooms: Registry
    limits: Limits
    assets: Assets
    metrics: Metrics | None
    readiness: Readiness
    chores: Chores = field(default_factory=Chores)
    workshop: Workshop = field(default_factory=Workshop)
    stopping: bool = False

    async def acquire(self, code: str, lane: Lane) -> Driver:
        """A table's room, charged to whoever makes it load. Pair with `rooms.release`."""
        if code not in self.rooms:
            await lane.wait(self.limits.LOAD_SECONDS)
        return await self.rooms.acquire(code)

    def count(self, refusal: Refusal) -> None:
        if self.metrics:
            self.metrics.count_refusal(refusal.code)


async def _site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


ThisSite = Annotated[Site, Depends(_site_of)]


async def _counted_address(site: ThisSite, request: Request) -> str:
    address = address_of(request.scope)
    site.limits.count_request(address)
    return address


Address = Annotated[str, Depends(_counted_address)]
"""The client's address. Asking for it counts the request against that address's limit."""
