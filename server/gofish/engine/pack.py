"""A pack is known by its number of sets. How its cards look is no concern of the rules."""

import struct
from collections.abc import Sequence
from random import Random

from gofish.engine.cards import DECK, RANKS, SUITS, Card, Rank

SMALLEST_PACK = 4
FULL_PACK = len(RANKS)


def ranks_of(sets: int) -> tuple[Rank, ...]:
    return RANKS[:sets]


def deck_of(sets: int) -> tuple[Card, ...]:
    """The pack's cards, in order."""
    return DECK[: sets * len(SUITS)]


def sets_in(deck: Sequence[Card]) -> int:
    """Rounded up, so that a deck with a card missing is taken for what it should have been."""
    return -(-len(deck) // len(SUITS))


def shuffled(rng: Random, sets: int = FULL_PACK) -> list[Card]:
    """Sorted by random keys. They are drawn at once, since each secure draw is a system call."""
    deck = deck_of(sets)
    keys = struct.unpack(f"<{len(deck)}Q", rng.randbytes(8 * len(deck)))
    return [card for _, card in sorted(zip(keys, deck, strict=True))]
