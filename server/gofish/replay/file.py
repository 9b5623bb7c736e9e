"""The replay file. To change it, add fields with defaults, or raise FORMAT and read both."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gofish.engine.cards import Card, Rank
from gofish.engine.events import EndReason, Fact
from gofish.engine.game import Game
from gofish.engine.rules import Rules

FORMAT: Literal[1] = 1


class Participant(TypedDict):
    name: str
    face: str
    kind: Literal["human", "computer"]


class Move(TypedDict):
    seat: int
    rank: Rank
    target: int
    given: list[Card]
    drawn: list[Card]
    """Every card that left the pile before the next ask, whoever drew it."""
    by_computer: NotRequired[bool]


class Ending(TypedDict):
    winners: list[int]
    reason: EndReason
    books: list[list[Rank]]


class Replay(TypedDict):
    format: Literal[1]
    game: str
    level: str
    rules: Rules
    players: list[Participant]
    opener: int
    seal: str
    salt: str
    deck: list[Card]
    asks: list[Move]
    result: Ending


def move_of(facts: Sequence[Fact]) -> Move:
    """From what one ask made happen."""
    ask = facts[0]
    assert ask["type"] == "ask"
    given, drawn = [], []
    for fact in facts:
        if fact["type"] == "give":
            given = fact["cards"]
        elif (fact["type"] == "draw" or fact["type"] == "secret_draw") and fact["card"]:
            drawn.append(fact["card"])
    seat, rank, target = ask["seat"], ask["rank"], ask["target"]
    return {"seat": seat, "rank": rank, "target": target, "given": given, "drawn": drawn}


def ending_of(game: Game) -> Ending:
    if game.result is None:
        raise ValueError("The game is not over.")
    return {"winners": game.result["winners"], "reason": game.result["reason"], "books": game.books}
