"""Keeps a browser's tokens for a table in a cookie, since Safari erases what scripts have stored.

Safari does that after a week without a visit, but spares a cookie that the server has set.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Cookie, Request, Response

from gofish.api.admission import Code
from gofish.api.context import Address, AppContext, Context
from gofish.api.errors import REFUSALS
from gofish.config.settings import DAY
from gofish.protocol.inbound import MOST_TOKENS, Tokens
from gofish.protocol.outbound import HeldTicket, HeldTickets
from gofish.protocol.queries import Look
from gofish.rooms import keys
from gofish.table.presence import Attendee
from gofish.table.refusal import ErrorCode, Refusal

_COOKIE = "gofish_tickets"
_FORMAT = "1"
# The longest that browsers allow. A table may outlive any one player's last visit.
_KEPT_SECONDS = 400 * DAY

router = APIRouter(prefix="/api/tables", responses=REFUSALS)


@router.post("/{code}/tickets")
async def keep_tickets(
    context: AppContext,
    address: Address,
    code: Code,
    form: Tokens,
    request: Request,
    response: Response,
    cookie: Annotated[str, Cookie(alias=_COOKIE, include_in_schema=False)] = "",
) -> HeldTickets:
    """Add these tokens to the browser's cookie for this table. Returns all that are still good."""
    version, *kept = cookie.split(".")
    tokens = list(dict.fromkeys([*form.tokens, *(kept if version == _FORMAT else [])]))
    tickets = await _good_tickets(context, address, code, tokens[: 2 * MOST_TOKENS])
    if tickets:
        response.set_cookie(
            _COOKIE,
            ".".join([_FORMAT, *(ticket["token"] for ticket in tickets)]),
            max_age=_KEPT_SECONDS,
            # The browser then sends it to this table's routes alone, under any proxy's path.
            path=None,
            secure=request.url.scheme == "https",
            httponly=True,
            samesite="strict",
        )
    return {"tickets": tickets}


async def _good_tickets(
    context: Context, address: str, code: str, tokens: list[str]
) -> list[HeldTicket]:
    """An unknown table has none, like any other, so this tells a guesser of codes nothing."""
    tickets: list[HeldTicket] = []
    if not tokens:
        return tickets
    with _ignoring("no_such_table"):
        driver = await context.acquire(code, context.limits.scheduler["http", address])
        try:
            for token in tokens:
                with _ignoring("bad_token"):
                    seen = await driver.call(Look(code=code), Attendee("", keys.hash_token(token)))
                    tickets.append(
                        {"code": code, "seat": seen["you"], "token": token, "id": seen["me"]}
                    )
        finally:
            context.rooms.release(driver)
    return tickets


@contextmanager
def _ignoring(code: ErrorCode) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code != code:
            raise
