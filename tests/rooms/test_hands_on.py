"""Answering and drawing by hand."""

import json

import pytest

from gofish.replay.finished import Finished
from gofish.replay.review import review_of
from gofish.replay.verify import BadReplay, verify
from gofish.table import records
from tests.support.decks import stacked
from tests.support.tables import Club

ANA = "AS 2S 3S 4S 5S 6S 7S"
HIT, MISS = "AH 2H 3H 4H 5H 6H 7H", "8H 2H 3H 4H 5H 6H 7H"
ASK = {"type": "ask", "move": 0, "rank": "A", "target": 1}


async def ask_at(club, bens_hand, **options):
    """Ana has asked Ben for aces, and both play by hand."""
    ana, ben = await club.open("Ana", "Ben", start=False, **options)
    for socket in (ana, ben):
        await socket.say(type="hands_on", value=True)
    deck = list(stacked(ANA, bens_hand))
    await club.store_record(records.Dealt("game", deck, "salt", ["p0", "p1"], 0))
    assert await ana.say(**ASK) is None
    return ana, ben


async def test_until_the_answer_nobody_else_can_tell_a_hit_from_a_miss(tmp_path):
    heard = []
    for hand in (HIT, MISS):
        club = Club(tmp_path / f"{hand}.db")
        ana, _ = await ask_at(club, hand)
        watcher = await club.connect()
        await club.clock.advance(29.9)
        text = json.dumps([ana.messages, watcher.messages, [t.at for t in club.clock.timers]])
        heard.append(text.replace(club.table.seal, ""))
        assert (ana.view["waiting"], ana.view["turn"]) == ({"seat": 1, "for": "answer"}, 0)
        await club.close()
    assert heard[0] == heard[1]


async def test_a_miss_comes_in_three_steps_and_gives_the_card_that_was_picked(club):
    ana, ben = await ask_at(club, MISS)
    pile = list(club.table.game.pile)
    assert await ana.say(**ASK) == "stale_move"
    assert await ana.say(type="answer", move=0) == "not_your_turn"
    assert [await ben.say(type="answer", move=0) for _ in "12"] == [None, "not_your_turn"]
    assert (ben.view["waiting"], ben.view["move"]) == ({"seat": 0, "for": "draw"}, 0)
    for place in (-1, len(pile)):
        assert await ana.say(type="draw", move=0, place=place) == "bad_message"
    await ana.say(type="draw", move=0, place=20)
    assert (pile.pop(20) in ana.view["hand"], club.table.game.pile) == (True, pile)
    assert ben.messages[-1]["events"][0] == {
        "type": "draw",
        "seat": 0,
        "card": None,
        "lucky": False,
        "place": 20,
    }
    assert (ben.view["move"], "waiting" in ben.view) == (1, False)


@pytest.mark.parametrize(
    ("what", "seconds"),
    [("nothing", 30), ("clock", 10), ("drop", 5), ("leave", 0), ("switch off", 0)],
)
@pytest.mark.parametrize("little_ones", [False, True])
async def test_a_step_cannot_stall_a_table(club, what, seconds, little_ones):
    clock = 10 if what == "clock" else 0
    ana, ben = await ask_at(club, HIT, clock=clock, little_ones=little_ones)
    if what == "nothing" and little_ones:
        seconds = 180
    if what == "drop":
        await ben.drop()
    elif what == "leave":
        await ben.say(type="leave")
    elif what == "switch off":
        await ben.say(type="hands_on", value=False)
    if seconds:
        await club.clock.advance(seconds - 0.1)
        assert ana.view["move"] == 0
        await club.clock.advance(0.2)
    assert (ana.view["move"], "AH" in ana.view["hand"]) == (1, True)


async def test_a_waiting_step_outlasts_a_pause_and_a_restart(club):
    ana, ben = await ask_at(club, MISS)
    await ben.say(type="answer", move=0)
    await ana.say(type="pause")
    await club.clock.advance(3600)
    club.rooms.close()
    await club.load()
    ana = await club.connect("Ana")
    await ana.say(type="resume")
    assert await ana.say(type="draw", move=0, place=3) is None


async def test_a_solo_table_waits_without_limit_and_its_replay_follows_the_picks(club):
    [me] = await club.open("me", mode="solo", seats=3)
    await me.say(type="hands_on", value=True)
    await club.play([me], until=lambda: me.view.get("waiting") == {"seat": 0, "for": "answer"})
    assert club.clock.timers == []
    await club.finish([me])
    replay = Finished.at(club.table).replay()
    verify(replay)
    assert (replay["format"], review_of(replay)["steps"][-1]["books"]) == (2, club.table.game.books)
    picked = next(move for move in replay["asks"] if move.get("place"))
    for place, fault in [(0, "the deck gives"), (99, "no card to pick")]:
        picked["place"] = place
        with pytest.raises(BadReplay, match=fault):
            verify(replay)


async def test_the_hosts_setting_is_for_pages_and_makes_the_table_wait_for_nobody(club):
    ana, ben = await club.open("Ana", "Ben")
    assert await ana.say(type="configure", hands_on=True) is None
    assert ben.view["options"]["hands_on"]
    await ana.ask()
    assert (ben.view["move"], "waiting" in ben.view) == (1, False)


async def test_no_step_is_taken_in_a_pause_and_no_hint_is_given_in_mid_ask(club):
    ana, ben = await ask_at(club, MISS, hints=True)
    assert await ben.say(type="hint") == "not_your_turn"
    for socket, step in (ben, {"type": "answer"}), (ana, {"type": "draw", "place": 0}):
        await ana.say(type="pause")
        assert await socket.say(move=0, **step) == "not_allowed"
        await ana.say(type="resume")
        assert await socket.say(type="hint") == "not_your_turn"
        assert await socket.say(move=0, **step) is None


async def test_what_the_clock_asks_for_someone_it_also_draws(club):
    ana, _ = await club.open("Ana", "Ben", start=False, clock=10, pace="instant")
    await ana.say(type="hands_on", value=True)
    deck = list(stacked(ANA, "8H 9H 10H JH QH KH 8D"))
    await club.store_record(records.Dealt("game", deck, "salt", ["p0", "p1"], 0))
    await club.clock.advance(10.1)
    assert (ana.view["move"], len(ana.view["hand"]), "waiting" in ana.view) == (1, 8, False)
