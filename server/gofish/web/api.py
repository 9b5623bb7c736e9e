"""The HTTP routes for tables."""

import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Query, Response

from gofish.protocol import views
from gofish.protocol.inbound import Guest, NewClaim, NewTable
from gofish.protocol.outbound import Invitation, Ticket
from gofish.rooms import keys
from gofish.rooms.room import Room
from gofish.table import seating
from gofish.table.options import Options
from gofish.web.errors import REFUSALS
from gofish.web.site import Address, Site, ThisSite


async def _normal_code(code: str) -> str:
    return keys.normal_code(code)


Code = Annotated[str, Depends(_normal_code)]

router = APIRouter(prefix="/api/tables", responses=REFUSALS)


@asynccontextmanager
async def _room(site: Site, address: str, code: str) -> AsyncIterator[Room]:
    with site.limits.guessing(address):
        async with site.rooms.hold(code) as room:
            yield room


@router.post("", status_code=201)
async def open_table(site: ThisSite, address: Address, form: NewTable | None = None) -> Ticket:
    """Open a table, and sit in seat 0 as its host."""
    form = form or NewTable()
    site.limits.check_passphrase(address, form.passphrase)
    site.limits.check_name(form.name)
    site.limits.count_table(address)
    token = keys.new_token()
    options = form.over(Options())
    opened = seating.open_table(form.mode, options, form.name, form.face, keys.hash_token(token))
    return {"code": await site.rooms.open(opened), "seat": 0, "token": token}


@router.get("/{code}")
async def describe_table(site: ThisSite, address: Address, code: Code) -> Invitation:
    """What a guest needs to know before sitting down."""
    async with _room(site, address, code) as room:
        return views.invitation(code, room.table, room.audience.presence)


@router.post("/{code}/seats", status_code=201)
async def take_seat(
    site: ThisSite, address: Address, code: Code, form: Guest | None = None
) -> Ticket:
    """Sit down now, or at the next deal if the table is past its lobby."""
    guest = form or Guest()
    site.limits.check_name(guest.name)
    token = keys.new_token()
    async with _room(site, address, code) as room:
        joined = await room.change(
            lambda: seating.join(room.table, guest.name, guest.face, keys.hash_token(token))
        )
    return {"code": code, "seat": joined.seat, "token": token}


@router.post("/{code}/claims", status_code=201)
async def claim_seat(site: ThisSite, address: Address, code: Code, form: NewClaim) -> Ticket:
    """Ask for a disconnected player's seat. The token watches until the host approves."""
    token = keys.new_token()
    async with _room(site, address, code) as room:
        presence = room.audience.presence
        await room.change(
            lambda: seating.claim(room.table, presence, form.seat, keys.hash_token(token))
        )
    return {"code": code, "seat": None, "token": token}


@router.get("/{code}/qr.svg", response_class=Response)
async def invite_qr(
    site: ThisSite,
    address: Address,
    code: Code,
    base: Annotated[str, Query(pattern=r"^https?://[!-~]{1,200}/$")],
) -> Response:
    """The invite link as a QR code. `base` is the site's address, unless one is configured."""
    async with _room(site, address, code):
        image = io.BytesIO()
        qr = segno.make_qr(f"{site.settings.public_url or base}t/{code}", error="m")
        qr.save(image, kind="svg", light="white", border=4, omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
