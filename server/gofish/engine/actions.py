"""What a seat can do when the game waits for it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from gofish.engine.cards import Rank, Suit


class _Pair(NamedTuple):
    rank: Rank
    target: int


class Ask(_Pair):
    """Still a pair when it has a suit, because bots rely on `rank, target = ask`."""

    suit: Suit | None = None
    """Which card, where the asker has a choice. None is the first that the hand lacks."""

    def __new__(cls, rank: Rank, target: int, suit: Suit | None = None) -> Self:
        ask = tuple.__new__(cls, (rank, target))
        if suit:
            ask.suit = suit
        return ask

    def __eq__(self, other: object) -> bool:
        return tuple.__eq__(self, other) is True and self.suit == getattr(other, "suit", None)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def __repr__(self) -> str:
        pair = super().__repr__()
        return f"{pair[:-1]}, suit={self.suit!r})" if self.suit else pair


@dataclass(frozen=True)
class Slip:
    """Under recall, in place of an ask: the partner of another set was chosen for this one."""

    rank: Rank
    partner: Rank


@dataclass(frozen=True)
class Answer:
    """The seat asked lets the true answer out."""


@dataclass(frozen=True)
class Pick:
    """The asker draws this card of the pile, counted from 0. With no place, it is the first."""

    place: int | None = None


Action = Ask | Slip | Answer | Pick

Step = Literal["answer", "draw"]
"""A part of an ask that the game can wait for."""

Fault = Literal["not_your_turn", "rank_not_held", "bad_target", "bad_message"]


class IllegalAsk(ValueError):
    def __init__(self, fault: Fault, message: str) -> None:
        super().__init__(message)
        self.fault = fault
