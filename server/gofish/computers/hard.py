"""Hard gathers: it asks where the copies it holds plus those it expects are most.

Taking the likeliest hit instead loses to Medium, because every ask gives a rank away.
"""

from random import Random

from gofish.computers.memory import Memory
from gofish.engine.game import Ask


def expected_copies(memory: Memory, ask: Ask) -> float:
    """Spread the unaccounted copies evenly over every place where they could be."""
    places = memory.pile + sum(memory.room_for(seat, ask.rank) for seat in memory.others())
    share = memory.room_for(ask.target, ask.rank) / places if places else 0.0
    return memory.shown[ask.target][ask.rank] + memory.unaccounted(ask.rank) * share


def choose(memory: Memory, rng: Random) -> Ask:
    asks = memory.legal_asks()
    rng.shuffle(asks)
    expected = {ask: expected_copies(memory, ask) for ask in asks}
    # With no pile, a sure miss gains nothing and brings a stalemate nearer.
    hopeful = asks if memory.pile else [ask for ask in asks if expected[ask]]
    return max(hopeful or asks, key=lambda ask: memory.held(ask.rank) + expected[ask])
