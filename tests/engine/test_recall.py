"""The house rule under which a player must know a card's partner in order to ask for it."""

from dataclasses import replace
from random import Random

import pytest

from bench.recall import RULES, share_won
from gofish.computers.levels import LEVELS
from gofish.computers.turns import turns
from gofish.engine.actions import IllegalAsk, Pick, Slip
from gofish.engine.cards import RANK_OF
from gofish.engine.game import Game
from gofish.engine.pack import ranks_of, shuffled
from gofish.engine.rules import IllegalTable, Rules

# Three hands of three, and then the pile, which starts with the ace that seat 0 wants.
DECK = [*map(str.__add__, "A23234234AAA2344", "SSSCCSHHCHCDDDHD")]


def kinds(facts):
    return [fact["type"] for fact in facts]


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_slip_asks_nobody_is_never_lucky_and_passes_the_turn_in_seat_order(by_hand):
    game = Game(DECK, 3, replace(RULES, pass_to_asked=True))
    game.by_hand, others = [0, 1, 2] * by_hand, game.hands[1:]
    facts = game.apply(0, Slip("A", "2"))
    if by_hand:
        assert (kinds(facts), game.waiting[:2]) == (["slip"], (0, "draw"))
        with pytest.raises(IllegalAsk, match="not your turn"):
            game.apply(0, Slip("A", "2"))
        facts += game.apply(0, Pick(0))
    assert facts[0] == {"type": "slip", "seat": 0, "rank": "A", "partner": "2", "suits": ["H", "D"]}
    assert (kinds(facts), facts[1]["card"]) == (["slip", "secret_draw", "book", "turn"], "AH")
    assert (game.turn, game.hands[1:]) == (1, others)


def test_with_no_pile_slips_lead_to_a_stalemate():
    game = Game(DECK, 3, replace(RULES, play_on=False))
    game.pile = []
    for seat, rank in enumerate("A22"):
        assert not game.result
        game.apply(seat, Slip(rank, "3"))
    assert game.result["reason"] == "stalemate"


@pytest.mark.parametrize(
    ("seat", "slip", "rules", "fault"),
    [
        (1, Slip("2", "3"), RULES, "not_your_turn"),
        (0, Slip("4", "3"), RULES, "rank_not_held"),
        (0, Slip("A", "5"), RULES, "bad_message"),
        (0, Slip("A", "A"), RULES, "bad_message"),
        (0, Slip("A", "2"), Rules(matches=True), "bad_message"),
    ],
)
def test_a_slip_that_cannot_be(seat, slip, rules, fault):
    with pytest.raises(IllegalAsk) as raised:
        Game(DECK, 3, rules).apply(seat, slip)
    assert raised.value.fault == fault


def test_recall_needs_matches():
    with pytest.raises(IllegalTable, match="matches"):
        Game(DECK, 3, Rules(recall=True))


@pytest.mark.parametrize("level", LEVELS)
def test_what_computers_learn_from_slips_is_true(level):
    rng = Random(level)
    for number in range(12):
        game = Game(shuffled(rng, 8), 2 + number % 4, RULES)
        for seat, memories in turns(game):
            memory = memories[seat]
            for other, hand in enumerate(game.hands):
                ranks = [RANK_OF[card] for card in hand]
                assert all(ranks.count(rank) >= n for rank, n in memory.shown[other].items())
                assert all(len(lot.cards & {*hand}) >= n for lot, n in memory.placed[other].items())
                assert len(memory.deduction().hands[other]) == len(hand)
            ask = game.check(seat, LEVELS[level](memory, rng))
            wrong = next(rank for rank in ranks_of(8) if rank != ask.rank)
            game.apply(seat, rng.choice([ask, Slip(ask.rank, wrong)]))


def test_knowing_every_word_beats_guessing_in_nine_duels_of_ten():
    assert share_won(seats=2, others_know=0, games=100) >= 0.9
