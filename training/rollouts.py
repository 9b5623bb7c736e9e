"""Plays the policy against a mix of tables, and records each choice that it makes."""

from typing import NamedTuple

import numpy as np
from numba import njit

from gofish.computers.features import ASK_FEATURES, RANK_COUNT, TABLE_FEATURES
from training import simulator
from training.simulator import HARD, OVER, Array, Game

FEATURES = TABLE_FEATURES + ASK_FEATURES
CRITIC_FEATURES = TABLE_FEATURES + 24

SEAT_MIX = np.array([2] * 10 + [3] * 4 + [4] * 3 + [5, 6])
# Easy, Medium, Hard, or one more for a table where each seat is any of them.
OPPONENT_MIX = np.array([0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3])
# Books count a little, as well as the win, so that a lost game still teaches something.
BOOK_REWARD = 0.02


class Batch(NamedTuple):
    rows: Array
    """The features of every ask that was on offer."""
    starts: Array
    """Where each decision's rows begin, and where the last one's end."""
    chosen: Array
    chances: Array
    truths: Array
    """What the critic sees of each decision."""
    games: Array
    """The game that each decision belongs to."""
    rewards: Array
    outcomes: Array
    """For each game: its seats, its opponents and the share of the win."""


@njit(fastmath=True)
def score(row: Array, parameters: tuple[Array, ...]) -> float:
    first, first_bias, second, second_bias, last = parameters
    hidden, deeper = first_bias.copy(), second_bias.copy()
    for source in range(len(row)):
        for unit in range(len(hidden)):
            hidden[unit] += row[source] * first[source * len(hidden) + unit]
    for source in range(len(hidden)):
        active = max(hidden[source], np.float32(0))
        for unit in range(len(deeper)):
            deeper[unit] += active * second[source * len(deeper) + unit]
    total = 0.0
    for unit in range(len(deeper)):
        total += max(deeper[unit], 0) * last[unit]
    return total


@njit
def describe_truth(game: Game, me: int, level: int, out: Array) -> None:
    """The critic may see every hand. It only steadies the training, and is then thrown away."""
    seats = len(game.sizes)
    out[level] = 1
    prospects = game.books.astype(np.float64)
    for seat in range(seats):
        side = 4 if seat == me else 13
        weight = 0.5 if seat == me else 0.5 / (seats - 1)
        for rank in range(RANK_COUNT):
            held = game.hands[seat, rank]
            if held:
                rivals = game.hands[:, rank].sum() - held
                offered = game.shown[:, rank].sum() - game.shown[seat, rank]
                exposed = game.shown[seat, rank] > 0 and rivals > 0
                standing = 2 if offered else int(exposed)
                out[side + 3 * standing + held - 1] += weight
                prospects[seat] += (held + offered) / 4 * (0.2 if standing == 1 else 1.0)
    mine = prospects[me]
    prospects[me] = 0
    out[22], out[23] = (mine - prospects.max()) / 3, game.books[me] / 4


@njit
def roll_out(parameters: tuple[Array, ...], count: int, seed: int) -> Batch:
    np.random.seed(seed)
    most = count * 60
    rows, truths = (
        np.empty((most * 12, FEATURES), np.float32),
        np.zeros((most, CRITIC_FEATURES), np.float32),
    )
    starts, chosen, games = (
        np.zeros(most + 1, np.int64),
        np.zeros(most, np.int64),
        np.zeros(most, np.int64),
    )
    chances, rewards, outcomes = np.zeros(most), np.zeros(count), np.zeros((count, 3))
    made = 0
    for number in range(count):
        seats, level = np.random.choice(SEAT_MIX), np.random.choice(OPPONENT_MIX)
        levels = np.random.randint(0, HARD + 1, seats) if level > HARD else np.full(seats, level)
        game, me = simulator.deal(seats), np.random.randint(seats)
        turn = simulator.start_turn(game, 0)
        while turn != OVER:
            if turn != me:
                rank, target = simulator.fixed_ask(game, turn, levels[turn])
                turn = simulator.play(game, turn, rank, target)
                continue
            known = simulator.knowledge(game, me)
            asks, pick = simulator.ask_features(known), 0
            start = starts[made]
            if len(asks) > 1 and made < most and start + len(asks) <= len(rows):
                for index, value in enumerate(simulator.table_features(known)):
                    rows[start : start + len(asks), index] = truths[made, index] = value
                odds = np.empty(len(asks))
                for offset in range(len(asks)):
                    for index, value in enumerate(asks[offset][2]):
                        rows[start + offset, TABLE_FEATURES + index] = value
                    odds[offset] = score(rows[start + offset], parameters)
                odds = np.exp(odds - odds.max())
                odds /= odds.sum()
                pick = min(int(np.searchsorted(odds.cumsum(), np.random.random())), len(asks) - 1)
                describe_truth(game, me, level, truths[made, TABLE_FEATURES:])
                chosen[made], chances[made], games[made] = start + pick, odds[pick], number
                made += 1
                starts[made] = start + len(asks)
            turn = simulator.play(game, me, asks[pick][0], asks[pick][1])
        leaders = game.books == game.books.max()
        win = leaders[me] / leaders.sum()
        rewards[number] = win + BOOK_REWARD * (game.books[me] - game.books.mean())
        outcomes[number] = float(seats), float(level), win
    return Batch(
        rows[: starts[made]],
        starts[: made + 1],
        chosen[:made],
        chances[:made],
        truths[:made],
        games[:made],
        rewards,
        outcomes,
    )
