"""Expert's ask for a person's seat, with the plainest true thing that speaks for it."""

from random import Random
from typing import Literal, NamedTuple

from gofish.computers import expert
from gofish.computers.certainty import Certainty
from gofish.computers.memory import Memory
from gofish.engine.actions import Ask

Reason = Literal["shown", "fish", "stall", "book", "likeliest", "no_secret", "gather", "chance"]
Delay = Literal["exposes", "gamble"]
"""What speaks for leaving a sure hit. With `gamble`, nothing but Expert's own score does."""

# Below this, the chance of a hit is no argument for an ask.
_LONG_SHOT = 0.2
# An estimate must not be shown as 0% or 100%.
_LEAST_DOUBT = 0.01


class Passed(NamedTuple):
    ask: Ask
    why: Delay


class Hint(NamedTuple):
    ask: Ask
    reason: Reason
    chance: float
    """0 or 1 only if that is certain."""
    passed: Passed | None
    """A sure hit, if there is one and the hint is none."""


def hint_for(memory: Memory, rng: Random) -> Hint:
    ask, certainty = expert.choose(memory, rng), Certainty(memory)
    chances = {
        one: _settled(certainty, one, estimate)
        for one, estimate in expert.hit_chances(memory).items()
    }
    sure = [one for one, chance in chances.items() if chance == 1]
    passed = _passed(memory, certainty, sure) if sure and ask not in sure else None
    return Hint(ask, _reason(memory, ask, chances), chances[ask], passed)


def _settled(certainty: Certainty, ask: Ask, estimate: float) -> float:
    if certainty.hits(ask):
        return 1.0
    return 0.0 if certainty.misses(ask) else min(max(estimate, _LEAST_DOUBT), 1 - _LEAST_DOUBT)


def _reason(memory: Memory, ask: Ask, chances: dict[Ask, float]) -> Reason:
    held = memory.held(ask.rank)
    if memory.is_sure(ask):
        return "shown"
    if chances[ask] == 1:
        return "likeliest"
    if chances[ask] == 0:
        return "fish" if memory.pile else "stall"
    is_shown = _tells_nothing(memory, ask)
    if is_shown and chances[ask] < _LONG_SHOT:
        return "no_secret"
    needs_one = held == memory.rules.book_size - 1
    if needs_one and held > 1:
        return "book"
    if chances[ask] == max(chances.values()):
        return "likeliest"
    if is_shown:
        return "no_secret"
    if needs_one:
        return "book"
    return "gather" if held > 1 else "chance"


def _tells_nothing(memory: Memory, ask: Ask) -> bool:
    """To name a card also tells the table that the hand lacks it."""
    seat, lot = memory.seat, memory.lot_for(ask)
    lack_is_news = ask.suit and memory.unseen[seat][lot]
    return bool(memory.shown[seat][ask.rank]) and not lack_is_news


def _passed(memory: Memory, certainty: Certainty, sure: list[Ask]) -> Passed:
    """The one that a person would notice: what the memory aid shows, and then the fullest set."""
    ask = max(sure, key=lambda one: (memory.is_sure(one), memory.held(one.rank)))
    is_secret = not memory.shown[memory.seat][ask.rank]
    exposes = is_secret and not _is_sure_of_book(memory, certainty, ask, sure)
    return Passed(ask, "exposes" if exposes else "gamble")


def _is_sure_of_book(memory: Memory, certainty: Certainty, ask: Ask, sure: list[Ask]) -> bool:
    """Whether sure hits alone would finish this set."""
    of_set = [one for one in sure if one.rank == ask.rank]
    if memory.kind.cuts_sets:
        wanted = {lot for lot in memory.kind.wanted_by(memory.hand) if lot.rank == ask.rank}
        return wanted == {memory.lot_for(one) for one in of_set}
    in_reach = sum(certainty.of_rank(one.target, ask.rank) for one in of_set)
    return memory.held(ask.rank) + in_reach >= memory.kind.book_size
