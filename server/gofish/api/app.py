"""Puts the application together."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send

from gofish.api import classes, daily, errors, health, qr, replays, tables, tickets
from gofish.api.context import Context
from gofish.api.limits import Limits
from gofish.api.middleware import Middleware
from gofish.api.proxies import ProxyHeaders
from gofish.api.readiness import Readiness
from gofish.api.session import Session
from gofish.assets import pages
from gofish.assets.files import Assets, client_folder
from gofish.config.settings import Settings
from gofish.process.backup_schedule import back_up_forever
from gofish.process.metrics import Metrics
from gofish.rooms.registry import Registry
from gofish.rooms.services import Services
from gofish.store.contract import Bus, Store

_CLOSING_SECONDS = 1.5


def create_context(settings: Settings, store: Store, bus: Bus | None) -> Context:
    metrics = Metrics() if settings.metrics else None
    rooms = Registry(Services(settings, store, metrics, bus))
    context = Context(
        settings, rooms, Limits(settings), Assets(client_folder()), metrics, Readiness(store)
    )
    if metrics:
        metrics.tables.set_function(lambda: len(rooms))
        metrics.stalled_tables.set_function(rooms.count_stalled)
        metrics.missing_replicas.set_function(lambda: bus.missing_replicas if bus else 0)
        metrics.sockets.set_function(lambda: context.limits.sockets)
    return context


def create_app(context: Context, on_start: Callable[[], None]) -> ASGIApp:
    http = Middleware(_http_app(context, on_start), context)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            Session(context, scope).start()
        else:
            await http(scope, receive, send)

    return ProxyHeaders(app, context.settings)


def _http_app(context: Context, on_start: Callable[[], None]) -> FastAPI:
    rooms, supervisor, services = context.rooms, context.supervisor, context.rooms.services

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        supervisor.start("expiry", rooms.sweep_forever)
        supervisor.start("clock", partial(services.clock.run, rooms.wake))
        if context.metrics:
            supervisor.start("metrics", context.metrics.watch_event_loop)
        if services.bus:
            supervisor.start("bus", services.bus.run)
        if context.settings.backup_folder:
            supervisor.start("backup", partial(back_up_forever, context.settings, context.metrics))
        on_start()
        yield
        supervisor.stop()
        rooms.close()
        # All that anyone has seen is stored already, so a hung store need not delay the exit.
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                if services.bus:
                    await services.bus.resign()
                await services.store.close()

    root_path = context.settings.root_path
    app = FastAPI(
        title="Go Fish",
        version=version("gofish"),
        lifespan=lifespan,
        # The interactive docs load scripts from a CDN, and redirects would lose a proxy's path.
        openapi_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        # With this, a proxy may pass its sub-path on or strip it.
        root_path=root_path,
        servers=[{"url": root_path}] if root_path else None,
    )
    app.state.context = context
    for router in (
        tables.router,
        tickets.router,
        classes.router,
        qr.router,
        daily.router,
        replays.router,
        health.router,
    ):
        app.include_router(router)
    pages.install(app, context.settings, context.assets)
    errors.install(app, context)
    return app
