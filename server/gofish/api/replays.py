"""The HTTP routes for finished games."""

from collections.abc import Callable
from functools import partial

import orjson
from fastapi import APIRouter, Response

from gofish.api.context import Address, Site, ThisSite
from gofish.api.errors import REFUSALS
from gofish.replay.file import Replay
from gofish.replay.review import Review, review_of
from gofish.rooms import archive

_FRESH_SECONDS = 60

router = APIRouter(prefix="/api/replays", responses=REFUSALS)


@router.get("/{game}", response_model=Replay)
async def download_replay(site: ThisSite, address: Address, game: str) -> Response:
    """The file that `gofish verify` checks."""
    response = await _worked_out(site, address, game, _as_it_is)
    response.headers["content-disposition"] = f'attachment; filename="gofish-{game}.json"'
    return response


@router.get("/{game}/review", response_model=Review)
async def review_game(site: ThisSite, address: Address, game: str) -> Response:
    """Each step with all hands face up, and what each asker could know."""
    return await _worked_out(site, address, game, review_of)


def _as_it_is(replay: Replay) -> Replay:
    return replay


async def _worked_out(
    site: Site, address: str, game: str, work: Callable[[Replay], object]
) -> Response:
    services = site.rooms.services
    # The store is asked again now and then, since only it knows when the game has expired.
    period = services.clock.now() // min(_FRESH_SECONDS, site.settings.result_expiry_seconds / 4)
    stored = await site.workshop.fetch((game, period), partial(archive.load, game, services))
    answer = await site.workshop.make(
        address, (game, work), lambda: orjson.dumps(work(archive.replay_of(stored)))
    )
    # Answers that were waiting for one job would otherwise all go out together.
    await site.limits.lanes["http", address].wait(site.limits.REQUEST_SECONDS)
    return Response(answer, media_type="application/json")
