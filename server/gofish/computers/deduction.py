"""What each card in each hand can still be, from what the whole table has seen.

`Memory` counts; this follows single cards, so that what was learnt of one outlives the others.
A set of lots is a bit mask here, because every event sweeps a whole hand.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from gofish.engine.cards import RANKS, Card
from gofish.engine.events import Event
from gofish.engine.kinds import Kind, Lot


@cache
def bits_of(kind: Kind) -> dict[Lot, int]:
    lots = (lot for rank in RANKS for lot in kind.lots[rank])
    return {lot: 1 << place for place, lot in enumerate(lots)}


@cache
def grounds_of(kind: Kind) -> dict[Lot, list[Lot]]:
    return {lot: kind.grounds_for(lot) for lot in bits_of(kind)}


@dataclass(slots=True)
class Suspect:
    """One card in a hand."""

    can_be: int
    doubted: int = 0
    """What it is not, if its holder never passes up a sure hit."""


class Deduction:
    def __init__(self, kind: Kind, seats: int, hand_size: int) -> None:
        self._kind = kind
        self._bits = bits_of(kind)
        self._lots = {bit: lot for lot, bit in self._bits.items()}
        self._anything = sum(self._bits.values())
        self._hands = [[Suspect(self._anything) for _ in range(hand_size)] for _ in range(seats)]
        self._asked = 0
        self._draws_in_a_row = 0
        self._unfollowed: list[Event] = []

    def see(self, event: Event) -> None:
        self._unfollowed.append(event)

    @property
    def hands(self) -> list[list[Suspect]]:
        """Brought up to date only when wanted, since most players never look."""
        for event in self._unfollowed:
            self._follow(event)
        self._unfollowed.clear()
        return self._hands

    def _follow(self, event: Event) -> None:
        match event["type"]:
            case "turn":
                self._asked = 0
                self._rule_out_books()
            case "ask":
                self._hear(event["seat"], event["target"], self._kind.lot_asked(event))
            case "slip":
                self._wants(event["seat"], self._kind.lot_asked(event))
            case "go_fish":
                self._rule_out(event["seat"], self._asked)
            case "give":
                for _ in event["cards"]:
                    self._take(event["seat"], self._asked)
                    self._hands[event["target"]].append(Suspect(self._asked))
                self._rule_out(event["seat"], self._asked)
            case "draw":
                self._hands[event["seat"]].append(self._drawn(is_lucky=event["lucky"]))
            case "book":
                self._lay(event["seat"], event["cards"])
        self._draws_in_a_row = self._draws_in_a_row + 1 if event["type"] == "draw" else 0

    def _drawn(self, *, is_lucky: bool) -> Suspect:
        """A card that is fished for and not shown is not the one that was wanted."""
        return Suspect(self._asked if is_lucky else self._anything & ~self._asked)

    def _hear(self, seat: int, target: int, lot: Lot) -> None:
        self._asked = self._bits[lot]
        self._wants(seat, lot)
        if lot not in self._known_in(target):
            others = (other for other in range(len(self._hands)) if other != seat)
            on_offer = {lot for other in others for lot in self._known_in(other)}
            passed_up = self._mask(held for lot in on_offer for held in grounds_of(self._kind)[lot])
            for card in self._hands[seat]:
                card.doubted |= passed_up

    def _wants(self, seat: int, lot: Lot) -> None:
        grounds = self._mask(grounds_of(self._kind)[lot])
        self._rule_out(seat, self._bits[lot] & ~grounds)
        hand = self._hands[seat]
        if all(card.can_be & ~grounds for card in hand):
            could_be = 0
            for card in hand:
                could_be |= card.can_be
            self._take(seat, grounds)
            hand.append(Suspect(could_be & grounds))
            self._rule_out_books()

    def _lay(self, seat: int, cards: list[Card]) -> None:
        lots = [self._kind.lot_of[card] for card in cards]
        follows_a_draw = self._draws_in_a_row == 1
        if follows_a_draw:
            self._hands[seat][-1].can_be &= self._mask(lots)
        known = self._known_in(seat)
        for lot in sorted(lots, key=lambda lot: lot not in known):
            self._take(seat, self._bits[lot])
        if follows_a_draw and not self._kind.cuts_sets:
            # One card made the book, so the hand had none to spare.
            self._rule_out(seat, self._mask(lots))

    def _take(self, seat: int, mask: int) -> None:
        """Remove a card that fits the mask, though which of those that fit is not known.

        The best known goes. It may have been another, so each of those inherits what it could be.
        """
        hand = self._hands[seat]
        fitting = [card for card in hand if card.can_be & mask]
        gone = min(fitting, key=lambda card: (card.can_be.bit_count(), card.doubted & mask))
        hand.remove(gone)
        for card in fitting:
            card.can_be |= gone.can_be

    def _rule_out_books(self) -> None:
        """No hand holds a book, so none holds the card that would finish one."""
        for seat, hand in enumerate(self._hands):
            known, finishers = self._known_in(seat), 0
            for rank in {lot.rank for lot in known}:
                short = [
                    lot
                    for lot in self._kind.lots[rank]
                    for _ in range(self._kind.need - known.count(lot))
                ]
                if len(short) == 1:
                    finishers |= self._bits[short[0]]
            for card in hand:
                if card.can_be not in self._lots:
                    card.can_be &= ~finishers

    def _rule_out(self, seat: int, mask: int) -> None:
        for card in self._hands[seat]:
            card.can_be &= ~mask

    def _known_in(self, seat: int) -> list[Lot]:
        return [self._lots[card.can_be] for card in self._hands[seat] if card.can_be in self._lots]

    def _mask(self, lots: Iterable[Lot]) -> int:
        return sum({self._bits[lot] for lot in lots})
