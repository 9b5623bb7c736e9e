"""A finished game as the store keeps it: only what was chosen, from which all else follows."""

from dataclasses import dataclass, field
from typing import Literal

from gofish.engine.cards import Rank, Suit
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.engine.seal import seal_of
from gofish.replay import file
from gofish.table.packs import Pack
from gofish.table.records import Dealt
from gofish.table.snapshot import Player, asks_of
from gofish.table.state import Table


@dataclass
class Finished:
    format: Literal[1]
    dealt: Dealt
    level: str
    rules: Rules
    players: list[Player]
    asks: list[tuple[int, Rank, int, bool]]
    asked_suits: list[Suit] = field(default_factory=list)
    pack: Pack = field(default_factory=Pack)
    picks: list[tuple[int, int]] = field(default_factory=list)
    daily: str | None = None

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
            table.asked_suits,
            options.pack,
            table.picks,
            options.daily,
        )

    def replay(self) -> file.Replay:
        """Raises ValueError if the asks do not make a whole game."""
        dealt = self.dealt
        game = Game(dealt.deck, len(self.players), self.rules, dealt.opener)
        moves = []
        for seat, ask, place, by_computer in asks_of(self.asks, self.asked_suits, self.picks):
            moves.append(file.move_of(game.replay(seat, ask, place)))
            if by_computer:
                moves[-1]["by_computer"] = True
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
    if pack.title:
        shown["title"] = pack.title
    return shown
