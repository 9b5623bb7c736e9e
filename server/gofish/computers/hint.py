"""Expert's ask for a person's seat, with the plainest true thing that speaks for it."""

from random import Random
from typing import Literal, NamedTuple

from gofish.computers import expert
from gofish.computers.memory import Memory
from gofish.engine.game import Ask

Reason = Literal["shown", "fish", "stall", "book", "likeliest", "no_secret", "gather", "chance"]


class Hint(NamedTuple):
    ask: Ask
    reason: Reason
    chance: float


def hint_for(memory: Memory, rng: Random) -> Hint:
    ask = expert.choose(memory, rng)
    chances = expert.hit_chances(memory)
    return Hint(ask, _reason(memory, ask, chances), chances[ask])


def _reason(memory: Memory, ask: Ask, chances: dict[Ask, float]) -> Reason:
    held = memory.held(ask.rank)
    if memory.shown[ask.target][ask.rank]:
        return "shown"
    if chances[ask] == 0:
        return "fish" if memory.pile else "stall"
    if held == memory.rules.book_size - 1 and held > 1:
        return "book"
    if chances[ask] == max(chances.values()):
        return "likeliest"
    if memory.shown[memory.seat][ask.rank]:
        return "no_secret"
    return "gather" if held > 1 else "chance"
