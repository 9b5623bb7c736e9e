"""The replay file. To change it, add fields with defaults, or raise FORMAT and read both."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gofish.engine.cards import Card, Rank
from gofish.engine.events import EndReason, Fact
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.table.state import Table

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


def replay_of(table: Table) -> Replay:
    """Call as the game ends, while the table's options are still those that it was played by."""
    game, dealt = table.game, table.dealt
    assert game and dealt and table.seal
    asks = moves_in(game.facts)
    for index in table.computer_asks:
        asks[index]["by_computer"] = True
    return {
        "format": FORMAT,
        "game": dealt.game,
        "level": table.options.level,
        "rules": game.rules,
        "players": [
            {"name": player.name, "face": player.face, "kind": "human" if person else "computer"}
            for player, person in zip(table.dealt_to, dealt.seating, strict=True)
        ],
        "opener": dealt.opener,
        "seal": table.seal,
        "salt": dealt.salt,
        "deck": dealt.deck,
        "asks": asks,
        "result": ending_of(game),
    }


def moves_in(facts: Sequence[Fact]) -> list[Move]:
    moves: list[Move] = []
    for fact in facts:
        if fact["type"] == "ask":
            seat, rank, target = fact["seat"], fact["rank"], fact["target"]
            moves.append({"seat": seat, "rank": rank, "target": target, "given": [], "drawn": []})
        elif fact["type"] == "give":
            moves[-1]["given"] = fact["cards"]
        elif (fact["type"] == "draw" or fact["type"] == "secret_draw") and moves and fact["card"]:
            moves[-1]["drawn"].append(fact["card"])
    return moves


def ending_of(game: Game) -> Ending:
    assert game.result
    return {"winners": game.result["winners"], "reason": game.result["reason"], "books": game.books}
