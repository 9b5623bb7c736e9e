import cProfile
from collections import Counter
from random import Random

from hypothesis import given, settings

from gofish.engine.cards import RANK_OF
from gofish.engine.pack import shuffled
from gofish.engine.rules import Rules
from gofish.replay.review import review_of
from gofish.table.records import Asked
from tests.support.client import Client, http
from tests.support.decks import history, replay_of, stacked
from tests.support.games import decks, house_rules, seat_counts, seeds
from tests.support.tables import plant


async def test_a_known_opening_is_reviewed_as_it_happened(server):
    deck = stacked("KS KH 2S 3S 4S 5S 6S", "KD 2H 7S 8S 9S 10S JS", pile="AS AH QS")
    opening = [(0, "3", 1), (1, "2", 0), (1, "7", 0), (0, "K", 1), (0, "4", 1)]
    [ticket] = await plant(server, deck, *(Asked(*ask, False) for ask in opening))
    me = await Client.enter(server.url, ticket)
    await me.play()
    steps = (await http.get(f"{server.url}/api/replays/{me.view['game']}/review")).json()["steps"]
    assert steps[0]["hands"][1] == ["2H", "7S", "8S", "9S", "10S", "JS", "KD"]
    assert steps[3]["events"][2] == {"type": "draw", "seat": 1, "card": "AH", "lucky": False}
    assert steps[4]["knew"]["holds"][1] == {"2": 2, "7": 1}
    assert [step.get("revealed") for step in steps[:6]] == [None, True, True, True, True, True]
    assert not any("missed" in step for step in steps[:6])
    assert [len(books) for books in steps[-1]["books"]] == [
        len(s["books"]) for s in me.view["seats"]
    ]


@settings(max_examples=25)
@given(decks, seat_counts, house_rules, seeds)
def test_a_review_leaves_out_nothing_that_the_table_was_shown(deck, seats, rules, seed):
    """test_advice.py checks that what it does say is true."""
    asked = history(deck, seats, rules, lambda game: game.result, seed=seed)
    asks = [{"seat": a.seat, "rank": a.rank, "target": a.target} for a in asked]
    replay = {"deck": deck, "players": [{}] * seats, "rules": rules, "opener": 0, "asks": asks}
    steps = review_of(replay)["steps"]
    # Who has asked for what and not parted with it since, tracked apart from the code under test.
    shown = set()
    for ask, before, step in zip(asks, steps, steps[1:], strict=False):
        seat, rank, target = ask.values()
        held = [Counter(RANK_OF[card] for card in hand) for hand in before["hands"]]
        assert step["knew"]["hand"] == before["hands"][seat]
        assert all(step["knew"]["holds"][s][r] for s, r in shown)
        known = {(s, r) for s, ranks in enumerate(step["knew"]["holds"]) for r in ranks}
        sure = {(s, r) for s, r in known if s != seat and held[seat][r]}
        kept_turn = held[target][rank] or any(event.get("lucky") for event in step["events"])
        passed_up = step.get("missed", []) + step.get("waited", [])
        assert {(hit["target"], hit["rank"]) for hit in passed_up} == (set() if kept_turn else sure)
        is_news = (seat, rank) not in shown
        assert is_news or "revealed" not in step
        # With most of the pile still there, counting cards settles nothing.
        assert "revealed" in step or not is_news or before["pile"] < 20
        shown.add((seat, rank))
        for event in step["events"]:
            if event["type"] in ("give", "book"):
                shown.discard((event["seat"], RANK_OF[event["cards"][0]]))


def test_the_work_of_a_review_grows_no_faster_than_its_game():
    """Counted in calls, which no other load on the machine changes."""
    replay = replay_of(shuffled(Random(0)), 8, Rules(families=True))

    def calls_for(asks):
        profile = cProfile.Profile()
        profile.runcall(review_of, replay | {"asks": replay["asks"][:asks]})
        return sum(entry.callcount for entry in profile.getstats())

    assert len(replay["asks"]) >= 300
    assert calls_for(300) < 3 * calls_for(100) * 1.1
