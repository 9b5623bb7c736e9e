"""Checks a replay file: its seal, then each ask under the rules."""

import json
from typing import get_args

from pydantic import TypeAdapter, ValidationError

from gofish.engine.actions import IllegalAsk
from gofish.engine.game import Game
from gofish.engine.pack import FULL_PACK
from gofish.engine.seal import seal_of
from gofish.replay.file import (
    DealtPack,
    Format,
    Move,
    Replay,
    end_after,
    ending_of,
    move_of,
    play_move,
)

_REPLAY = TypeAdapter(Replay)
_DIGITS_SHOWN = 32
_FAULTS = {
    "not_your_turn": "it was not that seat's turn",
    "rank_not_held": "the seat held no card of that rank",
    "bad_target": "that is not another seat with cards",
    "bad_message": "the seat held that card already, or the rules allow no such slip",
}


class BadReplay(Exception):
    """The message is one line that names the first fault."""


def read(content: bytes) -> Replay:
    """Takes the file as editors save it: any line ending or layout, in UTF-8 or UTF-16."""
    try:
        data = json.loads(content)
    except UnicodeDecodeError:
        raise BadReplay("not UTF-8 text: save it as UTF-8, or download it again") from None
    except json.JSONDecodeError as error:
        raise BadReplay(f"not JSON: {error.msg}, line {error.lineno}") from None
    except (RecursionError, ValueError):
        raise BadReplay("not a Go Fish replay") from None
    if not isinstance(data, dict) or "format" not in data:
        raise BadReplay("not a Go Fish replay")
    if data["format"] not in get_args(Format):
        raise BadReplay(f"it has format {data['format']!r}, and this version reads 1 to 3")
    try:
        return _REPLAY.validate_python(data)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        raise BadReplay(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None


def opening_of(replay: Replay) -> Game:
    return Game(replay["deck"], len(replay["players"]), replay["rules"], replay["opener"])


def verify(replay: Replay, seal_seen: str = "") -> None:
    """Raises BadReplay. `seal_seen` is the seal, or its start, as shown during the game."""
    try:
        game = opening_of(replay)
    except ValueError as error:
        raise BadReplay(str(error)) from None
    _check_pack(replay, game.sets)
    if not (replay["salt"].isascii() and seal_of(replay["salt"], replay["deck"]) == replay["seal"]):
        raise BadReplay("the deck and salt do not match the seal")
    if not replay["seal"].startswith(_digits_of(seal_seen)):
        raise BadReplay("its seal is not the one that was shown during the game")
    for number, move in enumerate(replay["asks"], 1):
        if fault := _fault_in(game, move):
            wanted = move["rank"] + move.get("suit", "")
            ask = f"seat {move['seat']} asks seat {move['target']} for {wanted}"
            raise BadReplay(f"ask {number} ({ask}): {fault}")
    end_after(game, len(replay["asks"]))
    if not game.result:
        raise BadReplay(f"the game is not over after its {len(replay['asks'])} asks")
    recorded = dict(replay["result"])
    for field, value in ending_of(game).items():
        if recorded[field] != value:
            raise BadReplay(f"result.{field} is {recorded[field]}, but the asks lead to {value}")


def findings(replay: Replay, seal_seen: str = "") -> str:
    """What it does and does not prove that `verify` found no fault."""
    digits = len(_digits_of(seal_seen))
    if digits >= _DIGITS_SHOWN:
        deck = "Proved: it is the deck whose seal you saw, so no card was moved after the deal."
    elif digits:
        deck = (
            f"Not proved: that it is the deck that was dealt. The {digits} digits that you gave "
            f"match, but another deck could be made to match so few. Give all {_DIGITS_SHOWN}."
        )
    else:
        deck = (
            "Not proved: that it is the deck that was dealt. "
            "For that, give --seal as it was shown during the game."
        )
    return "\n".join(
        [
            f"Verified: the file's deck matches its seal, and its {len(replay['asks'])} asks are "
            "a legal game on that deck, with the result that it gives.",
            f"Seal: {replay['seal']}",
            deck,
            "Not proved: that these are the asks, rules, level, players, pack or date of the game "
            "that was played. Only the deck is sealed, so any other legal game on it passes too.",
            "Not proved: that the shuffle was random, or that no computer looked at hidden cards.",
        ]
    )


def _digits_of(seal_seen: str) -> str:
    return "".join(seal_seen.lower().split())


def _check_pack(replay: Replay, sets: int) -> None:
    pack = replay.get("pack", DealtPack(sets=FULL_PACK))
    if pack["sets"] != sets:
        raise BadReplay(f"the pack has {pack['sets']} sets, but the deck has {sets}")
    if "words" in pack and len(pack["words"]) != sets:
        raise BadReplay(f"the pack has {sets} sets, but words for {len(pack['words'])}")


def _fault_in(game: Game, move: Move) -> str | None:
    if game.result:
        return "the game was already over"
    before = len(game.facts)
    try:
        played = move_of(play_move(game, move))
    except IllegalAsk as illegal:
        was_asked = len(game.facts) > before
        return "there was no card to pick at that place" if was_asked else _FAULTS[illegal.fault]
    for field in ("given", "drawn"):
        if move[field] != played[field]:
            return f"the file has {move[field]} {field}, but the deck gives {played[field]}"
    return None
