"""bench/advice.py runs the same checks over thousands of games."""

from collections import Counter

import pytest

from gofish.computers.certainty import Certainty
from gofish.computers.expert import best_asks
from gofish.computers.hint import hint_for
from gofish.computers.levels import LEVELS
from gofish.computers.turns import turns
from gofish.engine.actions import Ask
from gofish.engine.game import Game
from gofish.engine.rules import Rules
from gofish.replay.file import move_of
from gofish.replay.review import review_of
from gofish.table import daily
from tests.support.advice import audit
from tests.support.client import Client
from tests.support.decks import find_game, memory_of
from tests.support.games import KINDS
from tests.support.tables import plant


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_all_that_hints_and_reviews_say_is_true(kind):
    tally = Counter()
    for seed in range(6):
        tally.update(audit(seed, kind, is_small=False))
        tally.update(audit(seed, kind, is_small=True))
    for statement in (
        "hint shown",
        "review last hand",
        "review missed",
        "review gave_away",
        "moment lead",
    ):
        assert tally[statement], statement
    assert tally["small: said"] > 0.85 * tally["small: knowable"]


def test_a_hit_that_was_sure_only_by_counting_is_reviewed_as_missed():
    date, moves = "2026-12-29", []
    deck, options = daily.deck_for(date), daily.options_for(date)
    game = Game(deck, options.seats, options.rules)
    hints_left = 16
    for seat, memories in turns(game):
        memory, rng = memories[seat], daily.chance_in(date, game)
        if seat == 0 and not hints_left:
            break
        ask = LEVELS[options.level](memory, rng) if seat else hint_for(memory, rng).ask
        hints_left -= seat == 0
        moves.append(move_of(game.apply(seat, ask)))
    assert not any(map(memory.is_sure, game.legal_asks()))
    advised = hint_for(memory, rng)
    moves.append(move_of(game.apply(0, Ask("5", 2))))
    replay = {"deck": deck, "players": [{}] * 3, "rules": options.rules, "opener": 0, "asks": moves}
    step = review_of(replay)["steps"][-1]
    assert advised.chance == 1
    assert advised.ask in [Ask(**hit) for hit in step["missed"]]


def expert_waits(game):
    if game.turn != 0:
        return False
    memory = memory_of(game, 0)
    return any(map(memory.is_sure, game.legal_asks())) and not any(
        map(Certainty(memory).hits, best_asks(memory))
    )


async def test_a_hint_names_the_sure_hit_that_it_leaves_and_why(server):
    [ticket] = await plant(server, *find_game(2, Rules(), expert_waits))
    me = await Client.enter(server.url, ticket)
    await me.send(type="hint")
    hint = await me.receive()
    assert hint["chance"] < 1 and hint["passed"].pop("why") in ("exposes", "gamble")
    await me.send(type="ask", move=hint["move"], **hint["passed"])
    assert (await me.receive())["events"][1]["type"] == "give"
