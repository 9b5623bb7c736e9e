"""OpenSpiel's go_fish as an independent referee.

It differs in three places, and a comparison stops at the first that it meets: it replaces a
dealt book, a player with nobody to ask passes without drawing, and it has no stalemate.
"""

from collections import Counter
from random import Random

import pyspiel
import pytest

from gofish.engine.cards import RANK_OF, RANKS
from gofish.engine.game import Game
from gofish.engine.pack import shuffled
from gofish.engine.rules import Rules, hand_size

NUMBER_OF = {card: RANKS.index(rank) for card, rank in RANK_OF.items()}


def counts(cards, sets):
    tally = [0] * sets
    for card in cards:
        tally[NUMBER_OF[card]] += 1
    return tally


def action(ask, sets):
    return ask.target * sets + RANKS.index(ask.rank)


def had_nobody_to_ask(facts):
    """A turn that was over with no ask made in it."""
    return sum(fact["type"] in ("turn", "result") for fact in facts) > 1


def compare(referee, seats, sets, rng):
    """Step one game in both engines. Returns how it ended."""
    deck, size = shuffled(rng, sets), hand_size(seats, sets)
    game = Game(deck, seats, Rules())
    if any(game.books):
        return "dealt_book"
    state = referee.new_initial_state()
    for card in deck[: seats * size]:
        state.apply_action(NUMBER_OF[card])
    pile = iter(deck[seats * size :])
    while not game.result:
        assert state.current_player() == game.turn
        asks = game.legal_actions()
        assert state.legal_actions() == sorted(action(ask, sets) for ask in asks)
        ask = rng.choice(asks)
        facts = game.apply(game.turn, ask)
        if had_nobody_to_ask(facts):
            return "nobody_to_ask"
        state.apply_action(action(ask, sets))
        while state.is_chance_node():
            state.apply_action(NUMBER_OF[next(pile)])
        assert [list(hand) for hand in state.player_cards()] == [
            counts(hand, sets) for hand in game.hands
        ]
        assert list(state.player_books()) == [len(books) for books in game.books]
        assert state.pool_size() == len(game.pile)
    if game.result["reason"] == "all_books":
        assert state.is_terminal()
        returns = state.returns()
        assert [s for s in range(seats) if returns[s] == max(returns)] == game.result["winners"]
    return game.result["reason"]


def endings_of(games, seats, sets):
    parameters = {"players": seats, "ranks": sets, "initial_cards": hand_size(seats, sets)}
    referee, rng = pyspiel.load_game("go_fish", parameters), Random(seats)
    return Counter(compare(referee, seats, sets, rng) for _ in range(games))


@pytest.mark.parametrize("seats", range(2, 7))
def test_games_match_step_by_step(seats):
    endings = endings_of(300, seats, 13)
    assert endings["all_books"] + endings["stalemate"] > 255, endings
    assert endings["all_books"] > 6, endings


@pytest.mark.parametrize("sets", range(4, 14))
def test_so_do_smaller_packs_and_bigger_tables(sets):
    for seats in range(2, 9):
        if hand_size(seats, sets) >= 3:
            endings = endings_of(30, seats, sets)
            assert endings["all_books"] + endings["stalemate"] > 10, (seats, endings)
