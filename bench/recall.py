"""How often someone who knows every word wins under Recall. docs/rules.md has the figures."""

import argparse
from random import Random

from gofish.computers.turns import turns
from gofish.engine.actions import Slip
from gofish.engine.cards import RANKS
from gofish.engine.game import Game
from gofish.engine.pack import shuffled
from gofish.engine.rules import Rules

RULES = Rules(matches=True, recall=True, play_on=True)
CHOICES = 4


def share_won(seats: int, others_know: float, games: int) -> float:
    """By seat 0, which knows every word. A tie counts as its share."""
    rng, won = Random(0), 0.0
    for number in range(games):
        game = Game(shuffled(rng), seats, RULES, opener=number % seats)
        known = [
            {r for r in RANKS if not seat or rng.random() < others_know} for seat in range(seats)
        ]
        for seat, memories in turns(game):
            asks = memories[seat].legal_asks()
            ask = rng.choice([ask for ask in asks if memories[seat].is_sure(ask)] or asks)
            is_right = ask.rank in known[seat] or not rng.randrange(CHOICES)
            wrong = rng.choice([rank for rank in RANKS if rank != ask.rank])
            game.apply(seat, ask if is_right else Slip(ask.rank, wrong))
        assert game.result
        won += (0 in game.result["winners"]) / len(game.result["winners"])
    return won / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for seats in (2, 3, 4):
        none, half = (share_won(seats, share, games) for share in (0, 0.5))
        print(f"{seats} seats: {none:.0%} against those who know none, {half:.0%} against half")


if __name__ == "__main__":
    main()
