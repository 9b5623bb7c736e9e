"""Runs the server as a process: binds the port, opens the store, says where to play."""

import os
import signal
import sys
import threading
from contextlib import suppress
from functools import partial
from types import FrameType
from typing import Any

import segno
import uvicorn

from gofish.api.app import create_app, create_context
from gofish.api.limits import network_of
from gofish.config.settings import Settings, WrongSetting
from gofish.net.heartbeat import Heartbeat
from gofish.net.http import HttpConnection
from gofish.net.scheduler import RunQueue
from gofish.net.websocket import WebSocket
from gofish.net.write_queue import WriteQueue
from gofish.process import gc_tuning, lan, listen
from gofish.store.contract import Bus, Store
from gofish.store.sqlite.store import SqliteStore

_SHUTDOWN_SECONDS = 2
_EXIT_SECONDS = 4.5


def serve(settings: Settings) -> None:
    listen.allow_many_sockets()
    host = "0.0.0.0" if settings.lan else settings.host
    listeners = listen.listen(host, settings.port)
    port = listeners[0].getsockname()[1]
    lan_urls = [_url(address, port) for address in lan.addresses()] if settings.lan else []
    if lan_urls and not settings.public_url:
        # The host may be on localhost, but the invites must work from a phone.
        settings = settings.model_copy(update={"public_url": lan_urls[0]})
    context = create_context(settings, *_open_store(settings))

    def on_start() -> None:
        # In place of uvicorn's handlers, which raise the signal again and so exit with a failure.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        gc_tuning.tune()
        _announce(_url(host, port), lan_urls if settings.lan else None)

    def stop(number: int, frame: FrameType | None) -> None:
        server.force_exit = server.should_exit
        context.stopping = server.should_exit = True
        _exit_regardless_after(_EXIT_SECONDS)

    def run_queue_of(peer: str) -> RunQueue:
        return context.limits.scheduler["http", network_of(peer)]

    # uvicorn only calls these, to make a protocol for each connection.
    http: Any = partial(HttpConnection, settings, context.limits, run_queue_of)
    websocket: Any = partial(WebSocket, settings, WriteQueue(), Heartbeat(settings.ping_seconds))
    config = uvicorn.Config(
        create_app(context, on_start),
        http=http,
        ws=websocket,
        # HttpConnection has the real limit.
        h11_max_incomplete_event_size=sys.maxsize,
        # The application reads them itself.
        proxy_headers=False,
        timeout_keep_alive=settings.keep_alive_seconds,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        log_config=None,
        access_log=False,
        server_header=False,
    )
    server = uvicorn.Server(config)
    server.run(listeners)


def _open_store(settings: Settings) -> tuple[Store, Bus | None]:
    if settings.sqlite_path:
        return SqliteStore(settings.sqlite_path, settings.sqlite_sync, settings.backup_folder), None
    try:
        from gofish.store.redis.connect import open_redis
    except ModuleNotFoundError:
        raise WrongSetting("--store: Redis needs the redis extra: pip install '.[redis]'") from None
    return open_redis(settings.store)


def _url(host: str, port: int) -> str:
    host = "127.0.0.1" if host in ("0.0.0.0", "") else "::1" if host == "::" else host
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _announce(url: str, lan_urls: list[str] | None) -> None:
    print(f"Go Fish is at {url}  (Ctrl+C stops it)")
    if lan_urls:
        print(f"On your home network: {'  or  '.join(lan_urls)}")
        with suppress(UnicodeEncodeError):
            segno.make_qr(lan_urls[0]).terminal(compact=True)
    elif lan_urls is not None:
        print("This machine is on no network, so only it can reach the game.")
    sys.stdout.flush()


def _exit_regardless_after(seconds: float) -> None:
    """All that anyone has seen is stored, so nothing that hangs is worth waiting for."""
    deadline = threading.Timer(seconds, os._exit, [0])
    deadline.daemon = True
    deadline.start()
