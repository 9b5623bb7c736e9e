"""The house rules, and the numbers that follow from them."""

from dataclasses import dataclass, fields

MIN_SEATS = 2
MAX_SEATS = 6


@dataclass(frozen=True)
class Rules:
    end_when_nobody_to_ask: bool = False
    play_on: bool = False
    pairs: bool = False
    refill: bool = False
    pass_to_asked: bool = False

    @property
    def book_size(self) -> int:
        return 2 if self.pairs else 4

    @property
    def stalemate_rounds(self) -> int:
        return 5 if self.play_on else 1


RULE_NAMES = tuple(field.name for field in fields(Rules))


def hand_size(seats: int) -> int:
    return 7 if seats <= 3 else 5
