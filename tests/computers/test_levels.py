from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random
from unittest.mock import Mock

import pytest
from hypothesis import given

from gofish.computers.expert import hit_chances
from gofish.computers.levels import LEVELS
from gofish.engine.actions import Ask, IllegalAsk
from gofish.engine.cards import RANK_OF, RANKS
from gofish.engine.events import seen_by
from gofish.engine.game import Game
from gofish.engine.kinds import BY_RULE
from gofish.engine.pack import shuffled
from gofish.engine.rules import RULE_NAMES, Rules
from gofish.table.autopilot import Autopilot
from gofish.table.options import Options
from gofish.table.presence import Presence
from gofish.table.timers import Due
from tests.support.decks import dealt, memory_of, played_by_memory, stacked
from tests.support.examples import examples
from tests.support.games import KINDS, every_table, seeds
from tests.support.secrecy import cards_known_to


def choices(level, game, count=600):
    memory, rng = Autopilot(Random()).memory_of_turn(game), Random(1)
    return Counter(LEVELS[level](memory, rng) for _ in range(count))


def after_seat_0_asked_for_aces():
    hands = "AS 2S 3S 4S 5S 6S 7S", "AH 2H 8S 8H 8D 9S 9H", "JS JH JD QS QH QD KS"
    game = Game(stacked(*hands, pile="KH KD"), 3, Rules())
    game.apply(0, Ask("A", 2))
    return game


def test_easy_asks_uniformly_whatever_it_has_heard():
    game = after_seat_0_asked_for_aces()
    made = choices("easy", game, count=8000)
    assert set(made) == set(game.legal_actions())
    assert all(900 < count < 1100 for count in made.values())


def test_medium_takes_the_hit_that_it_knows_of():
    assert set(choices("medium", after_seat_0_asked_for_aces())) == {Ask("A", 0)}


def test_medium_forgets_cards_that_have_moved_on_and_then_asks_as_easy():
    game = after_seat_0_asked_for_aces()
    game.apply(1, Ask("A", 0))
    assert set(choices("medium", game)) == set(game.legal_actions())


def test_medium_remembers_a_lucky_draw():
    game = Game(stacked("AS 2S 3S 4S 5S 6S 7S", "2H 8S 8H 8D 9S 9H JS", pile="AD KD"), 2, Rules())
    game.apply(0, Ask("A", 1))
    game.apply(0, Ask("3", 1))
    assert Autopilot(Random()).memory_of_turn(game).shown[0]["A"] == 2


def test_hard_goes_for_the_rank_that_it_holds_most_of():
    assert {ask.rank for ask in choices("hard", after_seat_0_asked_for_aces())} == {"8"}


@examples(80)
@given(every_table(), seeds)
def test_every_level_plays_legally_and_remembers_only_what_is_true(table, seed):
    game, rng = Game(*table), Random(seed)
    for memory in islice(played_by_memory(game), 120):
        assert (memory.hand, memory.pile) == (game.hands[game.turn], len(game.pile))
        assert memory.hand_sizes == [len(hand) for hand in game.hands]
        assert memory.legal_asks() == game.legal_actions()
        hidden = Counter(RANK_OF[card] for card in game.pile)
        for seat, hand in enumerate(game.hands):
            held = Counter(RANK_OF[card] for card in hand)
            for rank in memory.ranks:
                shown = memory.shown[seat][rank]
                assert shown <= held[rank] <= shown + memory.room_for(seat, rank)
                hidden[rank] += (held[rank] - shown) * (seat != memory.seat)
            for lot, placed in memory.placed[seat].items():
                assert placed <= len(lot.cards & {*hand}) <= placed + memory.unseen[seat][lot]
        assert [memory.unaccounted(rank) for rank in RANKS] == [hidden[rank] for rank in RANKS]
        asks = [choose(memory, rng) for choose in LEVELS.values()]
        assert set(asks) <= set(game.legal_actions())
        game.apply(game.turn, rng.choice(asks))


def with_unseen_cards_rearranged(deck, game, asks, rng):
    """Another deal in which the seat to play has seen exactly the same."""
    seat, seats = game.turn, len(game.hands)
    unseen = [index for index, card in enumerate(deck) if card not in cards_known_to(seat, game)]
    for _ in range(60 if len(unseen) > 1 else 0):
        other = list(deck)
        first, second = rng.sample(unseen, 2)
        other[first], other[second] = other[second], other[first]
        with suppress(IllegalAsk):
            twin = Game(other, seats, game.rules)
            for asker, ask in asks:
                twin.apply(asker, ask)
            if seen_by(seat, twin.facts) == seen_by(seat, game.facts):
                deck = other
    twin = Game(deck, seats, game.rules)
    for asker, ask in asks:
        twin.apply(asker, ask)
    return twin


SWITCHES = [name for name in RULE_NAMES if name not in (*BY_RULE, "recall")]


@pytest.mark.parametrize("level", LEVELS)
def test_rearranging_the_cards_that_it_cannot_see_never_changes_a_levels_choice(level):
    rng, rearranged = Random(level), 0
    for _ in range(60):
        deck, asks = shuffled(rng, rng.randint(8, 13)), []
        others = {name: rng.random() < 0.3 for name in SWITCHES}
        game = Game(deck, rng.randint(2, 8), Rules(**others, **rng.choice(KINDS)))
        for _ in range(rng.randrange(25)):
            if not game.result:
                asks.append((game.turn, rng.choice(game.legal_actions())))
                game.apply(*asks[-1])
        if game.result:
            continue
        twin = with_unseen_cards_rearranged(deck, game, asks, rng)
        rearranged += twin.hands != game.hands
        # Through the very path by which a room gets a computer's ask.
        tables = [
            Mock(require_game=Mock(return_value=one), options=Options(level=level))
            for one in (game, twin)
        ]
        first, second = (
            Autopilot(Random(7)).act(table, Presence(), Due(0, "computer_ask")) for table in tables
        )
        assert first == second
    assert rearranged > 40


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_under_matches_an_ask_gives_away_the_other_colour(level):
    hands = "AS 2S 3S 4S 5S 6S 7S", "AC 8H 9H 10H JH QH KH", "AH 2C 8S 9S JS QS KS"
    game = dealt(*hands, pile="3C", matches=True)
    game.apply(0, Ask("A", 1))
    assert not memory_of(game, 1).is_sure(Ask("A", 0))
    assert LEVELS[level](memory_of(game, 2), Random(1)) == Ask("A", 0)


def after_seat_0_took_the_ace_of_hearts():
    hands = "AS 2S 3S 4S 5S 6S 7S", "AH AD 8S 9S JS QS KS"
    game = dealt(*hands, pile="10S", families=True)
    game.apply(0, Ask("A", 1, "H"))
    game.apply(0, Ask("A", 1, "C"))
    return game


def test_under_families_a_card_that_changed_hands_is_placed_and_the_askers_own_is_not():
    memory = memory_of(after_seat_0_took_the_ace_of_hearts(), 1)
    assert [ask for ask in memory.legal_asks() if memory.is_sure(ask)] == [Ask("A", 0, "H")]
    assert (memory.shown[0]["A"], memory.unnamed(0, "A")) == (2, 1)
    assert LEVELS["medium"](memory, Random(1)) == Ask("A", 0, "H")


def test_under_families_expert_works_out_the_card_that_an_ask_was_made_with():
    chances = hit_chances(memory_of(after_seat_0_took_the_ace_of_hearts(), 1))
    assert [chances[Ask("A", 0, suit)] for suit in "SHC"] == pytest.approx([1, 1, 0], abs=0.02)
