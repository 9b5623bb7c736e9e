"""The daily deal: all of it follows from the date, so it is the same on every server."""

from hashlib import sha256
from random import Random

from gofish.computers import expert
from gofish.computers.levels import LEVELS
from gofish.computers.turns import turns
from gofish.engine.cards import DECK, Card
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.table.options import Options


def options_for(date: str) -> Options:
    return Options(seats=3, level="hard", rules=Rules(play_on=True), daily=date)


def deck_for(date: str) -> list[Card]:
    return sorted(DECK, key=lambda card: sha256(f"gofish daily {date} {card}".encode()).digest())


def chance_in(date: str, game: Game) -> Random:
    """What settles a tie between asks at this point of the game, whoever chooses."""
    return Random(f"gofish daily {date} {len(game.facts)}")


def expert_game(date: str) -> Game:
    """Played to its end with Expert in the player's seat, which is to follow every hint."""
    options = options_for(date)
    game = Game(deck_for(date), options.seats, options.rules)
    for seat, memories in turns(game):
        choose = LEVELS[options.level] if seat else expert.choose
        game.apply(seat, choose(memories[seat], chance_in(date, game)))
    return game
