"""The HTTP routes for finished games."""

from collections.abc import Callable
from contextlib import suppress

import orjson
from fastapi import APIRouter, Response

from gofish.api.context import AppContext, Context, ThisRequester
from gofish.api.errors import REFUSALS
from gofish.api.worker import Requester, Worker
from gofish.replay.file import Replay
from gofish.replay.review import Review, review_of
from gofish.rooms import archive

_FRESH_SECONDS = 60

router = APIRouter(prefix="/api/replays", responses=REFUSALS)


@router.get("/{game}", response_model=Replay)
async def download_replay(context: AppContext, requester: ThisRequester, game: str) -> Response:
    """The file that `gofish verify` checks."""
    response = await _worked_out(context, context.quick_worker, requester, game, _as_it_is)
    response.headers["content-disposition"] = f'attachment; filename="gofish-{game}.json"'
    return response


@router.get("/{game}/review", response_model=Review)
async def review_game(context: AppContext, requester: ThisRequester, game: str) -> Response:
    """Each step with all hands face up, and what each asker could know."""
    return await _worked_out(context, context.slow_worker, requester, game, review_of)


def _as_it_is(replay: Replay) -> Replay:
    return replay


async def _worked_out(
    context: Context,
    worker: Worker,
    requester: Requester,
    game: str,
    work: Callable[[Replay], object],
) -> Response:
    stored = await _load(context, game)
    answer = await worker.make(
        requester, (game, work), lambda: orjson.dumps(work(archive.replay_of(stored)))
    )
    # Answers that were waiting for one job would otherwise all go out together.
    await context.limits.scheduler["http", requester.address].wait(context.limits.REQUEST_SECONDS)
    return Response(answer, media_type="application/json")


async def _load(context: Context, game: str) -> bytes:
    services = context.rooms.services
    # The store is asked again now and then, since only it knows when the game has expired.
    period = services.clock.now() // min(_FRESH_SECONDS, context.settings.result_expiry_seconds / 4)
    if (stored := context.stored_games.get((game, period))) is None:
        stored = await archive.load(game, services)
        # One that is larger than the whole cache is not kept.
        with suppress(ValueError):
            context.stored_games[game, period] = stored
    return stored
