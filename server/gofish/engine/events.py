"""What happens in a game, and how much of it each seat may see.

Events are plain dicts in their wire format, so a computer, a remote bot and the browser
all read the same thing. The two that hold secrets have a type of their own, which
`seen_by` alone turns into something that may be shown.
"""

from collections.abc import Iterable
from typing import Final, Literal, NotRequired

from typing_extensions import TypedDict

from gofish.engine.cards import Card, Rank, Suit

EndReason = Literal["all_books", "stalemate", "nobody_to_ask"]


class Deal(TypedDict):
    type: Literal["deal"]
    cards: list[Card]


class Turn(TypedDict):
    type: Literal["turn"]
    seat: int


class Asked(TypedDict):
    type: Literal["ask"]
    seat: int
    target: int
    rank: Rank
    suits: NotRequired[list[Suit]]
    """Those wanted, unless it is the whole set."""


class Slipped(TypedDict):
    type: Literal["slip"]
    seat: int
    rank: Rank
    partner: Rank
    suits: list[Suit]
    """Those that the seat lacks of that set, as an ask would have shown."""


class Give(TypedDict):
    type: Literal["give"]
    seat: int
    target: int
    cards: list[Card]


class GoFish(TypedDict):
    type: Literal["go_fish"]
    seat: int


class Draw(TypedDict):
    type: Literal["draw"]
    seat: int
    card: Card | None
    lucky: bool
    place: NotRequired[int]
    """Where in the pile it was, if it was picked by hand."""


class Book(TypedDict):
    type: Literal["book"]
    seat: int
    rank: Rank
    cards: list[Card]


class Out(TypedDict):
    type: Literal["out"]
    seat: int


class Result(TypedDict):
    type: Literal["result"]
    winners: list[int]
    reason: EndReason


class SecretDeal(TypedDict):
    type: Literal["secret_deal"]
    hands: list[list[Card]]


class SecretDraw(TypedDict):
    type: Literal["secret_draw"]
    seat: int
    card: Card
    place: NotRequired[int]


Event = Deal | Turn | Asked | Slipped | Give | GoFish | Draw | Book | Out | Result
"""Something that a viewer may be shown."""

Fact = SecretDeal | SecretDraw | Turn | Asked | Slipped | Give | GoFish | Draw | Book | Out | Result
"""Something that happened, secrets included."""

_SECRETS: Final = ("secret_draw", "secret_deal")


def seen_by(viewer: int | None, facts: Iterable[Fact]) -> list[Event]:
    """The facts as the player in seat `viewer` sees them; None is a watcher."""
    events: list[Event] = []
    for fact in facts:
        if fact["type"] in _SECRETS:
            events.append(_shown(viewer, fact))
        else:
            events.append(fact)
    return events


def _shown(viewer: int | None, secret: SecretDeal | SecretDraw) -> Deal | Draw:
    if secret["type"] == "secret_deal":
        return {"type": "deal", "cards": [] if viewer is None else secret["hands"][viewer]}
    card = secret["card"] if viewer == secret["seat"] else None
    draw: Draw = {"type": "draw", "seat": secret["seat"], "card": card, "lucky": False}
    if "place" in secret:
        draw["place"] = secret["place"]
    return draw


def insiders(facts: Iterable[Fact]) -> set[int]:
    """The seats that see more of these facts than a watcher does."""
    seats = set()
    for fact in facts:
        if fact["type"] == "secret_draw":
            seats.add(fact["seat"])
        elif fact["type"] == "secret_deal":
            seats.update(range(len(fact["hands"])))
    return seats
