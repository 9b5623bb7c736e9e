"""The trainer's compiled copy of the game must stay true to the real one."""

import json
import os
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from gofish.computers import expert, features, hard, weighing
from gofish.engine.actions import Ask
from gofish.engine.cards import RANK_OF, RANKS
from gofish.engine.game import Game
from gofish.engine.kinds import BY_RULE
from gofish.engine.pack import shuffled
from gofish.engine.rules import Rules
from gofish.table.autopilot import Autopilot
from tests.support.server import ROOT

# Interpreted, since compiling takes longer than these tests do.
os.environ["NUMBA_DISABLE_JIT"] = "1"

from training import simulator, weigh
from training.network import Network


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_simulator_knows_and_plays_what_the_engine_does(seats, monkeypatch):
    rng = Random(seats)
    for _ in range(8):
        deck = shuffled(rng)
        order = np.array([4 * RANKS.index(RANK_OF[card]) for card in reversed(deck)])
        monkeypatch.setattr(np.random, "permutation", lambda _, order=order: order)
        game, copy, autopilot = Game(deck, seats, Rules()), simulator.deal(seats), Autopilot(rng)
        turn = simulator.start_turn(copy, 0)
        while not game.result:
            assert turn == game.turn
            memory = autopilot.memory_of_turn(game)
            for real, copied in zip(
                expert.knowledge_of(memory), simulator.knowledge(copy, turn), strict=True
            ):
                assert np.array_equal(real, copied)
            rank, target = simulator.fixed_ask(copy, turn, simulator.HARD)
            worth = hard.worths(memory)
            assert worth[Ask(RANKS[rank], target)] == pytest.approx(max(worth.values()))
            ask = rng.choice(game.legal_actions())
            game.apply(turn, ask)
            turn = simulator.play(copy, turn, RANKS.index(ask.rank), ask.target)
        assert (turn, list(copy.books)) == (simulator.OVER, [len(books) for books in game.books])


def test_the_server_scores_an_ask_as_the_trained_network_does():
    network = Network([1, 1], np.random.default_rng(0))
    layers = [np.array(layer) for layer in json.loads(expert.WEIGHTS_FILE.read_text())["layers"]]
    network.parameters = [part for layer in layers for part in (layer[:, :-1].T, layer[:, -1])]
    memory = Autopilot(Random()).memory_of_turn(Game(shuffled(Random(1)), 3, Rules()))
    known = expert.knowledge_of(memory)
    rows = [features.table_features(known) + row for _, _, row in features.ask_features(known)]
    trained = network(np.array(rows)) - layers[-1][0, -1]
    assert list(expert.scores(memory).values()) == pytest.approx(list(trained))


TRAIN_TWICE = """
import sys
from training import train
train.GAMES_PER_ROUND, folder = 200, sys.argv[1]
for name, games in [("a", "400"), ("b", "400"), ("untrained", "0")]:
    sys.argv[1:] = ["--games", games, "--out", f"{folder}/{name}"]
    train.main()
"""


def test_the_compiled_trainer_moves_the_weights_the_same_way_each_time(tmp_path):
    # Nearly all of the time goes on compiling, so that is done once, and without optimising.
    env = os.environ | {"NUMBA_DISABLE_JIT": "0", "NUMBA_OPT": "0"}
    command = [sys.executable, "-c", TRAIN_TWICE, tmp_path]
    subprocess.run(command, cwd=ROOT, env=env, check=True)
    first, second, untrained = ((tmp_path / name).read_text() for name in ("a", "b", "untrained"))
    assert first == second != untrained
    shipped = json.loads(expert.WEIGHTS_FILE.read_text())["layers"]
    assert [*map(np.shape, json.loads(first)["layers"])] == [*map(np.shape, shipped)]


def test_fitting_the_merits_repeats_exactly_and_moves_the_weights(monkeypatch):
    monkeypatch.setattr(weigh, "GAMES_PER_ROUND", 15)
    first, second = (weigh.fit("matches", "crowd", 30, Random(1)).tolist() for _ in range(2))
    assert first == second != list(weigh.FIRST_WEIGHTS)


def test_every_merit_has_a_weight_for_every_kind_and_table():
    shipped = json.loads(weighing.WEIGHTS_FILE.read_text())
    assert set(shipped) == {f"{kind} {table}" for kind in BY_RULE for table in weigh.SEATS}
    assert all(set(weights) == set(weighing.Merits._fields) for weights in shipped.values())
