"""What the routes of tables and classes share: finding a room, and making a ticket for it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import Depends, Header

from gofish.api.context import Address, AppContext, Context
from gofish.protocol import queries
from gofish.protocol.inbound import (
    SECRET,
    NewClass,
    NewTable,
)
from gofish.protocol.outbound import Ticket
from gofish.rooms import codes, keys
from gofish.rooms.driver import Driver
from gofish.rooms.repository import Opening
from gofish.rooms.requests import KeyedRequest
from gofish.table.commands.base import Change, Form
from gofish.table.presence import Attendee
from gofish.table.records import Device


async def _normal_code(code: str) -> str:
    return codes.normal_code(code)


Code = Annotated[str, Depends(_normal_code)]

RequestKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        pattern=SECRET,
        description="A random secret. A repeat with the same one gets the same ticket.",
    ),
]

DeviceSecret = Annotated[
    str | None,
    Header(
        alias="Gofish-Device",
        pattern=SECRET,
        description="A random secret that this browser keeps, by which a table knows it again.",
    ),
]


async def _device(secret: DeviceSecret = None) -> Device | None:
    return secret and keys.hash_device(secret)


ThisDevice = Annotated[Device | None, Depends(_device)]


class _Newcomer:
    """Whoever a ticket is being made for."""

    def __init__(self, context: Context, address: str, key: str | None, device: Device | None):
        self.token = keys.new_token(key)
        self.token_hash = keys.hash_token(self.token)
        self.device = device
        self._has_key = key is not None
        self._context = context
        self._address = address

    def _keyed(self, *request: object) -> KeyedRequest | None:
        services = self._context.rooms.services
        return KeyedRequest(self.token_hash, request, services) if self._has_key else None

    def allow_opening(self, form: NewTable | NewClass) -> None:
        limits = self._context.limits
        limits.check_passphrase(self._address, form.passphrase)
        limits.count_table(self._address)
        if form.pack.words:
            limits.allow_change(self._address)

    async def open(self, opened: Opening, form: NewTable | NewClass) -> str:
        """Returns the new code."""
        self._context.limits.count_words(self._address, form.pack.words)
        # A page tries first without the passphrase, so that is no part of the request.
        if keyed := self._keyed(form.model_dump(exclude={"passphrase"}, exclude_defaults=True)):
            await keyed.remember()
        return await self._context.rooms.open(opened, may_repeat=keyed is not None)

    async def ticket(self, driver: Driver, command: Change, form: Form) -> Ticket:
        """Send the command that gives this token a place, unless that was done before."""
        keyed = self._keyed(
            driver.code, type(form).__name__, form.model_dump(exclude_defaults=True)
        )
        if not (keyed and await keyed.was_done()):
            self._context.limits.allow_change(self._address)
            await driver.call(command, Attendee(device=self.device))
            self._context.limits.count_change(self._address)
            if keyed:
                await keyed.remember()
        glance = await driver.call(queries.Look(code=driver.code), Attendee("", self.token_hash))
        return {"code": driver.code, "seat": glance["you"], "token": self.token}


async def _newcomer(
    context: AppContext, address: Address, device: ThisDevice, key: RequestKey = None
) -> _Newcomer:
    return _Newcomer(context, address, key, device)


Newcomer = Annotated[_Newcomer, Depends(_newcomer)]


@asynccontextmanager
async def room_of(
    context: Context, address: str, code: str, *, with_token: bool = False
) -> AsyncIterator[Driver]:
    with context.limits.guessing(address, code, with_token=with_token):
        driver = await context.acquire(code, context.limits.scheduler["http", address])
        try:
            yield driver
        finally:
            context.rooms.release(driver)
