"""One socket's visit to a table: its hello, then its messages."""

import asyncio
import secrets
from functools import partial
from typing import Literal

import orjson
from starlette.types import Scope

from gofish.api.context import Context
from gofish.api.limits import CHARGED, address_of, too_long
from gofish.net.websocket import SOCKET, WebSocket
from gofish.protocol import inbound
from gofish.protocol.outbound import problem_of
from gofish.rooms import codes, keys
from gofish.rooms.driver import Driver
from gofish.table import names
from gofish.table.commands import visits
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal


class Session:
    """The socket's `Listener`, and the room's `Viewer`."""

    def __init__(self, context: Context, scope: Scope) -> None:
        self._context = context
        self._socket: WebSocket = scope["extensions"].pop(SOCKET)
        self._address = address_of(scope)
        _, route, typed = scope["path"].rpartition("/ws/")
        self._code = codes.normal_code(typed) if route else ""
        self._driver: Driver | None = None
        self._awaiting: asyncio.TimerHandle | asyncio.Task[None] | None = None
        """The deadline for the hello, and then the search for the table."""
        self._stage: Literal["entering", "in", "gone"] = "entering"
        self._charged: inbound.ClientMessage | None = None
        """To be paid for if it is accepted. The socket passes on no other before its reply."""
        self._hurried_to = 0
        """Each ask pays for one `hurry`, so that a page can skip through a whole game."""
        self.attendee = Attendee(id=f"w{secrets.token_hex(6)}")
        self.run_queue = context.limits.scheduler["socket", self._address]
        self.send = self._socket.send

    def start(self) -> None:
        try:
            self._context.limits.add_socket(self._address)
        except Refusal as refusal:
            self.close(refusal)
            return
        too_late = partial(self.close, Refusal("bad_message", "No hello came in time."))
        seconds = self._context.settings.hello_seconds
        self._awaiting = asyncio.get_running_loop().call_later(seconds, too_late)
        self._socket.listen(self, self.run_queue)

    def on_message(self, message: str | None) -> None:
        try:
            command = self._parse(message)
            if not self._driver:
                self._hello(command)
                return
            if command.type == "hello":
                raise Refusal("bad_message", "Send hello once, first.")
            if command.type in CHARGED:
                self._context.limits.allow_command(self._address, self.attendee, command)
                self._charged = command
            elif command.type == "hurry" and self._hurried_to < self._driver.asks_played:
                self._hurried_to += 1
                self._context.limits.excuse_message(self.attendee.id)
            self._driver.handle(self, command)
        except Refusal as refusal:
            self._refuse(refusal)
            self._socket.proceed()

    def on_close(self) -> None:
        if self._stage == "in":
            self._context.limits.stand_up(self._address, self._code)
        self._stage = "gone"
        if self._awaiting:
            self._awaiting.cancel()
            self._awaiting = None
        if self._driver:
            self._driver.handle(self, visits.Exit())
            self._context.rooms.release(self._driver)
        self._context.limits.drop_socket(self._address)

    def reply(self, outcome: object) -> None:
        command, self._charged = self._charged, None
        if self._stage == "gone":
            return
        if isinstance(outcome, Refusal) and self._stage == "entering":
            self._turn_away(outcome)
            return
        if isinstance(outcome, Refusal):
            self._refuse(outcome)
        elif outcome:
            self.send(orjson.dumps(outcome))
        elif command:
            self._context.limits.count_command(self._address, command)
        elif self._stage == "entering":
            self._stage = "in"
            self._context.limits.sit_down(self._address, self._code)
        self._socket.proceed()

    def close(self, refusal: Refusal | None) -> None:
        if refusal:
            self._refuse(refusal)
        self._socket.close()

    def _parse(self, text: str | None) -> inbound.ClientMessage:
        settings = self._context.settings
        self._context.limits.count_message(self.attendee.id)
        if text is None:
            raise Refusal("bad_message", "Send JSON in text frames.")
        if not self._context.limits.fits(text, settings.max_message_bytes):
            raise Refusal(
                "bad_message", too_long("A message", settings.max_message_bytes, settings)
            )
        return inbound.parse(text, settings.max_json_depth)

    def _hello(self, hello: inbound.ClientMessage) -> None:
        if not isinstance(hello, inbound.Hello):
            raise Refusal("bad_message", "Send hello first.")
        name = names.checked(hello.name, self._context.settings.max_name_length)
        # Only a watcher's is needed, and presence is shared through the store.
        self.attendee.name = name if hello.token is None else ""
        self.attendee.token_hash = None if hello.token is None else keys.hash_token(hello.token)
        self.attendee.device = hello.device and keys.hash_device(hello.device)
        assert self._awaiting
        self._awaiting.cancel()
        self._awaiting = asyncio.create_task(self._enter())

    async def _enter(self) -> None:
        limits = self._context.limits
        try:
            if not self.attendee.token_hash:
                limits.allow_guess(self._address, self._code)
            await self.run_queue.wait(limits.REQUEST_SECONDS)
            self._driver = driver = await self._context.acquire(self._code, self.run_queue)
        except Refusal as refusal:
            self._turn_away(refusal)
        except Exception:
            self.close(None)
            raise
        else:
            self._hurried_to = driver.asks_played
            self.run_queue.run(driver.handle, self, visits.Enter())
        self._awaiting = None

    def _turn_away(self, refusal: Refusal) -> None:
        self.close(self._context.limits.count_if_wrong_guess(self._address, refusal))

    def _refuse(self, refusal: Refusal) -> None:
        self._context.count(refusal)
        self.send(orjson.dumps({"type": "error", **problem_of(refusal)}))
