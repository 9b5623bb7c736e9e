"""Fixed deals."""

from random import Random

from gofish.computers.memory import Memory
from gofish.engine.actions import Ask
from gofish.engine.cards import DECK, in_order
from gofish.engine.events import seen_by
from gofish.engine.game import Game
from gofish.engine.pack import deck_of, shuffled
from gofish.engine.rules import Rules
from gofish.engine.seal import seal_of
from gofish.replay.file import ending_of, format_of, move_of
from gofish.table.records import Asked

CLASSIC = Rules(end_when_nobody_to_ask=True)
"""What Play deals under."""


def random_ask(game, rng):
    return rng.choice(game.legal_actions())


def stacked(*hands, pile="", sets=13):
    """A deck that deals these hands, with `pile` on top of the remaining cards."""
    named = " ".join([*hands, pile]).split()
    return named + [card for card in deck_of(sets) if card not in named]


def dealt(*hands, pile="", sets=13, **rules):
    return Game(stacked(*hands, pile=pile, sets=sets), len(hands), Rules(**rules))


def position(*hands, pile="", books=None, **rules):
    """Late in a game, with seat 0 to ask and only these cards left."""
    game = Game(DECK[::4] + DECK[1::4] + DECK[2::4] + DECK[3::4], len(hands), Rules(**rules))
    game.hands = [in_order(hand.split()) for hand in hands]
    game.pile = pile.split()
    game.books = [list(ranks) for ranks in books or [""] * len(hands)]
    return game


def ask(game, rank, target, suit=None):
    """Play, and return what the asker sees, an event to a string."""
    seat = game.turn
    events = seen_by(seat, game.apply(seat, Ask(rank, target, suit)))
    return [f"{event['type']} {event.get('seat', '')}".strip() for event in events]


def memory_of(game, seat):
    memory = Memory(seat, len(game.hands), game.rules, game.sets)
    for event in seen_by(seat, game.facts):
        memory.see(event)
    return memory


def played_by_memory(game):
    """Yields the memory of the seat to act. The caller applies an action each time."""
    seats, told = len(game.hands), 0
    memories = [Memory(seat, seats, game.rules, game.sets) for seat in range(seats)]
    while not game.result:
        for memory in memories:
            for event in seen_by(memory.seat, game.facts[told:]):
                memory.see(event)
        told = len(game.facts)
        yield memories[game.to_act]


def replay_of(deck, seats, rules, seed=0):
    """A game of random asks, as the content of a replay file."""
    game, rng, moves = Game(deck, seats, rules), Random(seed), []
    while not game.result:
        moves.append(move_of(game.apply(game.to_act, random_ask(game, rng))))
    return {
        "format": format_of(game),
        "game": "0" * 16,
        "level": "easy",
        "rules": rules,
        "pack": {"sets": game.sets},
        "players": [{"name": "Juno", "face": "juno", "kind": "computer"}] * seats,
        "opener": 0,
        "seal": seal_of("salt", deck),
        "salt": "salt",
        "deck": deck,
        "asks": moves,
        "result": ending_of(game),
    }


def history(deck, seats, rules, until, choose=random_ask, seed=0):
    """The ask records of a game played until `until(game)`, or None if it ends first."""
    game, rng, asked = Game(deck, seats, rules), Random(seed), []
    while not until(game):
        if game.result:
            return None
        seat, ask = game.turn, choose(game, rng)
        game.apply(seat, ask)
        asked.append(Asked(seat, ask.rank, ask.target, by_computer=False))
    return asked


def find_game(seats, rules, until, choose=random_ask):
    """The first seeded deck and asks that reach a wanted position."""
    for seed in range(5000):
        deck = shuffled(Random(seed))
        if (asked := history(deck, seats, rules, until, choose, seed)) is not None:
            return deck, *asked
    raise AssertionError("No such game.")


def asks_until(game, is_done=lambda game: False):
    """Plays on by a fixed choice of asks, and returns their records."""
    records = []
    while not (game.result or is_done(game)):
        asks = [one for one in game.legal_actions() if isinstance(one, Ask)]
        seat, ask = game.turn, asks[len(records) * 7 % len(asks)]
        game.apply(seat, ask)
        records.append(Asked(seat, ask.rank, ask.target, False, ask.suit))
    return records
