"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from urllib.parse import urlsplit

from fastapi import FastAPI
from starlette.routing import WebSocketRoute

from gofish.metrics import Metrics
from gofish.rooms.registry import Registry
from gofish.rooms.services import Services
from gofish.settings import Settings
from gofish.store.contract import Bus, Store
from gofish.web import api, errors, operations, pages, replays, socket
from gofish.web.assets import Assets, client_folder
from gofish.web.guard import Guard
from gofish.web.limits import Limits
from gofish.web.site import Site

_CLOSING_SECONDS = 1.5


def create_app(settings: Settings, store: Store, bus: Bus | None) -> FastAPI:
    metrics = Metrics() if settings.metrics else None
    rooms = Registry(Services(settings, store, metrics, bus))
    site = Site(settings, rooms, Limits(settings), Assets(client_folder()), metrics)
    if metrics:
        metrics.tables.set_function(lambda: len(rooms))
        metrics.sockets.set_function(lambda: site.limits.sockets)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        chores = [asyncio.create_task(rooms.sweep_forever())]
        if metrics:
            chores.append(asyncio.create_task(metrics.watch_event_loop()))
        if bus:
            chores.append(asyncio.create_task(bus.run()))
        yield
        for chore in chores:
            chore.cancel()
        # All that anyone has seen is stored already, so a hung store need not delay the exit.
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await rooms.close()
                if bus:
                    await bus.resign()
                await store.close()

    app = FastAPI(
        title="Go Fish",
        version=version("gofish"),
        lifespan=lifespan,
        # The interactive docs load scripts from a CDN, and redirects would lose a proxy's path.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        # With this, a proxy may pass its sub-path on or strip it.
        root_path=urlsplit(settings.public_url).path.rstrip("/"),
    )
    app.state.site = site
    app.router.routes.append(WebSocketRoute("/ws/{code}", socket.Endpoint(site)))
    for router in (api.router, replays.router, operations.router, pages.router):
        app.include_router(router)
    errors.install(app, site)
    app.add_middleware(Guard, site=site)
    return app
