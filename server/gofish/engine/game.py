"""One game, from a given deck to its result."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from gofish.engine.actions import Action, Answer, Ask, IllegalAsk, Pick, Slip, Step
from gofish.engine.cards import CARDS_OF, RANK_OF, Card, Rank, in_order
from gofish.engine.events import Asked, EndReason, Fact, Result
from gofish.engine.kinds import Lot
from gofish.engine.pack import deck_of, ranks_of, sets_in
from gofish.engine.rules import IllegalTable, Rules, check_table, hand_size

Chosen = TypeVar("Chosen", Ask, Slip, Answer, Pick)


@dataclass(slots=True)
class Wanted:
    target: int
    lot: Lot


class Waiting(NamedTuple):
    """An ask that has stopped for someone's hand."""

    seat: int
    step: Step
    asker: int
    wanted: Wanted | None
    """None after a slip."""


class Game:
    """After construction and after each `apply`, it is either over or waiting for `to_act`.

    Seat 0 is dealt the first cards of `deck`, seat 1 the next, and so on; the rest is the
    pile, drawn from the front. Its length tells the size of the pack.
    """

    def __init__(self, deck: Sequence[Card], seats: int, rules: Rules, opener: int = 0) -> None:
        self.sets = sets_in(deck)
        check_table(rules, self.sets, seats)
        if sorted(deck) != sorted(pack := deck_of(self.sets)):
            raise IllegalTable(f"A deck has each of the {len(pack)} cards once.")
        if not 0 <= opener < seats:
            raise IllegalTable("One of the seats opens the game.")
        self.rules = rules
        self.kind = rules.kind
        self._hand_size = size = hand_size(seats, self.sets)
        self._stalemate_rounds = rules.stalemate_rounds
        self.hands = [in_order(deck[seat * size : (seat + 1) * size]) for seat in range(seats)]
        self.pile = list(deck[seats * size :])
        self.books: list[list[Rank]] = [[] for _ in range(seats)]
        self.out: set[int] = set()
        self.turn: int | None = None
        self.by_hand: Collection[int] = []
        """The seats that answer and draw for themselves. For others, the game goes straight on."""
        self.waiting: Waiting | None = None
        self.result: Result | None = None
        self.facts: list[Fact] = [{"type": "secret_deal", "hands": [*map(list, self.hands)]}]
        self._dry_misses = 0
        for seat in range(seats):
            self._lay_books(seat, self.hands[seat])
        self._start_turn(opener)

    @property
    def to_act(self) -> int | None:
        """The seat that the game waits for; None once it is over."""
        return self.waiting.seat if self.waiting else self.turn

    def legal_actions(self) -> Sequence[Action]:
        if self.waiting:
            is_answer = self.waiting.step == "answer"
            return [Answer()] if is_answer else [*map(Pick, range(len(self.pile)))]
        return self.legal_asks()

    def legal_asks(self) -> list[Ask]:
        if self.turn is None or self.waiting:
            return []
        return self.kind.legal_asks(self.turn, self.hands[self.turn], [*map(len, self.hands)])

    def misses_to_stalemate(self) -> int | None:
        """How many more misses end the game; None while the pile has cards."""
        if self.pile or self.result:
            return None
        holders = len(self.hands) - self.hands.count([])
        # A hit that empties a hand can lower the limit past the count. The next miss ends it.
        return max(1, holders * self._stalemate_rounds - self._dry_misses)

    def check(self, seat: int, action: Chosen) -> Chosen:
        """The action as `legal_actions` lists it. Raises IllegalAsk unless `seat` may do it now."""
        if isinstance(action, Slip):
            self._check_slip(seat, action)
            return action
        if not isinstance(action, Ask):
            self._awaited(seat, action)
            return action
        suit = self._lot_wanted(seat, action).named_suit
        return action if suit == action.suit else Ask(action.rank, action.target, suit)

    def apply(self, seat: int, action: Action) -> list[Fact]:
        """Do an action and all that follows without a choice. Returns what happened."""
        before = len(self.facts)
        if isinstance(action, Ask):
            self._ask(seat, Wanted(action.target, self._lot_wanted(seat, action)))
        elif isinstance(action, Slip):
            self._check_slip(seat, action)
            self._slip(seat, action)
        else:
            (_, _, asker, wanted), self.waiting = self._awaited(seat, action), None
            if isinstance(action, Pick):
                self._fish(asker, wanted, action.place)
            elif wanted:
                self._answer(asker, wanted)
        return self.facts[before:]

    def replay(self, seat: int, ask: Ask | Slip, place: int | None = None) -> list[Fact]:
        """A whole ask as it once went, with the place of the card that was picked, if one was."""
        self.by_hand = () if place is None else (seat,)
        facts = self.apply(seat, ask)
        return facts if place is None else facts + self.apply(seat, Pick(place))

    def call_off(self) -> list[Fact]:
        """End it as a stalemate, between two asks. Returns what happened."""
        self._end("stalemate")
        return self.facts[-1:]

    def _awaited(self, seat: int, action: Answer | Pick) -> Waiting:
        step = "draw" if isinstance(action, Pick) else "answer"
        if not self.waiting or self.waiting[:2] != (seat, step):
            raise IllegalAsk("not_your_turn", f"The table is not waiting for you to {step}.")
        if isinstance(action, Pick) and not 0 <= (action.place or 0) < len(self.pile):
            raise IllegalAsk("bad_message", f"place: the pile has {len(self.pile)} cards")
        return self.waiting

    def _ask(self, seat: int, wanted: Wanted) -> None:
        target, lot = wanted.target, wanted.lot
        asked: Asked = {"type": "ask", "seat": seat, "target": target, "rank": lot.rank}
        if self.kind.cuts_sets:
            asked["suits"] = [*lot.suits]
        self.facts.append(asked)
        if target in self.by_hand:
            self.waiting = Waiting(target, "answer", seat, wanted)
        else:
            self._answer(seat, wanted)

    def _slip(self, seat: int, slip: Slip) -> None:
        [lot] = self.kind.short_of[CARDS_OF[slip.rank].intersection(self.hands[seat])]
        self.facts.append(
            {
                "type": "slip",
                "seat": seat,
                "rank": slip.rank,
                "partner": slip.partner,
                "suits": [*lot.suits],
            }
        )
        self._miss(seat, None)

    def _answer(self, seat: int, wanted: Wanted) -> None:
        target, lot = wanted.target, wanted.lot
        if cards := lot.cards.intersection(self.hands[target]):
            self._hit(seat, target, in_order(cards))
        else:
            self.facts.append({"type": "go_fish", "seat": target})
            self._miss(seat, wanted)

    def _check_holder(self, seat: int, rank: Rank) -> None:
        if seat != self.turn or self.waiting:
            raise IllegalAsk("not_your_turn", "It is not your turn.")
        if CARDS_OF[rank].isdisjoint(self.hands[seat]):
            raise IllegalAsk("rank_not_held", "You can only ask for a rank that you hold.")

    def _check_slip(self, seat: int, slip: Slip) -> None:
        self._check_holder(seat, slip.rank)
        is_wrong = slip.partner != slip.rank and slip.partner in ranks_of(self.sets)
        if not (self.rules.recall and is_wrong):
            raise IllegalAsk("bad_message", "partner: choose one of this game's sets")

    def _lot_wanted(self, seat: int, ask: Ask) -> Lot:
        self._check_holder(seat, ask.rank)
        rank, target, hands = ask.rank, ask.target, self.hands
        if target == seat or not (0 <= target < len(hands) and hands[target]):
            raise IllegalAsk("bad_target", "Ask another player who holds cards.")
        if not self.kind.cuts_sets:
            return self.kind.lots[rank][0]
        if lot := self.kind.lot_wanted.get((CARDS_OF[rank].intersection(hands[seat]), ask.suit)):
            return lot
        raise IllegalAsk("bad_message", "You can only ask for a card that you lack.")

    def _hit(self, seat: int, target: int, cards: list[Card]) -> None:
        self.facts.append({"type": "give", "seat": target, "target": seat, "cards": cards})
        if self.kind.hits_are_progress:
            self._dry_misses = 0
        self._remove(target, cards)
        self._take(seat, cards)
        self._start_turn(seat)

    def _miss(self, seat: int, wanted: Wanted | None) -> None:
        if not self.pile:
            if self.misses_to_stalemate() == 1:
                self._end("stalemate")
            else:
                self._dry_misses += 1
                self._start_turn(self._after(seat))
        elif seat in self.by_hand:
            self.waiting = Waiting(seat, "draw", seat, wanted)
        else:
            self._fish(seat, wanted)

    def _fish(self, seat: int, wanted: Wanted | None, place: int | None = None) -> None:
        card = self.pile.pop(place or 0)
        fact: Any = {"type": "secret_draw", "seat": seat, "card": card}
        if lucky := wanted and card in wanted.lot.cards:
            fact.update(type="draw", lucky=True)
        if place is not None:
            fact["place"] = place
        self.facts.append(fact)
        self._take(seat, [card])
        self._start_turn(seat if lucky else self._next_after_miss(seat, wanted))

    def _next_after_miss(self, seat: int, wanted: Wanted | None) -> int:
        if not (wanted and self.rules.pass_to_asked and self.pile):
            return self._after(seat)
        # Nobody asks an empty hand, so without this it would never play again.
        in_seat_order = [*range(seat + 1, len(self.hands)), *range(seat + 1)]
        return next((other for other in in_seat_order if not self.hands[other]), wanted.target)

    def _start_turn(self, seat: int) -> None:
        """Move on from `seat` until someone can ask, or the game is over."""
        while self.pile or any(self.hands):
            if self.hands[seat] or self.pile:
                self.facts.append({"type": "turn", "seat": seat})
            while not self.hands[seat] and self.pile:
                self._draw(seat, self._hand_size if self.rules.refill else 1)
            if not self.hands[seat]:
                self._go_out(seat)
            elif self.hands.count([]) < len(self.hands) - 1:
                self.turn = seat
                return
            elif self.rules.end_when_nobody_to_ask:
                self._end("nobody_to_ask")
                return
            else:
                self._draw(seat, 1)
            seat = self._after(seat)
        self._end("all_books")

    def _draw(self, seat: int, count: int) -> None:
        cards, self.pile = self.pile[:count], self.pile[count:]
        for card in cards:
            self.facts.append({"type": "secret_draw", "seat": seat, "card": card})
        self._take(seat, cards)

    def _take(self, seat: int, cards: list[Card]) -> None:
        self.hands[seat] = in_order(self.hands[seat] + cards)
        self._lay_books(seat, in_order(cards) if len(cards) > 1 else cards)

    def _lay_books(self, seat: int, new: list[Card]) -> None:
        kind = self.kind
        for card in new:
            rank = RANK_OF[card]
            held = CARDS_OF[rank].intersection(self.hands[seat])
            if len(held) >= kind.book_size and held in kind.book_in:
                cards = [*kind.book_in[held]]
                self._remove(seat, cards)
                self.books[seat].append(rank)
                self._dry_misses = 0
                self.facts.append({"type": "book", "seat": seat, "rank": rank, "cards": cards})

    def _go_out(self, seat: int) -> None:
        if seat not in self.out:
            self.out.add(seat)
            self.facts.append({"type": "out", "seat": seat})

    def _end(self, reason: EndReason) -> None:
        best = max(len(books) for books in self.books)
        winners = [seat for seat, books in enumerate(self.books) if len(books) == best]
        self.turn = None
        self.result = {"type": "result", "winners": winners, "reason": reason}
        self.facts.append(self.result)

    def _remove(self, seat: int, cards: list[Card]) -> None:
        self.hands[seat] = hand = self.hands[seat].copy()
        for card in cards:
            hand.remove(card)

    def _after(self, seat: int) -> int:
        return (seat + 1) % len(self.hands)
