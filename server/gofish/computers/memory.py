"""What one seat can know about a game from the events that it was shown.

It counts by lot, which is what an ask is for. Where sets are not cut, a lot is a rank.
"""

from itertools import compress

from gofish.computers.deduction import Deduction, grounds_of
from gofish.computers.habits import Habits
from gofish.engine.actions import Ask
from gofish.engine.cards import CARDS_OF, RANK_OF, RANKS, Card, Rank, in_order
from gofish.engine.events import Asked, Event
from gofish.engine.kinds import Lot
from gofish.engine.pack import FULL_PACK, deck_of, ranks_of
from gofish.engine.rules import Rules, hand_size


class Memory:
    def __init__(
        self,
        seat: int,
        seats: int,
        rules: Rules,
        sets: int = FULL_PACK,
        shared: Deduction | None = None,
    ) -> None:
        """Whoever gives a `shared` deduction also shows it the events."""
        self.seat = seat
        self.rules = rules
        self.kind = rules.kind
        self.ranks = ranks_of(sets)
        self.hand: list[Card] = []
        self.hand_sizes = [hand_size(seats, sets)] * seats
        self.pile = len(deck_of(sets)) - sum(self.hand_sizes)
        lots = [lot for rank in RANKS for lot in self.kind.lots[rank]]
        self.in_play = {lot: len(lot.cards) * (lot.rank in self.ranks) for lot in lots}
        """The copies that are in the pack, and not yet in a book."""
        self.shown = [dict.fromkeys(RANKS, 0) for _ in range(seats)]
        """The copies of each rank that the whole table knows a seat to hold."""
        self.placed = [dict.fromkeys(lots, 0) for _ in range(seats)]
        """The same for each lot. An ask for one card shows a rank, yet places nothing."""
        self.unseen = [dict.fromkeys(lots, size) for size in self.hand_sizes]
        """How many cards a seat has taken face down since it last had none of a lot."""
        self.unseen_if_eager = [dict(counts) for counts in self.unseen]
        """The same, if the seat never passes up a sure hit: then a blind ask tells much."""
        self.habits = [Habits() for _ in range(seats)]
        self.books = [0] * seats
        self.dry_misses = 0
        """The misses on an empty pile that count towards a stalemate."""
        self._asked: Lot | None = None
        self._deduction = shared or Deduction(self.kind, seats, hand_size(seats, sets))
        self._owns_deduction = not shared

    def see(self, event: Event) -> None:
        if self._owns_deduction:
            self._deduction.see(event)
        match event["type"]:
            case "deal":
                self.hand = list(event["cards"])
            case "ask":
                self._hear(event)
            case "slip":
                self._wants(event["seat"], self.kind.lot_asked(event))
                self.dry_misses += not self.pile
            case "go_fish" if self._asked:
                self._holds_none(event["seat"], self._asked)
                self.dry_misses += not self.pile
            case "give" if self._asked:
                self._lose(event["seat"], event["cards"])
                self._holds_none(event["seat"], self._asked)
                self._gain(event["target"], event["cards"], face_up=True)
                if self.kind.hits_are_progress:
                    self.dry_misses = 0
            case "draw":
                self.pile -= 1
                self._gain(event["seat"], [event["card"]], face_up=event["lucky"])
            case "book":
                self.books[event["seat"]] += 1
                self._lose(event["seat"], event["cards"])
                for card in event["cards"]:
                    self.in_play[self.kind.lot_of[card]] -= 1
                self.dry_misses = 0

    def deduction(self) -> Deduction:
        return self._deduction

    def legal_asks(self) -> list[Ask]:
        return self.kind.legal_asks(self.seat, self.hand, self.hand_sizes)

    def others(self) -> list[int]:
        return [seat for seat in range(len(self.hand_sizes)) if seat != self.seat]

    def held(self, rank: Rank) -> int:
        return len(CARDS_OF[rank].intersection(self.hand))

    def lot_for(self, ask: Ask) -> Lot:
        """What a legal ask of this seat's is for."""
        return self.kind.lot_wanted[CARDS_OF[ask.rank].intersection(self.hand), ask.suit]

    def is_sure(self, ask: Ask) -> bool:
        """Whether the whole table knows that the target has what this legal ask is for."""
        return self.placed[ask.target][self.lot_for(ask)] > 0

    def unaccounted(self, rank: Rank) -> int:
        """The copies that may be in the pile, or unshown in another hand."""
        shown = sum(self.shown[seat][rank] for seat in self.others())
        return sum(self.in_play[lot] for lot in self.kind.lots[rank]) - self.held(rank) - shown

    def unplaced(self, lot: Lot) -> int:
        """The copies of a lot whose place this seat does not know."""
        placed = sum(self.placed[seat][lot] for seat in self.others())
        return self.in_play[lot] - len(lot.cards.intersection(self.hand)) - placed

    def unnamed(self, seat: int, rank: Rank) -> int:
        """The copies that a seat is known to hold, though not of which lot."""
        return self.shown[seat][rank] - sum(self.placed[seat][lot] for lot in self.kind.lots[rank])

    def unshown(self, seat: int) -> int:
        return self.hand_sizes[seat] - sum(self.shown[seat].values())

    def room_for(self, seat: int, rank: Rank) -> int:
        """How many of a seat's unshown cards could be of this rank."""
        return min(self.unshown(seat), max(self.unseen[seat][lot] for lot in self.kind.lots[rank]))

    def _hear(self, ask: Asked) -> None:
        self._asked = self.kind.lot_asked(ask)
        self._note_habits(ask["seat"], ask["target"], self._asked)
        self._wants(ask["seat"], self._asked)

    def _wants(self, seat: int, lot: Lot) -> None:
        grounds = grounds_of(self.kind)[lot]
        if lot not in grounds:
            self._holds_none(seat, lot)
        if len(grounds) == 1:
            self.placed[seat][grounds[0]] = max(1, self.placed[seat][grounds[0]])
        self.shown[seat][lot.rank] = max(1, self.shown[seat][lot.rank])

    def _note_habits(self, seat: int, target: int, lot: Lot) -> None:
        habits, own, eager = self.habits[seat], self.shown[seat], self.unseen_if_eager[seat]
        grounds = grounds_of(self.kind)
        habits.asks += 1
        habits.repeats += own[lot.rank] > 0
        habits.spurned += not own[lot.rank] and not any(eager[held] for held in grounds[lot])
        if self.placed[target][lot]:
            habits.sure_hits += 1
            return
        habits.sure_misses += not self.room_for(target, lot.rank)
        placed = self.placed[seat]
        others = (theirs for theirs in self.placed if theirs is not placed)
        on_offer = {lot for theirs in others for lot in compress(theirs, theirs.values())}
        habits.spurned += any(own[lot.rank] and placed[lot] < self.kind.need for lot in on_offer)
        for offered in on_offer:
            for held in grounds[offered]:
                eager[held] = 0

    def _gain(self, seat: int, cards: list[Card] | list[Card | None], *, face_up: bool) -> None:
        self.hand_sizes[seat] += len(cards)
        visible = [card for card in cards if card]
        if seat == self.seat:
            self.hand = in_order(self.hand + visible)
        if face_up:
            self.shown[seat][RANK_OF[visible[0]]] += len(cards)
            self.placed[seat][self.kind.lot_of[visible[0]]] += len(cards)
        else:
            for counts in (self.unseen[seat], self.unseen_if_eager[seat]):
                for lot in counts:
                    counts[lot] += len(cards)

    def _lose(self, seat: int, cards: list[Card]) -> None:
        self.hand_sizes[seat] -= len(cards)
        if seat == self.seat:
            self.hand = [card for card in self.hand if card not in cards]
        rank, placed = RANK_OF[cards[0]], self.placed[seat]
        for card in cards:
            lot = self.kind.lot_of[card]
            placed[lot] = max(0, placed[lot] - 1)
        still_placed = sum(placed[lot] for lot in self.kind.lots[rank])
        self.shown[seat][rank] = max(still_placed, self.shown[seat][rank] - len(cards))

    def _holds_none(self, seat: int, lot: Lot) -> None:
        self.unseen[seat][lot] = self.unseen_if_eager[seat][lot] = 0
