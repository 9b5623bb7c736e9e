import asyncio
from functools import partial

from gofish.api.context import Context
from gofish.api.limits import Limits
from gofish.api.replays import review_game
from gofish.api.worker import Requester
from gofish.replay.finished import Finished
from gofish.rooms import archive
from tests.support.tables import Club


async def test_a_kept_review_needs_the_store_only_once_a_minute(tmp_path):
    club = Club(tmp_path / "tables.db")
    await club.finish(await club.open("me", mode="solo"))
    await archive.save(Finished.at(club.table), club.services)
    settings, reads, read = club.services.settings, [], club.store.read
    context = Context(settings, club.rooms, Limits(settings), None, None, None)
    club.store.read = lambda *arguments: reads.append(arguments) or read(*arguments)
    requester = Requester("address", asyncio.Future())
    review = partial(review_game, context, requester, club.table.dealt.game)
    assert (await review()).body == (await review()).body
    assert len(reads) == 1
    await club.clock.advance(60)
    await review()
    assert len(reads) == 2
    await club.close()
