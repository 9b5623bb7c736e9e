"""The kinds of book. All that differs between them is a value on this page."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self, get_args

from gofish.engine.actions import Ask
from gofish.engine.cards import CARDS_OF, RANKS, SUITS, Card, Rank, Suit, in_order, ranks_in
from gofish.engine.events import Asked, Slipped

_ALL_SUITS: tuple[Suit, ...] = get_args(Suit)

Holding = frozenset[Card]
"""All that one hand has of one set."""


class _Constant:
    """Made once, and told apart by identity. A bot that copies its memory must not copy these."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


@dataclass(frozen=True, eq=False)
class Lot(_Constant):
    """The cards that one ask is for: a whole set, one colour of it, or one card."""

    rank: Rank
    suits: tuple[Suit, ...]
    cards: frozenset[Card]
    named_suit: Suit | None
    """An ask names a single card. Any larger lot follows from the hand."""


class Kind(_Constant):
    """Each set is cut into lots by suit, and a book takes `need` cards of each lot.

    A hand that holds some of a set may ask for any lot that it is short of. The answers are
    worked out here for every holding, so that an ask only looks them up.
    """

    def __init__(
        self,
        name: str,
        cut: Sequence[tuple[Suit, ...]],
        need: int,
        *,
        hits_are_progress: bool = True,
        stalemate_rounds: int | None = None,
    ) -> None:
        self.name = name
        self.need = need
        self.book_size = need * len(cut)
        self.cuts_sets = len(cut) > 1
        self.hits_are_progress = hits_are_progress
        """Whether a hit restarts the count towards a stalemate. A book always does."""
        self.stalemate_rounds = stalemate_rounds
        """None leaves it to the house rules."""
        self.lots = {rank: [_lot(rank, suits) for suits in cut] for rank in RANKS}
        self.lot_of = {card: lot for rank in RANKS for lot in self.lots[rank] for card in lot.cards}
        self.book_in: dict[Holding, list[Card]] = {}
        self.short_of: dict[Holding, list[Lot]] = {}
        self.lot_wanted: dict[tuple[Holding, Suit | None], Lot] = {}
        """By the suit that an ask gives. A card that is held already has no entry."""
        for rank in RANKS:
            for count in range(1, len(SUITS) + 1):
                for cards in combinations(CARDS_OF[rank], count):
                    self._work_out(frozenset(cards), self.lots[rank])
        self.most_of_a_lot = max(
            len(lot.cards & held) for held in self.short_of for lot in self.lots[RANKS[0]]
        )
        """How many copies can stay in one hand."""

    def legal_asks(self, seat: int, hand: Sequence[Card], hand_sizes: Sequence[int]) -> list[Ask]:
        """A lot that the hand is short of, from another seat that holds a card."""
        targets = [other for other, size in enumerate(hand_sizes) if size and other != seat]
        wants = [(lot.rank, lot.named_suit) for lot in self.wanted_by(hand)]
        return [Ask(rank, target, suit) for rank, suit in wants for target in targets]

    def wanted_by(self, hand: Sequence[Card]) -> list[Lot]:
        holdings = (CARDS_OF[rank].intersection(hand) for rank in ranks_in(hand))
        return [lot for held in holdings for lot in self.short_of.get(held, ())]

    def lot_asked(self, event: Asked | Slipped) -> Lot:
        return self.lot_of[event["rank"] + event.get("suits", SUITS)[0]]

    def grounds_for(self, lot: Lot) -> list[Lot]:
        """Whoever asks for `lot` holds a card of one of these."""
        return [other for other in self.lots[lot.rank] if other != lot or self.need > 1]

    def _work_out(self, held: Holding, lots: list[Lot]) -> None:
        short = [lot for lot in lots if len(lot.cards & held) < self.need]
        if not short:
            firsts = (in_order(lot.cards & held)[: self.need] for lot in lots)
            self.book_in[held] = in_order(card for cards in firsts for card in cards)
            return
        self.short_of[held] = short
        self.lot_wanted[held, None] = short[0]
        for lot in short:
            for suit in lot.suits if lot.named_suit else _ALL_SUITS:
                self.lot_wanted[held, suit] = lot


def _lot(rank: Rank, suits: tuple[Suit, ...]) -> Lot:
    cards = frozenset(rank + suit for suit in suits)
    return Lot(rank, suits, cards, suits[0] if len(suits) == 1 else None)


USUAL = Kind("usual", [_ALL_SUITS], need=4)
_OTHERS = [
    Kind("pairs", [_ALL_SUITS], need=2),
    Kind("matches", [("S", "C"), ("H", "D")], need=1),
    Kind(
        "families",
        [(suit,) for suit in _ALL_SUITS],
        need=1,
        # Single cards can be stolen back and forth for ever.
        hits_are_progress=False,
        stalemate_rounds=20,
    ),
]
BY_RULE = {kind.name: kind for kind in _OTHERS}
"""Each is chosen by the house rule of its name."""
