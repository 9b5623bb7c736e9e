"""The HTTP routes for tables."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Response

from gofish.api import qr
from gofish.api.context import Address, AppContext, Context, ThisRequester
from gofish.api.errors import REFUSALS
from gofish.protocol import queries
from gofish.protocol.inbound import (
    SECRET,
    Guest,
    Holder,
    Move,
    NewClaim,
    NewTable,
    PassWanted,
    SiteAddress,
)
from gofish.protocol.outbound import Glance, Invitation, Pass, Ticket
from gofish.rooms import codes, keys, passes
from gofish.rooms.driver import Driver
from gofish.rooms.requests import KeyedRequest
from gofish.table import names
from gofish.table.commands import seating
from gofish.table.commands.base import Change, Form
from gofish.table.commands.devices import ClaimPlace, UsePass
from gofish.table.commands.visits import Knock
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

    def keyed(self, *request: object) -> KeyedRequest | None:
        services = self._context.rooms.services
        return KeyedRequest(self.token_hash, request, services) if self._has_key else None

    async def ticket(self, driver: Driver, command: Change, form: Form) -> Ticket:
        """Send the command that gives this token a place, unless that was done before."""
        keyed = self.keyed(driver.code, type(form).__name__, form.model_dump())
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

router = APIRouter(prefix="/api/tables", responses=REFUSALS)


@asynccontextmanager
async def _room(
    context: Context, address: str, code: str, *, with_token: bool = False
) -> AsyncIterator[Driver]:
    with context.limits.guessing(address, code, with_token=with_token):
        driver = await context.acquire(code, context.limits.scheduler["http", address])
        try:
            yield driver
        finally:
            context.rooms.release(driver)


@router.post("", status_code=201)
async def open_table(
    context: AppContext, address: Address, new: Newcomer, form: NewTable | None = None
) -> Ticket:
    """Open a table as its host, in seat 0 or with no seat."""
    form = form or NewTable()
    context.limits.check_passphrase(address, form.passphrase)
    context.limits.count_table(address)
    if form.pack.words:
        context.limits.allow_change(address)
    opened = seating.open_table(
        form.mode,
        form.options(),
        new.token_hash,
        name=names.checked(form.name, context.settings.max_name_length),
        face=form.face,
        device=new.device,
        sits=form.sit,
    )
    context.limits.count_words(address, form.pack.words)
    # A page tries first without the passphrase, so that is no part of the request.
    if keyed := new.keyed(form.model_dump(exclude={"passphrase"})):
        await keyed.remember()
    code = await context.rooms.open(opened, may_repeat=keyed is not None)
    return {"code": code, "seat": opened.host.seat, "token": new.token}


@router.get("/{code}")
async def describe_table(
    context: AppContext, address: Address, code: Code, device: ThisDevice
) -> Invitation:
    """What a guest needs to know before sitting down."""
    async with _room(context, address, code) as driver:
        return await driver.call(queries.Describe(code=code), Attendee(device=device))


@router.post("/{code}/glance")
async def glance_at_table(
    context: AppContext, address: Address, code: Code, form: Holder
) -> Glance:
    """Who is there and whose turn it is. Nobody at the table notices."""
    async with _room(context, address, code, with_token=True) as driver:
        return await driver.call(queries.Look(code=code), Attendee("", keys.hash_token(form.token)))


@router.post("/{code}/seats", status_code=201)
async def take_seat(
    context: AppContext, address: Address, code: Code, new: Newcomer, form: Guest | None = None
) -> Ticket:
    """Sit down now, or at the next deal if the table is past its lobby."""
    guest = form or Guest()
    async with _room(context, address, code) as driver:
        join = seating.Join(token_hash=new.token_hash, name=guest.name, face=guest.face)
        return await new.ticket(driver, join, guest)


@router.post("/{code}/claims", status_code=201)
async def claim_seat(
    context: AppContext, address: Address, code: Code, new: Newcomer, form: NewClaim
) -> Ticket:
    """Ask for a person's place. The token watches until the host or that player approves."""
    async with _room(context, address, code) as driver:
        context.limits.count_claim(address, code)
        claim = ClaimPlace(token_hash=new.token_hash, **form.model_dump())
        return await new.ticket(driver, claim, form)


@router.post("/{code}/knocks", status_code=204)
async def knock(context: AppContext, address: Address, code: Code, device: ThisDevice) -> None:
    """Tell the host of a locked table that someone is waiting. It says nothing of who."""
    async with _room(context, address, code) as driver:
        if context.limits.may_knock(code):
            await driver.call(Knock(), Attendee(device=device))


@router.post("/{code}/passes", status_code=201)
async def make_pass(
    context: AppContext, address: Address, requester: ThisRequester, code: Code, form: PassWanted
) -> Pass:
    """A short-lived link that takes this token's place to another device, once."""
    token_hash = keys.hash_token(form.token)
    async with _room(context, address, code, with_token=True) as driver:
        await driver.call(queries.MayMove(), Attendee("", token_hash))
    secret = await passes.issue(code, token_hash, context.rooms.services)
    # After the #, so that neither a proxy's log nor a chat app's preview sees it.
    link = f"{_invite(context, form.base, code)}#pass={secret}"
    rows = await qr.rows(context.quick_worker, requester, link)
    return {"link": link, "seconds": passes.SECONDS, "qr": rows}


@router.post("/{code}/moves", status_code=201)
async def use_pass(
    context: AppContext, address: Address, code: Code, new: Newcomer, form: Move
) -> Ticket:
    """Take the place that a pass stands for. Its old token is revoked."""
    async with _room(context, address, code, with_token=True) as driver:
        old = await passes.token_hash_of(code, form.pass_, context.rooms.services)
        use = UsePass(token_hash=new.token_hash, old_token_hash=old)
        return await new.ticket(driver, use, form)


@router.get("/{code}/qr.svg", response_class=Response)
async def invite_qr(
    context: AppContext,
    address: Address,
    requester: ThisRequester,
    code: Code,
    base: Annotated[SiteAddress, Query()],
) -> Response:
    """The invite link as a QR code. `base` is the site's address, unless one is configured."""
    async with _room(context, address, code):
        link = _invite(context, base, code)
    return Response(await qr.svg(context, requester, link), media_type="image/svg+xml")


def _invite(context: Context, base: str, code: str) -> str:
    return f"{context.settings.public_url or base}t/{code}"
