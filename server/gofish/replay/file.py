"""The replay file. To change it, add fields with defaults, or add a format and read them all."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gofish.engine.actions import Ask, Slip
from gofish.engine.cards import Card, Rank, Suit
from gofish.engine.events import EndReason, Fact
from gofish.engine.game import Game
from gofish.engine.pack import FULL_PACK
from gofish.engine.rules import MOST_ASKS, Rules

Format = Literal[1, 2, 3]


class Participant(TypedDict):
    name: str
    face: str
    kind: Literal["human", "computer"]


class Move(TypedDict):
    seat: int
    rank: Rank
    target: int
    suit: NotRequired[Suit]
    partner: NotRequired[Rank]
    """Under recall. Any but `rank` is a slip, which asks nobody: `target` is the seat itself."""
    given: list[Card]
    drawn: list[Card]
    """Every card that left the pile before the next ask, whoever drew it."""
    place: NotRequired[int]
    """Where in the pile the asker's draw was, if it was picked by hand."""
    by_computer: NotRequired[bool]


class Ending(TypedDict):
    winners: list[int]
    reason: EndReason
    books: list[list[Rank]]


class DealtPack(TypedDict):
    sets: int
    art: NotRequired[str]
    words: NotRequired[list[list[str]]]
    """One list for each rank, in order."""
    lang: NotRequired[str]
    langs: NotRequired[list[str]]
    title: NotRequired[str]


class Replay(TypedDict):
    format: Format
    game: str
    level: str
    rules: Rules
    pack: NotRequired[DealtPack]
    daily: NotRequired[str]
    players: list[Participant]
    opener: int
    seal: str
    salt: str
    deck: list[Card]
    asks: list[Move]
    result: Ending


def format_of(game: Game) -> Format:
    """The first whose reader, which skips fields that it does not know, is right."""
    if game.rules.recall:
        return 3
    is_new = game.kind.cuts_sets or game.sets != FULL_PACK or len(game.hands) > 6
    return 2 if is_new or any(fact.get("place") for fact in game.facts) else 1


def action_of(move: Move) -> Ask | Slip:
    if move.get("partner", move["rank"]) != move["rank"]:
        return Slip(move["rank"], move["partner"])
    return Ask(move["rank"], move["target"], move.get("suit"))


def play_move(game: Game, move: Move) -> list[Fact]:
    return game.replay(move["seat"], action_of(move), move.get("place"))


def end_after(game: Game, asks: int) -> list[Fact]:
    """Call once a game's last ask is played. If it was called off, this does that again."""
    return game.call_off() if asks >= MOST_ASKS and not game.result else []


def move_of(facts: Sequence[Fact]) -> Move:
    """From what one ask or slip made happen."""
    ask = facts[0]
    assert ask["type"] == "ask" or ask["type"] == "slip"
    given, drawn, place = [], [], None
    for fact in facts:
        if fact["type"] == "give":
            given = fact["cards"]
        elif (fact["type"] == "draw" or fact["type"] == "secret_draw") and fact["card"]:
            drawn.append(fact["card"])
            place = fact.get("place", place)
    seat, rank = ask["seat"], ask["rank"]
    target = ask["target"] if ask["type"] == "ask" else seat
    move: Move = {"seat": seat, "rank": rank, "target": target, "given": given, "drawn": drawn}
    if ask["type"] == "slip":
        move["partner"] = ask["partner"]
    elif len(suits := ask.get("suits", [])) == 1:
        move["suit"] = suits[0]
    if place is not None:
        move["place"] = place
    return move


def ending_of(game: Game) -> Ending:
    if game.result is None:
        raise ValueError("The game is not over.")
    return {"winners": game.result["winners"], "reason": game.result["reason"], "books": game.books}
