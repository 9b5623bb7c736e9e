"""The house rules, the numbers that follow from them, and which tables can be dealt."""

from dataclasses import dataclass, fields

from gofish.engine.cards import SUITS
from gofish.engine.kinds import BY_RULE, USUAL, Kind
from gofish.engine.pack import FULL_PACK, SMALLEST_PACK

MIN_SEATS = 2
MAX_SEATS = 8
SMALLEST_HAND = 3
MOST_ASKS = 7000
"""A game is called off here. One of families could be dragged out until too long to send.

A replay shows that it was called off only by its length, so to raise this needs a new format.
"""


@dataclass(frozen=True)
class Rules:
    end_when_nobody_to_ask: bool = False
    play_on: bool = False
    pairs: bool = False
    refill: bool = False
    pass_to_asked: bool = False
    matches: bool = False
    families: bool = False
    recall: bool = False

    @property
    def kind(self) -> Kind:
        for name in BY_RULE:
            if getattr(self, name):
                return BY_RULE[name]
        return USUAL

    @property
    def book_size(self) -> int:
        return self.kind.book_size

    @property
    def stalemate_rounds(self) -> int:
        return self.kind.stalemate_rounds or (5 if self.play_on else 1)


RULE_NAMES = tuple(field.name for field in fields(Rules))


class IllegalTable(ValueError):
    """The message is one sentence, for whoever chose the table."""


def hand_size(seats: int, sets: int = FULL_PACK) -> int:
    return min(7 if seats <= 3 else 5, sets * len(SUITS) // (seats + 2))


def check_table(rules: Rules, sets: int, seats: int) -> None:
    """Raise IllegalTable, with the reason, unless such a game can be dealt."""
    if len(kinds := [name for name in BY_RULE if getattr(rules, name)]) > 1:
        raise IllegalTable(f"A table makes one kind of book, not {' and '.join(kinds)}.")
    if rules.recall and not rules.matches:
        raise IllegalTable("The rule `recall` goes only with `matches`.")
    if not SMALLEST_PACK <= sets <= FULL_PACK:
        raise IllegalTable(f"A pack has {SMALLEST_PACK} to {FULL_PACK} sets.")
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise IllegalTable(f"A game has {MIN_SEATS} to {MAX_SEATS} seats.")
    if hand_size(seats, sets) < SMALLEST_HAND:
        enough = next(n for n in range(sets, FULL_PACK + 1) if hand_size(seats, n) >= SMALLEST_HAND)
        raise IllegalTable(f"{seats} seats need a pack of at least {enough} sets, not {sets}.")
