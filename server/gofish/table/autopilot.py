"""Turns what is due into a record, playing for computers where that is what is due."""

import logging
from math import inf
from random import Random

from gofish.computers.hint import Hint, hint_for
from gofish.computers.levels import LEVELS, Level
from gofish.computers.memory import Memory
from gofish.engine.actions import Ask
from gofish.engine.events import seen_by
from gofish.engine.game import Game
from gofish.faults import details_of
from gofish.table import daily, records
from gofish.table.dealing import deal
from gofish.table.presence import Presence
from gofish.table.state import Table
from gofish.table.timers import Due, play_due

log = logging.getLogger(__name__)


class Autopilot:
    """Keeps each seat's memory between asks, and feeds it only that seat's events."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._game: Game | None = None
        self._memories: dict[int, tuple[Memory, int]] = {}

    def act(self, table: Table, presence: Presence, due: Due) -> records.Record:
        if due.action == "deal":
            return deal(table, presence, self.rng)
        if not isinstance(due.action, str):
            return due.action
        game = table.require_game()
        assert game.to_act is not None
        date = table.options.daily
        rng = daily.chance_in(date, game) if date else self.rng
        ask = self._choose(game, game.to_act, table.options.level, rng)
        return records.Asked(game.to_act, ask.rank, ask.target, True, ask.suit)

    def hurry(self, table: Table, presence: Presence) -> records.Record | None:
        """The ask that a computer is pausing over, if one is."""
        due = play_due(table, presence, takeover=inf)
        return self.act(table, presence, due) if due and due.action == "computer_ask" else None

    def hint(self, table: Table) -> Hint:
        """For the seat whose turn it is."""
        game = table.require_game()
        # Seeded by the move, so that asking again gives the same answer.
        date = table.options.daily
        rng = daily.chance_in(date, game) if date else Random(table.move)
        return hint_for(self.memory_of_turn(game), rng)

    def memory_of_turn(self, game: Game) -> Memory:
        """What the seat whose turn it is has seen of this game."""
        seat = game.to_act
        assert seat is not None
        if game is not self._game:
            self._game, self._memories = game, {}
        if seat not in self._memories:
            self._memories[seat] = Memory(seat, len(game.hands), game.rules, game.sets), 0
        memory, seen = self._memories[seat]
        for event in seen_by(seat, game.facts[seen:]):
            memory.see(event)
        self._memories[seat] = memory, len(game.facts)
        return memory

    def _choose(self, game: Game, seat: int, level: Level, rng: Random) -> Ask:
        try:
            return game.check(seat, LEVELS[level](self.memory_of_turn(game), rng))
        except Exception as fault:
            details = {"computer": level, **details_of(fault)}
            log.error("A computer could not choose, and asks at random", extra=details)
            self._memories.pop(seat, None)
            return self.rng.choice(game.legal_asks())
