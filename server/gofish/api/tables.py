"""The HTTP routes for tables."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from gofish.api import qr
from gofish.api.admission import Code, Newcomer, ThisDevice, room_of
from gofish.api.context import Address, AppContext, Context, ThisRequester
from gofish.api.errors import REFUSALS
from gofish.protocol import queries
from gofish.protocol.inbound import (
    Guest,
    Holder,
    Move,
    NewClaim,
    NewTable,
    PassWanted,
    SiteAddress,
)
from gofish.protocol.outbound import Glance, Invitation, Pass, Ticket
from gofish.rooms import keys, passes
from gofish.rooms.class_room import class_code
from gofish.table import names
from gofish.table.commands import seating
from gofish.table.commands.devices import ClaimPlace, UsePass
from gofish.table.commands.visits import Knock
from gofish.table.presence import Attendee

router = APIRouter(prefix="/api/tables", responses=REFUSALS)


@router.post("", status_code=201)
async def open_table(
    context: AppContext, address: Address, new: Newcomer, form: NewTable | None = None
) -> Ticket:
    """Open a table as its host, in seat 0 or with no seat."""
    form = form or NewTable()
    new.allow_opening(form)
    opened = seating.open_table(
        form.mode,
        form.options(),
        new.token_hash,
        name=names.checked(form.name, context.settings.max_name_length),
        face=form.face,
        device=new.device,
        sits=form.sit,
    )
    code = await new.open(opened, form)
    return {"code": code, "seat": opened.host.seat, "token": new.token}


@router.get("/{code}")
async def describe_table(
    context: AppContext, address: Address, code: Code, device: ThisDevice
) -> Invitation:
    """What a guest needs to know before sitting down."""
    async with room_of(context, address, code) as driver:
        return await driver.call(queries.Describe(code=code), Attendee(device=device))


@router.post("/{code}/glance")
async def glance_at_table(
    context: AppContext, address: Address, code: Code, form: Holder
) -> Glance:
    """Who is there and whose turn it is. Nobody at the table notices."""
    async with room_of(context, address, code, with_token=True) as driver:
        return await driver.call(queries.Look(code=code), Attendee("", keys.hash_token(form.token)))


@router.post("/{code}/seats", status_code=201)
async def take_seat(
    context: AppContext, address: Address, code: Code, new: Newcomer, form: Guest | None = None
) -> Ticket:
    """Sit down now, or at the next deal if the table is past its lobby."""
    guest = form or Guest()
    async with room_of(context, address, code) as driver:
        if context.rooms.reconciler_of(driver):
            raise class_code()
        join = seating.Join(token_hash=new.token_hash, name=guest.name, face=guest.face)
        return await new.ticket(driver, join, guest)


@router.post("/{code}/claims", status_code=201)
async def claim_seat(
    context: AppContext, address: Address, code: Code, new: Newcomer, form: NewClaim
) -> Ticket:
    """Ask for a person's place. The token watches until the host or that player approves."""
    async with room_of(context, address, code) as driver:
        context.limits.count_claim(address, code)
        claim = ClaimPlace(token_hash=new.token_hash, **form.model_dump())
        return await new.ticket(driver, claim, form)


@router.post("/{code}/knocks", status_code=204)
async def knock(context: AppContext, address: Address, code: Code, device: ThisDevice) -> None:
    """Tell the host of a locked table that someone is waiting. It says nothing of who."""
    async with room_of(context, address, code) as driver:
        if context.limits.may_knock(code):
            await driver.call(Knock(), Attendee(device=device))


@router.post("/{code}/passes", status_code=201)
async def make_pass(
    context: AppContext, address: Address, requester: ThisRequester, code: Code, form: PassWanted
) -> Pass:
    """A short-lived link that takes this token's place to another device, once."""
    token_hash = keys.hash_token(form.token)
    async with room_of(context, address, code, with_token=True) as driver:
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
    async with room_of(context, address, code, with_token=True) as driver:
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
    async with room_of(context, address, code):
        link = _invite(context, base, code)
    return Response(await qr.svg(context, requester, link), media_type="image/svg+xml")


def _invite(context: Context, base: str, code: str) -> str:
    return f"{context.settings.public_url or base}t/{code}"
