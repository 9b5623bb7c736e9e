"""The HTTP route for what Expert makes of a daily deal."""

from functools import partial

import orjson
from fastapi import APIRouter, Response

from gofish.api.context import AppContext, ThisRequester
from gofish.api.errors import REFUSALS
from gofish.protocol.inbound import Day
from gofish.protocol.outbound import Par
from gofish.table.daily import expert_game

router = APIRouter(prefix="/api/daily", responses=REFUSALS)


@router.get("/{date}", response_model=Par)
async def expert_result(context: AppContext, requester: ThisRequester, date: Day) -> Response:
    """Each seat's books, with Expert in the player's seat. It names no card."""
    answer = await context.slow_worker.make(requester, ("daily", date), partial(_par, date))
    return Response(answer, media_type="application/json")


def _par(date: str) -> bytes:
    par: Par = {"daily": date, "books": [*map(len, expert_game(date).books)]}
    return orjson.dumps(par)
