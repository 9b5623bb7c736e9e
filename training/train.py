"""Trains Expert by proximal policy optimisation, and writes its weights."""

import os

# One thread, because the order of a sum changes its last bits, and so the whole run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import json
from pathlib import Path

import numpy as np
from numba import njit

from gofish.computers.expert import WEIGHTS_FILE
from training.network import Network
from training.rollouts import CRITIC_FEATURES, FEATURES, Batch, roll_out
from training.simulator import Array

GAMES_PER_ROUND = 2000
STEPS_PER_ROUND = 12
LEARNING_RATE = 3e-3
CLIP = 0.2
ENTROPY_BONUS = 0.01
TRACE_DECAY = 0.8


@njit
def advantages_of(values: Array, games: Array, rewards: Array) -> Array:
    advantages = np.zeros(len(values))
    for at in range(len(values) - 1, -1, -1):
        if at + 1 < len(values) and games[at + 1] == games[at]:
            advantages[at] = values[at + 1] - values[at] + TRACE_DECAY * advantages[at + 1]
        else:
            advantages[at] = rewards[games[at]] - values[at]
    return advantages


def improve(policy: Network, critic: Network, batch: Batch, remaining: float) -> None:
    values = critic(batch.truths)
    advantages = advantages_of(values, batch.games, batch.rewards)
    targets = values + advantages
    advantages /= advantages.std()
    rate = LEARNING_RATE * remaining
    for part in np.array_split(np.arange(len(values)), STEPS_PER_ROUND):
        critic.descend((critic(batch.truths[part]) - targets[part]) / len(part), rate)

        first, end = batch.starts[part[0]], batch.starts[part[-1] + 1]
        starts, sizes = batch.starts[part] - first, np.diff(batch.starts)[part]
        chosen = batch.chosen[part] - first
        scores = policy(batch.rows[first:end]).astype(np.float64)
        scores -= np.repeat(np.maximum.reduceat(scores, starts), sizes)
        log_odds = scores - np.repeat(np.log(np.add.reduceat(np.exp(scores), starts)), sizes)
        odds = np.exp(log_odds)
        ratio, advantage = odds[chosen] / batch.chances[part], advantages[part]
        clipped = np.where(advantage > 0, ratio > 1 + CLIP, ratio < 1 - CLIP)
        pull = np.where(clipped, 0, ratio * advantage)
        slope = odds * np.repeat(pull, sizes)
        slope[chosen] -= pull
        entropy = np.repeat(-np.add.reduceat(odds * log_odds, starts), sizes)
        slope += ENTROPY_BONUS * remaining * odds * (log_odds + entropy)
        policy.descend(slope / len(part), rate)


def report(done: int, outcomes: Array) -> None:
    def share(seats: int, level: int) -> str:
        wins = outcomes[(outcomes[:, 0] == seats) & (outcomes[:, 1] == level), 2]
        return f"{100 * wins.mean():.1f}"

    cells = [
        f"{name} {'/'.join(share(seats, level) for seats in (2, 3, 4))}"
        for level, name in enumerate(("easy", "medium", "hard"))
    ]
    print(f"{done:>9,} games  " + "  ".join(cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    rng = np.random.default_rng(arguments.seed)
    policy, critic = Network([FEATURES, 32, 16, 1], rng), Network([CRITIC_FEATURES, 64, 32, 1], rng)
    rounds, outcomes = arguments.games // GAMES_PER_ROUND, []
    for number in range(1, rounds + 1):
        flat = tuple(parameter.ravel() for parameter in policy.parameters[:5])
        batch = roll_out(flat, GAMES_PER_ROUND, rng.integers(2**31))
        improve(policy, critic, batch, remaining=1 - (number - 1) / rounds)
        outcomes.append(batch.outcomes)
        if number % 50 == 0 or number == rounds:
            report(number * GAMES_PER_ROUND, np.concatenate(outcomes[-50:]))
    # A layer is a list of units, and a unit is its weights followed by its bias.
    layers = [
        np.vstack([weights, biases]).T.astype(float).round(4).tolist()
        for weights, biases in zip(policy.parameters[::2], policy.parameters[1::2], strict=True)
    ]
    arguments.out.write_text(json.dumps({"format": 1, "layers": layers}) + "\n")


if __name__ == "__main__":
    main()
