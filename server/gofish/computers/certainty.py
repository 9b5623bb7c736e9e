"""What one seat can be sure of in the other hands, once it has also counted the cards.

It shares the unseen cards out among the hands in one way that fits `Deduction`, and the rest are
the pile. A thing is certain if no other way fits, which is a question of bipartite matching.
Wherever a hint or a review says "sure", it means certain in this sense.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from gofish.computers.deduction import bits_of
from gofish.computers.memory import Memory
from gofish.engine.actions import Ask
from gofish.engine.cards import Rank
from gofish.engine.kinds import Lot


@dataclass(slots=True)
class _Sharing:
    """A place is one card of a hand. A set of places is a bit mask, as a set of lots is."""

    fits: dict[int, int]
    """For each place, the lots that it may be given."""
    holders: dict[int, int]
    """For each lot, the places that have a copy."""
    spare: int
    """The lots of which a copy is left in the pile."""
    tried_lots: int = 0
    tried_places: int = 0


class Certainty:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._bits = bits_of(memory.kind)
        self._copies = {self._bits[lot]: left for lot, left in memory.in_play.items()}
        for card in memory.hand:
            self._copies[self._bits[memory.kind.lot_of[card]]] -= 1
        unseen = sum(lot for lot, copies in self._copies.items() if copies)
        hands = memory.deduction().hands
        cards = [(seat, card) for seat in memory.others() for card in hands[seat]]
        fits = {1 << number: card.can_be & unseen for number, (_, card) in enumerate(cards)}
        self._seat_of = {1 << number: seat for number, (seat, _) in enumerate(cards)}
        self._places = [0] * len(hands)
        for place, seat in self._seat_of.items():
            self._places[seat] |= place
        self._sharing = _Sharing(fits, dict.fromkeys(self._copies, 0), unseen)
        for place in sorted(fits, key=lambda one: fits[one].bit_count()):
            self._fill(place, self._sharing)
        self._given: list[dict[int, int]] = [{} for _ in hands]
        """By seat, the lot that this sharing gives to each of its places."""
        self._may_hold = [0] * len(hands)
        """By seat, the lots that any of its places fits."""
        for lot, places in self._sharing.holders.items():
            for place in _bits_in(places):
                self._given[seat := self._seat_of[place]][place] = lot
                self._may_hold[seat] |= fits[place]

    def ranks_of(self, seat: int) -> dict[Rank, int]:
        """`of_rank`, for each set of which another seat surely has some."""
        given, shown = set(self._given[seat].values()), self._memory.shown[seat]
        ranks = dict.fromkeys(
            lot.rank for lot, bit in self._bits.items() if bit in given or shown[lot.rank]
        )
        return {rank: count for rank in ranks if (count := self.of_rank(seat, rank))}

    def of_rank(self, seat: int, rank: Rank) -> int:
        """The fewest cards of a set that another seat can have."""
        lots = sum([self._bits[lot] for lot in self._memory.kind.lots[rank]])
        return self._fewest(seat, lots, shown=self._memory.shown[seat][rank])

    def holds(self, seat: int, lot: Lot) -> bool:
        bit = self._bits[lot]
        is_given = self._sharing.holders[bit] & self._places[seat]
        return bool(self._memory.placed[seat][lot] or (is_given and self._fewest(seat, bit)))

    def lacks(self, seat: int, lot: Lot) -> bool:
        bit, sharing = self._bits[lot], self._sharing
        if not self._may_hold[seat] & bit:
            return True
        if sharing.holders[bit] & self._places[seat]:
            return False
        for place, given in self._given[seat].items():
            if sharing.fits[place] & bit and (
                sharing.spare & bit or not self._unfilled({place: bit}, {place: given})
            ):
                return False
        return True

    def hits(self, ask: Ask) -> bool:
        return self.holds(ask.target, self._memory.lot_for(ask))

    def misses(self, ask: Ask) -> bool:
        return self.lacks(ask.target, self._memory.lot_for(ask))

    def _fewest(self, seat: int, lots: int, shown: int = 0) -> int:
        given = self._given[seat]
        taken = {place: lot for place, lot in given.items() if lot & lots}
        if len(taken) <= shown:
            return shown
        narrowed = {place: self._sharing.fits[place] & ~lots for place in given}
        return max(shown, self._unfilled(narrowed, taken))

    def _unfilled(self, narrowed: dict[int, int], taken: dict[int, int]) -> int:
        """How many places must go without, if some fit less and so have their card `taken` back."""
        if not any(map(narrowed.get, taken)):
            return len(taken)
        first = self._sharing
        sharing = _Sharing(first.fits | narrowed, first.holders.copy(), first.spare)
        for place, lot in taken.items():
            sharing.holders[lot] ^= place
            sharing.spare |= lot
        return sum(not self._fill(place, sharing) for place in taken)

    def _fill(self, place: int, sharing: _Sharing) -> bool:
        sharing.tried_lots = sharing.tried_places = 0
        return self._give(place, sharing.fits[place], sharing)

    def _give(self, place: int, lots: int, sharing: _Sharing) -> bool:
        """Give a place a spare copy of one of these, or one from a place that can have another."""
        holders, hand = sharing.holders, self._places[self._seat_of[place]]
        # One more would be a book, which no hand holds.
        most = self._memory.kind.most_of_a_lot
        sharing.tried_places |= place
        for lot in _bits_in(lots & sharing.spare):
            if (holders[lot] & hand).bit_count() < most:
                holders[lot] |= place
                if holders[lot].bit_count() == self._copies[lot]:
                    sharing.spare ^= lot
                return True
        while lots := lots & ~sharing.tried_lots:
            lot = lots & -lots
            lots ^= lot
            rivals = holders[lot] & hand
            if rivals.bit_count() < most:
                rivals = holders[lot]
                sharing.tried_lots |= lot
            while rivals := rivals & ~sharing.tried_places:
                rival = rivals & -rivals
                if self._give(rival, sharing.fits[rival] & ~lot, sharing):
                    holders[lot] ^= rival | place
                    return True
        return False


def _bits_in(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask)
        mask ^= lowest
