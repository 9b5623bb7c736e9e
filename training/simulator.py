"""The standard game and its public memory again, compiled, for a million games in minutes.

It is only a training ground: `gofish arena` measures the result on the real engine.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable

from gofish.computers import features
from gofish.computers.features import RANK_COUNT, Knowledge
from gofish.computers.hard import DUEL_EAGERNESS, SECRECY

Array = Any
"""A numpy array, which numba lets stand in for any sequence."""

for shared in (features.shares, features.hit_chance):
    register_jitable(shared)
table_features = njit(features.table_features)
ask_features = njit(features.ask_features)

EASY, MEDIUM, HARD = range(3)
ASKS, SURE_HITS, SURE_MISSES, REPEATS, SPURNED = range(5)
PILE, DRY_MISSES = range(2)
OVER = -1


class Game(NamedTuple):
    deck: Array
    counters: Array
    hands: Array
    sizes: Array
    books: Array
    booked: Array
    shown: Array
    unseen: Array
    eager: Array
    habits: Array


@njit
def deal(seats: int) -> Game:
    size = 7 if seats <= 3 else 5
    game = Game(
        np.random.permutation(52) // 4,
        np.array([52, 0]),
        np.zeros((seats, RANK_COUNT), np.int64),
        np.zeros(seats, np.int64),
        np.zeros(seats, np.int64),
        np.zeros(RANK_COUNT, np.int64),
        np.zeros((seats, RANK_COUNT), np.int64),
        np.zeros((seats, RANK_COUNT), np.int64),
        np.zeros((seats, RANK_COUNT), np.int64),
        np.zeros((seats, 5), np.int64),
    )
    for card in range(seats * size):
        draw(game, card // size, -1)
    return game


@njit
def gain(game: Game, seat: int, rank: int, copies: int) -> None:
    game.hands[seat, rank] += copies
    game.sizes[seat] += copies
    if game.hands[seat, rank] == 4:
        game.hands[seat, rank] = game.shown[seat, rank] = 0
        game.sizes[seat] -= 4
        game.books[seat] += 1
        game.booked[rank] = 4


@njit
def draw(game: Game, seat: int, wanted: int) -> bool:
    game.counters[PILE] -= 1
    rank = game.deck[game.counters[PILE]]
    if rank == wanted:
        game.shown[seat, rank] += 1
    else:
        for other in range(RANK_COUNT):
            game.unseen[seat, other] += 1
            game.eager[seat, other] += 1
    gain(game, seat, rank, 1)
    return bool(rank == wanted)


@njit
def start_turn(game: Game, seat: int) -> int:
    """The seat that asks next, or OVER."""
    while game.books.sum() < RANK_COUNT:
        if not game.sizes[seat] and game.counters[PILE]:
            draw(game, seat, -1)
        if game.sizes[seat]:
            if game.sizes.sum() > game.sizes[seat]:
                return seat
            draw(game, seat, -1)
        seat = (seat + 1) % len(game.sizes)
    return OVER


@njit
def room_for(game: Game, seat: int, rank: int) -> int:
    return int(min(game.sizes[seat] - game.shown[seat].sum(), game.unseen[seat, rank]))


@njit
def note_habits(game: Game, seat: int, rank: int, target: int) -> None:
    habits, own = game.habits[seat], game.shown[seat]
    habits[ASKS] += 1
    habits[REPEATS] += own[rank] > 0
    habits[SPURNED] += own[rank] == 0 and game.eager[seat, rank] == 0
    if game.shown[target, rank]:
        habits[SURE_HITS] += 1
        return
    habits[SURE_MISSES] += room_for(game, target, rank) == 0
    spurns = False
    for other in range(len(game.sizes)):
        for offered in range(RANK_COUNT):
            if other != seat and game.shown[other, offered]:
                spurns |= own[offered] > 0
                game.eager[seat, offered] = 0
    habits[SPURNED] += spurns


@njit
def play(game: Game, seat: int, rank: int, target: int) -> int:
    """Play an ask. Returns the seat that asks next, or OVER."""
    note_habits(game, seat, rank, target)
    copies = game.hands[target, rank]
    game.shown[seat, rank] = max(1, game.shown[seat, rank]) + copies
    game.shown[target, rank] = game.unseen[target, rank] = game.eager[target, rank] = 0
    if copies:
        game.hands[target, rank] = game.counters[DRY_MISSES] = 0
        game.sizes[target] -= copies
        gain(game, seat, rank, copies)
        return start_turn(game, seat)
    if not game.counters[PILE]:
        game.counters[DRY_MISSES] += 1
        if game.counters[DRY_MISSES] == np.count_nonzero(game.sizes):
            return OVER
    elif draw(game, seat, rank):
        return start_turn(game, seat)
    return start_turn(game, (seat + 1) % len(game.sizes))


@njit
def knowledge(game: Game, seat: int) -> Knowledge:
    held = game.hands[seat]
    return Knowledge(
        seat,
        game.counters[PILE],
        game.counters[DRY_MISSES] / np.count_nonzero(game.sizes),
        held,
        4 - game.booked - held - game.shown.sum(0) + game.shown[seat],
        game.sizes,
        game.books,
        game.shown,
        game.unseen,
        game.eager,
        game.habits,
    )


@njit
def fixed_ask(game: Game, seat: int, level: int) -> tuple[int, int]:
    """What Easy, Medium or Hard asks."""
    best, best_score, seats = (0, 0), -np.inf, len(game.sizes)
    for rank in range(RANK_COUNT):
        held = game.hands[seat, rank]
        if not held:
            continue
        missing, places = 4 - held, game.counters[PILE]
        for other in range(seats if level == HARD else 0):
            if other != seat:
                missing -= game.shown[other, rank]
                places += room_for(game, other, rank)
        for target in range(seats):
            if target == seat or not game.sizes[target]:
                continue
            score = 1e-6 * np.random.random()
            if level == MEDIUM:
                score += game.shown[target, rank] > 0
            elif level == HARD:
                share = room_for(game, target, rank) / max(places, 1)
                expected = game.shown[target, rank] + missing * share
                if seats == 2:
                    score += held + DUEL_EAGERNESS * expected
                else:
                    score += held + expected + SECRECY * (game.shown[seat, rank] > 0)
            if score > best_score:
                best, best_score = (rank, target), score
    return best
