"""Recall at a table: the server judges a try, and the next game brings the slips back."""

from gofish.engine.cards import RANKS
from gofish.engine.rules import Rules
from gofish.replay import verify
from gofish.replay.finished import Finished
from gofish.replay.review import review_of
from gofish.table import codec
from gofish.table.packs import Pack
from gofish.table.snapshot import Snapshot
from gofish.table.state import Table
from tests.support.client import some_ask

RECALL = Rules(matches=True, recall=True)


def pack_of(lines, sets):
    return Pack(sets, "words", tuple((f"word {n}", f"palabra {n}") for n in range(lines)))


def line_of(club, rank):
    return club.table.dealt.lines[RANKS.index(rank)]


async def slip(socket):
    """Returns the rank that was held."""
    ask = some_ask(socket.view)
    wrong = next(rank for rank in RANKS if rank != ask["rank"])
    assert await socket.say(**ask, partner=wrong) is None
    return ask["rank"]


async def test_a_slip_by_hand_survives_a_restart_and_ends_in_a_replay_that_verifies(club):
    ana, ben = await club.open("Ana", "Ben", rules=RECALL, pack=pack_of(13, 13))
    await ana.say(type="hands_on", value=True)
    rank = await slip(ana)
    [event] = ben.messages[-1]["events"]
    assert (event["type"], event["rank"], ben.view["move"]) == ("slip", rank, 0)
    snapshot = codec.Decoder(Snapshot)(codec.encode(club.table))
    assert Table(snapshot, now=0).game.waiting == club.table.game.waiting
    await ana.ask()
    assert (ben.view["move"], ben.view["turn"]) == (1, 1)
    right = some_ask(ben.view)
    await ben.say(**right, partner=right["rank"])
    assert ana.messages[-1]["events"][0]["type"] == "ask"
    await club.finish([ana, ben])
    replay = codec.Decoder(Finished)(codec.encode(Finished.at(club.table))).replay()
    verify.verify(replay)
    partners = [move.get("partner") for move in replay["asks"][:3]]
    assert (replay["format"], partners) == (3, [event["partner"], right["rank"], None])
    assert review_of(replay)["steps"][1].keys().isdisjoint({"expert", "as_expert", "missed"})


async def test_a_partner_must_be_of_this_game_and_counts_only_under_recall(club):
    ana, ben = await club.open("Ana", "Ben", rules=RECALL, pack=pack_of(8, 8))
    assert await ana.say(**some_ask(ana.view), partner="K") == "bad_message"
    ask = some_ask(ana.view) | {"target": 9}
    assert await ana.say(**ask, partner="2" if ask["rank"] == "A" else "A") == "bad_target"
    await club.finish([ana, ben])
    await ana.say(type="configure", rules={"matches": True})
    await ana.say(type="start")
    await slip(ben)
    assert ana.messages[-1]["events"][0]["type"] == "ask"


async def test_the_next_game_has_the_line_that_was_slipped_on_and_those_left_out(club):
    ana, ben = await club.open("Ana", "Ben", rules=RECALL, pack=pack_of(15, 8))
    first = club.table.dealt_under.pack.words
    hard = first[RANKS.index(await slip(ana))]
    await club.finish([ana, ben])
    await ana.say(type="start")
    left_out = set(club.table.options.pack.words) - set(first)
    assert set(club.table.dealt_under.pack.words) == {hard, *left_out}


async def test_no_line_comes_back_for_a_right_try_an_older_slip_or_a_slip_on_another_list(club):
    ana, ben = players = await club.open("Ana", "Ben", rules=RECALL, pack=pack_of(60, 8))

    async def lines_that_come_back(**changes):
        before = set(club.table.dealt.lines)
        await club.finish(players)
        assert await ana.say(type="configure", **changes) is None
        await ana.say(type="start")
        return before & set(club.table.dealt.lines)

    await slip(ana)
    assert len(await lines_that_come_back()) == 1
    right = some_ask(ben.view)
    await ben.say(**right, partner=right["rank"])
    assert await lines_that_come_back() == set()

    # The new list is too short to have the line that is slipped on.
    rank = next(card[:-1] for card in ana.view["hand"] if line_of(club, card[:-1]) > 8)
    await ana.say(**some_ask(ana.view) | {"rank": rank}, partner="2" if rank == "A" else "A")
    await lines_that_come_back(pack={"words": pack_of(9, 8).words, "sets": 8})
    assert len(club.table.dealt_under.pack.words) == 8 and club.table.phase == "playing"
