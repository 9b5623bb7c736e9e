"""The commands that only a class takes, and those by which a class runs its tables."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from gofish.table import records
from gofish.table.commands.base import Change, Query, Situation
from gofish.table.records import PersonId
from gofish.table.snapshot import Player
from gofish.table.state import Phase
from gofish.table.tries import Tries

_SLOW_SECONDS = 20


class EndRound(Change):
    type: Literal["end"]


class GiveSeat(Change):
    """The pupil `id` goes on from the device that joined as `to`, which is a pupil no more."""

    type: Literal["give_seat"]
    id: str
    to: str


class DeleteClass(Change):
    type: Literal["delete"]


class Note(Change):
    """What the reconciler has done to a class's tables."""

    record: Any


class Direct(Change):
    """Bring a class's table into line with its class."""

    directed: records.Directed

    def decide(self, at: Situation) -> records.Directed | None:
        table, directed = at.table, self.directed
        here = {(p.id, p.name, p.token_hash) for p in table.sitters}
        is_same = (
            here == {(p.person, p.name, p.token_hash) for p in directed.pupils}
            and table.paused == directed.paused
            and table.options.without_words() == directed.options
        )
        return None if is_same or directed.version <= table.class_version else directed


@dataclass(frozen=True)
class Progress:
    """All that a class knows of one of its tables. It names no card."""

    phase: Phase
    paused: bool
    token_hashes: set[str]
    players: list[Player]
    books: list[int]
    books_in_all: int
    games: int
    away: set[PersonId]
    slow: set[PersonId]
    """Those who have kept the table waiting: now, or until the clock made their last ask."""
    tries: list[Tries]


class Inspect(Query[Progress]):
    def answer(self, at: Situation) -> Progress:
        table, game = at.table, at.table.game
        latest = {ask.seat: ask for ask in table.asks}
        slow = {seat for seat, ask in latest.items() if ask.stand_in == "clock"}
        is_late = at.now - table.turn_since > _SLOW_SECONDS and not table.paused
        if game and game.to_act is not None and is_late:
            slow.add(game.to_act)
        options = table.options
        return Progress(
            phase=table.phase,
            paused=table.paused,
            token_hashes={person.token_hash for person in table.sitters},
            players=table.players,
            books=[len(books) for books in game.books] if game else [0] * len(table.players),
            books_in_all=4 * options.pack.sets // options.rules.book_size,
            games=table.games,
            away=set(at.presence.away_since),
            slow={table.players[seat].id for seat in slow},
            tries=[replace(one) for one in table.tries],
        )
