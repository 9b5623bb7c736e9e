"""The loop by which computers follow a whole game, with no table round it."""

from collections.abc import Iterator, Sequence

from gofish.computers.deduction import Deduction
from gofish.computers.memory import Memory
from gofish.computers.player import Player, tell
from gofish.engine.events import seen_by
from gofish.engine.game import Game
from gofish.engine.rules import hand_size


def turns(game: Game, players: Sequence[Player] = ()) -> Iterator[tuple[int, list[Memory]]]:
    """The seat to act and every seat's memory, until the game ends. The caller makes each move.

    `players`, by seat, are told all that their memories are.
    """
    seats, told = len(game.hands), 0
    players = players or [Player()] * seats
    # It follows only what the whole table sees, so one serves them all.
    deduction = Deduction(game.kind, seats, hand_size(seats, game.sets))
    memories = [Memory(seat, seats, game.rules, game.sets, deduction) for seat in range(seats)]
    while True:
        news, told = game.facts[told:], len(game.facts)
        for event in seen_by(None, news):
            deduction.see(event)
        for player, memory in zip(players, memories, strict=True):
            tell(player, memory, seen_by(memory.seat, news))
        if game.to_act is None:
            return
        yield game.to_act, memories
