"""Plays one kind of player against a table of another, with no server, on every core."""

import importlib
import math
import os
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from gofish.computers.levels import LEVELS
from gofish.computers.player import Computer, Player, PlayerMaker, as_ask
from gofish.computers.turns import turns
from gofish.engine.actions import IllegalAsk
from gofish.engine.game import Game
from gofish.engine.pack import FULL_PACK, shuffled
from gofish.engine.rules import Rules

LADDER = [
    ("medium", "easy"),
    ("hard", "medium"),
    ("expert", "hard"),
    ("expert", "medium"),
    ("expert", "easy"),
]
_GAMES_PER_JOB = 60
_Z_95 = 1.96


class BadPlayer(Exception):
    """A player that cannot be loaded, or that broke the rules. The message is one line."""


class Match(NamedTuple):
    player: str
    against: str
    seats: int
    rules: Rules = Rules()
    seed: int = 0
    sets: int = FULL_PACK


@dataclass
class Score:
    shares: list[float] = field(default_factory=list)
    """The player's share of each game's win."""
    decisions: int = 0
    seconds: float = 0

    def add(self, other: "Score") -> None:
        self.shares += other.shares
        self.decisions += other.decisions
        self.seconds += other.seconds

    @property
    def mean(self) -> float:
        return sum(self.shares) / len(self.shares)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Split ties vary less than wins do, so it errs on the wide side."""
        weight = _Z_95**2 / len(self.shares)
        middle = (self.mean + weight / 2) / (1 + weight)
        half = math.sqrt(weight * self.mean * (1 - self.mean) + weight**2 / 4) / (1 + weight)
        return max(0, middle - half), min(1, middle + half)


def maker_of(name: str, rng: Random) -> PlayerMaker:
    """A level's name, or `module:Class`."""
    for level in LEVELS:
        if level == name.lower():
            return partial(Computer, level, rng)
    module, _, attribute = name.partition(":")
    if not (module and attribute):
        raise BadPlayer(f"{name}: expected {', '.join(LEVELS)} or module:Class")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        found = getattr(importlib.import_module(module), attribute)
    except (ImportError, AttributeError, TypeError) as error:
        raise BadPlayer(f"{name}: {error}") from None
    if not (isinstance(found, type) and issubclass(found, Player)):
        raise BadPlayer(f"{name}: expected a subclass of gofish.bots.Player")
    return found


def play_games(match: Match, numbers: range) -> Score:
    """A game's number sets its deal and the player's seat, so any split gives the same result."""
    rng, score = Random(), Score()
    player, opponent = maker_of(match.player, rng), maker_of(match.against, rng)
    for number in numbers:
        rng.seed(f"{match.seed}/{match.seats}/{number}")
        game, me = Game(shuffled(rng, match.sets), match.seats, match.rules), number % match.seats
        players = [player() if seat == me else opponent() for seat in range(match.seats)]
        for turn, memories in turns(game, players):
            started = time.process_time()
            chosen = players[turn].choose(memories[turn])
            if turn == me:
                score.decisions += 1
                score.seconds += time.process_time() - started
            try:
                ask = game.check(turn, as_ask(chosen))
            except (IllegalAsk, KeyError, TypeError):
                name = match.player if turn == me else match.against
                raise BadPlayer(
                    f"{name} chose {chosen!r} in game {number}, which is not a legal ask"
                ) from None
            game.apply(turn, ask)
        assert game.result
        winners = game.result["winners"]
        score.shares.append((me in winners) / len(winners))
    return score


def _jobs(matches: Sequence[Match], games: int) -> Iterator[tuple[Match, range]]:
    for match in matches:
        for start in range(0, games, _GAMES_PER_JOB):
            yield match, range(start, min(games, start + _GAMES_PER_JOB))


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def run(matches: Sequence[Match], games: int) -> None:
    """Play `games` games of each match, and print the table of results."""
    scores = {match: Score() for match in matches}
    for match in scores:
        maker_of(match.player, Random())
        maker_of(match.against, Random())
    jobs = list(_jobs(list(scores), games))
    pool = ProcessPoolExecutor(os.cpu_count(), initializer=_leave_interrupts_to_the_parent)
    try:
        futures = [pool.submit(play_games, *job) for job in jobs]
        with Progress(console=Console(stderr=True), transient=True) as progress:
            bar = progress.add_task("Playing", total=games * len(scores))
            for (match, numbers), future in zip(jobs, futures, strict=True):
                scores[match].add(future.result())
                progress.advance(bar, len(numbers))
    finally:
        pool.shutdown(cancel_futures=True)
    Console(markup=False).print(_table_of(scores, games))


def _table_of(scores: dict[Match, Score], games: int) -> Table:
    table = Table("player", "against", caption=f"{games:,} games a row, seats rotated, ties split")
    for heading in ("seats", "wins %", "95% interval", "par", "ms an ask"):
        table.add_column(heading, justify="right")
    for match, score in scores.items():
        low, high = score.interval
        table.add_row(
            match.player,
            match.against,
            str(match.seats),
            f"{100 * score.mean:.1f}",
            f"{100 * low:.1f} to {100 * high:.1f}",
            f"{100 / match.seats:.1f}",
            f"{1000 * score.seconds / max(1, score.decisions):.2f}",
        )
    return table
