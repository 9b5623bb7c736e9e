"""The HTTP routes for finished games."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response

from gofish.replay.file import Replay
from gofish.replay.review import Review, review_of
from gofish.rooms import archive
from gofish.web.errors import REFUSALS
from gofish.web.site import Address, ThisSite

router = APIRouter(prefix="/api/replays", responses=REFUSALS)


async def _stored(site: ThisSite, address: Address, game: str) -> Replay:
    return await archive.load(game, site.rooms.services)


Stored = Annotated[Replay, Depends(_stored)]


@router.get("/{game}")
async def download_replay(replay: Stored, response: Response) -> Replay:
    """The file that `gofish verify` checks."""
    response.headers["content-disposition"] = f'attachment; filename="gofish-{replay["game"]}.json"'
    return replay


@router.get("/{game}/review")
async def review_game(replay: Stored) -> Review:
    """Each step with all hands face up, and what each asker could know."""
    return review_of(replay)
