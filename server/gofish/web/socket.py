"""One WebSocket: its hello, then its messages."""

import asyncio
import secrets
from contextlib import AsyncExitStack, suppress

from starlette.types import Message, Receive, Scope, Send

from gofish.protocol import inbound
from gofish.rooms import keys
from gofish.rooms.viewer import Viewer
from gofish.table.names import tidy
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from gofish.web.limits import address_of
from gofish.web.site import Site
from gofish.web.transports import WIRE

# Closing waits for the peer to read what is queued, which some never do.
_GOODBYE_SECONDS = 2
# Reading stops meanwhile, so TCP itself slows a sender of nothing but bad messages.
_SECONDS_AFTER_REFUSAL = 0.001


class _Disconnected(Exception):
    pass


class Connection:
    def __init__(self, site: Site, scope: Scope, receive: Receive, send: Send) -> None:
        self._site = site
        self._receive = receive
        self._send = send
        self._address = address_of(scope)
        _, route, typed = scope["path"].rpartition("/ws/")
        self._code = keys.normal_code(typed) if route else ""
        attendee = Attendee(id=f"w{secrets.token_hex(6)}", token_hash=None)
        self._viewer = Viewer(attendee, scope["extensions"].pop(WIRE))

    async def run(self) -> None:
        await self._receive()
        # uvicorn raises OSError once the peer is gone, and RuntimeError once it has closed.
        with suppress(OSError):
            await self._send({"type": "websocket.accept"})
            await self._read()
            with suppress(RuntimeError, TimeoutError):
                async with asyncio.timeout(_GOODBYE_SECONDS):
                    await self._send({"type": "websocket.close", "code": 1000})

    async def _read(self) -> None:
        limits, viewer = self._site.limits, self._viewer
        try:
            async with AsyncExitStack() as stack:
                stack.enter_context(limits.socket(self._address))
                await self._hello()
                with limits.guessing(self._address, with_token=bool(viewer.attendee.token_hash)):
                    room = await stack.enter_async_context(self._site.rooms.hold(self._code))
                    stack.callback(room.exit, viewer)
                    await room.enter(viewer)
                while True:
                    try:
                        await room.handle(viewer, self._message_in(await self._receive()))
                    except Refusal as refusal:
                        await self._refuse(refusal)
        except Refusal as refusal:
            self._site.count(refusal)
            viewer.close(refusal)
        except _Disconnected:
            viewer.close()

    async def _hello(self) -> None:
        attendee = self._viewer.attendee
        try:
            async with asyncio.timeout(self._site.settings.hello_seconds):
                while True:
                    try:
                        hello = self._message_in(await self._receive())
                        if not isinstance(hello, inbound.Hello):
                            raise Refusal("bad_message", "Send hello first.")
                        self._site.limits.check_name(hello.name)
                        break
                    except Refusal as refusal:
                        await self._refuse(refusal)
        except TimeoutError:
            raise Refusal("bad_message", "No hello came in time.") from None
        attendee.name = tidy(hello.name)
        attendee.token_hash = None if hello.token is None else keys.hash_token(hello.token)

    def _message_in(self, frame: Message) -> inbound.ClientMessage:
        if frame["type"] != "websocket.receive" or self._viewer.closed:
            raise _Disconnected
        settings, text = self._site.settings, frame.get("text")
        self._site.limits.count_message(self._viewer.attendee.id)
        if text is None:
            raise Refusal("bad_message", "Send JSON in text frames.")
        if len(text.encode()) > settings.max_message_bytes:
            raise Refusal("bad_message", f"A message may be {settings.max_message_bytes} bytes.")
        return inbound.parse(text, settings.max_json_depth)

    async def _refuse(self, refusal: Refusal) -> None:
        self._site.count(refusal)
        self._viewer.refuse(refusal)
        await asyncio.sleep(_SECONDS_AFTER_REFUSAL)
