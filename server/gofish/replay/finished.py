"""A finished game as the store keeps it: only what was chosen, from which all else follows."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import model_validator

from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.engine.seal import seal_of
from gofish.replay import file
from gofish.table.history import PlayedAsk
from gofish.table.packs import Pack
from gofish.table.records import Dealt
from gofish.table.snapshot import Player
from gofish.table.state import Table


@dataclass
class Finished:
    format: Literal[1]
    dealt: Dealt
    level: str
    rules: Rules
    players: list[Player]
    asks: list[PlayedAsk]
    pack: Pack = field(default_factory=Pack)
    daily: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, stored: Any) -> Any:
        """Version 0.2.0 kept the asks' suits and picks in lists of their own."""
        try:
            suits, places = stored.pop("asked_suits", []), dict(stored.pop("picks", []))
            if suits or places:
                for number, ask in enumerate(stored["asks"]):
                    ask += suits[number] if suits else None, places.get(number)
        except (AttributeError, LookupError, TypeError):
            raise ValueError("not a finished game") from None
        return stored

    @classmethod
    def at(cls, table: Table) -> "Finished":
        assert table.dealt
        options = table.dealt_under
        return cls(
            1,
            table.dealt,
            options.level,
            options.rules,
            table.dealt_to,
            table.asks,
            options.pack,
            options.daily,
        )

    def replay(self) -> file.Replay:
        """Raises ValueError if the asks do not make a whole game."""
        dealt = self.dealt
        game = Game(dealt.deck, len(self.players), self.rules, dealt.opener)
        moves = []
        for one in self.asks:
            moves.append(file.move_of(game.replay(one.seat, one.action, one.place)))
            if one.partner:
                moves[-1]["partner"] = one.partner
            if one.by_computer:
                moves[-1]["by_computer"] = True
        file.end_after(game, len(moves))
        replay: file.Replay = {
            "format": file.format_of(game),
            "game": dealt.game,
            "level": self.level,
            "rules": self.rules,
            "players": [
                {
                    "name": p.name,
                    "face": p.face,
                    "kind": "human" if p.kind == "human" else "computer",
                }
                for p in self.players
            ],
            "opener": dealt.opener,
            "seal": seal_of(dealt.salt, dealt.deck),
            "salt": dealt.salt,
            "deck": dealt.deck,
            "asks": moves,
            "result": file.ending_of(game),
        }
        if self.pack != Pack():
            replay["pack"] = shown_pack(self.pack)
        if self.daily:
            replay["daily"] = self.daily
        return replay


def shown_pack(pack: Pack, *, with_words: bool = True) -> file.DealtPack:
    shown: file.DealtPack = {"sets": pack.sets}
    if pack.art:
        shown["art"] = pack.art
    if pack.words and with_words:
        shown["words"] = [list(line) for line in pack.words]
    if pack.lang:
        shown["lang"] = pack.lang
    if pack.langs:
        shown["langs"] = list(pack.langs)
    if pack.title:
        shown["title"] = pack.title
    return shown
