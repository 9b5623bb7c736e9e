"""A game's history: one list, from which its snapshot, its replay and its review are made."""

from typing import Literal, NamedTuple

from gofish.engine.actions import Ask, Slip
from gofish.engine.cards import Rank, Suit

StandIn = Literal["clock", "cover"]
"""What made an ask in a person's place."""


class PlayedAsk(NamedTuple):
    """All that was chosen in one ask. It is stored as an array, so new fields go at the end."""

    seat: int
    rank: Rank
    target: int
    by_computer: bool
    suit: Suit | None = None
    place: int | None = None
    """Of the card that was picked from the pile by hand."""
    stand_in: StandIn | None = None
    partner: Rank | None = None

    @property
    def action(self) -> Ask | Slip:
        if self.partner and self.partner != self.rank:
            return Slip(self.rank, self.partner)
        return Ask(self.rank, self.target, self.suit)
