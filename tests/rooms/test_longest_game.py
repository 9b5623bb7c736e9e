"""A game that is dragged out is called off, and is then a finished game like any other."""

import pytest

from gofish.replay import file, verify
from gofish.replay.finished import Finished
from gofish.replay.review import review_of
from gofish.table import codec, timers
from gofish.table.snapshot import Snapshot
from gofish.table.state import Table


async def test_a_game_at_its_limit_of_asks_ends_as_a_stalemate(club, monkeypatch):
    for module in (timers, file):
        monkeypatch.setattr(module, "MOST_ASKS", 5)
    ana, ben = await club.open("Ana", "Ben")
    await club.finish([ana, ben])
    assert (ben.view["move"], ben.view["result"]["reason"]) == (5, "stalemate")
    result = club.table.game.result
    assert Table(codec.Decoder(Snapshot)(codec.encode(club.table)), now=0).game.result == result
    await club.load()
    assert (await club.connect("Ben")).view["result"] == ben.view["result"]
    replay = Finished.at(club.table).replay()
    verify.verify(replay)
    assert review_of(replay)["steps"][-1]["events"][-1] == result
    replay["asks"].pop()
    with pytest.raises(verify.BadReplay, match="not over"):
        verify.verify(replay)
