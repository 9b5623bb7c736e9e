from itertools import islice
from random import Random

from hypothesis import given

from gofish.computers.deduction import bits_of
from gofish.computers.expert import hit_chances
from gofish.engine.actions import Ask
from gofish.engine.game import Game
from tests.support.decks import dealt, memory_of, played_by_memory
from tests.support.examples import examples
from tests.support.games import every_table, seeds


def can_be_paired_off(cards, suspects):
    if not cards:
        return not suspects
    first, *rest = cards
    tried = set()
    for at, mask in enumerate(suspects):
        if mask & first and mask not in tried:
            tried.add(mask)
            if can_be_paired_off(rest, suspects[:at] + suspects[at + 1 :]):
                return True
    return False


@examples(150)
@given(every_table(), seeds)
def test_every_hand_fits_what_was_deduced_and_no_hit_is_called_impossible(table, seed):
    game, rng = Game(*table), Random(seed)
    bits = bits_of(game.kind)
    for memory in islice(played_by_memory(game), 100):
        for hand, suspects in zip(game.hands, memory.deduction().hands, strict=True):
            cards = [bits[game.kind.lot_of[card]] for card in hand]
            assert can_be_paired_off(cards, sorted((s.can_be for s in suspects), key=int.bit_count))
        for ask, chance in hit_chances(memory).items():
            would_hit = not memory.lot_for(ask).cards.isdisjoint(game.hands[ask.target])
            assert 0 < chance <= 1 if would_hit else 0 <= chance < 1
        game.apply(game.to_act, rng.choice(game.legal_actions()))


def test_a_card_that_is_drawn_and_laid_at_once_leaves_the_rest_of_the_hand_known():
    game = dealt("AS 2S 3S 4S 5S 6S 7S", "8S 9S 10S JS QS KS 7H", pile="2H 9H", pairs=True)
    game.apply(0, Ask("A", 1))
    game.apply(1, Ask("8", 0))
    memory = memory_of(game, 0)
    assert memory.room_for(1, "A") == 1
    assert hit_chances(memory)[Ask("A", 1)] == 0
