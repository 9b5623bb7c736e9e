"""Keeps a browser's tables and tokens in cookies, since Safari erases what scripts have stored.

Safari does that after a week without a visit, but spares a cookie that the server has set.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from gofish.api.admission import Code
from gofish.api.context import Address, AppContext, Context
from gofish.api.errors import REFUSALS
from gofish.config.settings import DAY
from gofish.protocol.inbound import MOST_TABLES, MOST_TOKENS, TABLE_CODE, TableCodes, Tokens
from gofish.protocol.outbound import HeldTables, HeldTicket, HeldTickets
from gofish.protocol.queries import Look
from gofish.rooms import keys
from gofish.table.presence import Attendee
from gofish.table.refusal import ErrorCode, Refusal

_TICKETS = "gofish_tickets"
_TABLES = "gofish_tables"
# Scripts can read this one, so the first screen of a browser that has no tables asks for none.
_HAS_TABLES = "gofish_has_tables"
_FORMAT = "1"
# The longest that browsers allow. A table may outlive any one player's last visit.
_KEPT_SECONDS = 400 * DAY

router = APIRouter(prefix="/api", responses=REFUSALS)


class _Cookies:
    """The browser's cookies, each a version and then a list."""

    def __init__(self, request: Request, response: Response) -> None:
        self._request, self._response = request, response

    def read(self, name: str) -> list[str]:
        version, *items = self._request.cookies.get(name, "").split(".")
        return items if version == _FORMAT else []

    def write(self, name: str, items: list[str], *, for_scripts: bool = False) -> None:
        """An empty list deletes the cookie."""
        if items or self.read(name):
            self._response.set_cookie(
                name,
                ".".join([_FORMAT, *items]),
                max_age=_KEPT_SECONDS if items else 0,
                # With none, it goes only to the routes beside this one, under any proxy's path.
                path="/" if for_scripts else None,
                secure=self._request.url.scheme == "https",
                httponly=not for_scripts,
                samesite="lax" if for_scripts else "strict",
            )


async def _cookies(request: Request, response: Response) -> _Cookies:
    return _Cookies(request, response)


Cookies = Annotated[_Cookies, Depends(_cookies)]


@router.post("/device/tables")
async def keep_tables(_: Address, form: TableCodes, cookies: Cookies) -> HeldTables:
    """Put these codes first in the browser's list of its tables and classes. Returns the list."""
    kept = [code for code in cookies.read(_TABLES) if re.fullmatch(TABLE_CODE, code)]
    wanted = [code for code in dict.fromkeys([*form.codes, *kept]) if code not in form.forget]
    codes = wanted[:MOST_TABLES]
    cookies.write(_TABLES, codes)
    cookies.write(_HAS_TABLES, ["yes"] if codes else [], for_scripts=True)
    return {"codes": codes}


@router.post("/tables/{code}/tickets")
async def keep_tickets(
    context: AppContext,
    address: Address,
    code: Code,
    form: Tokens,
    cookies: Cookies,
) -> HeldTickets:
    """Add these tokens to the browser's cookie for this table. Returns all that are still good."""
    tokens = list(dict.fromkeys([*form.tokens, *cookies.read(_TICKETS)]))
    tickets = await _good_tickets(context, address, code, tokens[: 2 * MOST_TOKENS])
    cookies.write(_TICKETS, [ticket["token"] for ticket in tickets])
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
