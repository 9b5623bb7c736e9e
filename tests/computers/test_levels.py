from collections import Counter
from random import Random

from hypothesis import given, settings

from gofish.computers.levels import LEVELS
from gofish.engine.cards import RANK_OF, RANKS
from gofish.engine.game import Ask, Game
from gofish.engine.rules import Rules
from gofish.table.autopilot import Autopilot
from tests.support.decks import stacked
from tests.support.games import decks, house_rules, seat_counts, seeds


def choices(level, game, count=600):
    memory, rng = Autopilot(Random()).memory_of_turn(game), Random(1)
    return Counter(LEVELS[level](memory, rng) for _ in range(count))


def after_seat_0_asked_for_aces():
    hands = "AS 2S 3S 4S 5S 6S 7S", "AH 2H 8S 8H 8D 9S 9H", "JS JH JD QS QH QD KS"
    game = Game(stacked(*hands, pile="KH KD"), 3, Rules())
    game.play(0, Ask("A", 2))
    return game


def test_easy_asks_uniformly_whatever_it_has_heard():
    game = after_seat_0_asked_for_aces()
    made = choices("easy", game, count=8000)
    assert set(made) == set(game.legal_asks())
    assert all(900 < count < 1100 for count in made.values())


def test_medium_takes_the_hit_that_it_knows_of():
    assert set(choices("medium", after_seat_0_asked_for_aces())) == {Ask("A", 0)}


def test_medium_forgets_cards_that_have_moved_on_and_then_asks_as_easy():
    game = after_seat_0_asked_for_aces()
    game.play(1, Ask("A", 0))
    assert set(choices("medium", game)) == set(game.legal_asks())


def test_medium_remembers_a_lucky_draw():
    game = Game(stacked("AS 2S 3S 4S 5S 6S 7S", "2H 8S 8H 8D 9S 9H JS", pile="AD KD"), 2, Rules())
    game.play(0, Ask("A", 1))
    game.play(0, Ask("3", 1))
    assert Autopilot(Random()).memory_of_turn(game).shown[0]["A"] == 2


def test_hard_goes_for_the_rank_that_it_holds_most_of():
    assert {ask.rank for ask in choices("hard", after_seat_0_asked_for_aces())} == {"8"}


@settings(max_examples=60)
@given(decks, seat_counts, house_rules, seeds)
def test_every_level_plays_legally_and_remembers_only_what_is_true(deck, seats, rules, seed):
    rng = Random(seed)
    game, autopilot = Game(deck, seats, rules), Autopilot(rng)
    while not game.result:
        memory = autopilot.memory_of_turn(game)
        assert (memory.hand, memory.pile) == (game.hands[game.turn], len(game.pile))
        assert memory.hand_sizes == [len(hand) for hand in game.hands]
        for seat, hand in enumerate(game.hands):
            held = Counter(RANK_OF[card] for card in hand)
            for rank in RANKS:
                shown = memory.shown[seat][rank]
                assert shown <= held[rank] <= shown + memory.room_for(seat, rank)
        asks = [choose(memory, rng) for choose in LEVELS.values()]
        assert set(asks) <= set(game.legal_asks())
        game.play(game.turn, rng.choice(asks))
