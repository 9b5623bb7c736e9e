"""Which lines of a word list are dealt. Lines that share an item are never in one game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from gofish.engine.pack import FULL_PACK

Line = tuple[str, ...]

# To find the most lines that share nothing is hard in general, though easy for any real list.
_MOST_STEPS = 300


def most_apart(lines: Sequence[Line]) -> list[int]:
    """As many lines as can be in one game, by their places in the list."""
    clashes, best, steps = _clashes_of(lines), list[int](), 0
    unexplored = [(list[int](), set(range(len(lines))))]
    while unexplored and len(best) < FULL_PACK and steps < _MOST_STEPS:
        steps += 1
        chosen, left = unexplored.pop()
        best = max(best, chosen, key=len)
        if left and len(chosen) + len(left) > len(best):
            line = min(left, key=lambda line: len(clashes[line] & left))
            unexplored += (chosen, left - {line}), ([*chosen, line], left - clashes[line])
    return best


def choose(
    lines: Sequence[Line], sets: int, dealt: list[int], slipped: list[int], rng: Random
) -> list[int]:
    """For a deal: the line that each rank shows. None are named if all are used, in their order.

    `dealt` has the lines of earlier games, the latest last. `slipped` has one for each slip in the
    last game.
    """
    if len(lines) <= sets:
        return []
    hard = [line for line, _ in Counter(slipped).most_common(sets // 2)]
    unused = [line for line in range(len(lines)) if line not in dealt]
    wished = list(dict.fromkeys([*hard, *rng.sample(unused, len(unused)), *dealt]))
    clashes, possible, chosen = _clashes_of(lines), most_apart(lines), list[int]()
    for line in wished:
        if len(chosen) == sets:
            break
        # A line is taken only if the game can still be filled round it.
        with_it = _apart([*chosen, line, *possible, *wished], clashes)
        if line in with_it and len(with_it) >= sets:
            chosen.append(line)
            possible = with_it
    return rng.sample(_apart([*chosen, *possible], clashes)[:sets], sets)


def _apart(lines: Iterable[int], clashes: list[set[int]]) -> list[int]:
    """Each of these that shares nothing with one before it."""
    kept: list[int] = []
    for line in lines:
        if clashes[line].isdisjoint(kept):
            kept.append(line)
    return kept


def _clashes_of(lines: Sequence[Line]) -> list[set[int]]:
    """For each line, those that it shares an item with, itself among them."""
    lines_with: dict[str, set[int]] = {}
    for number, line in enumerate(lines):
        for item in line:
            lines_with.setdefault(item, set()).add(number)
    return [set[int]().union(*(lines_with[item] for item in line)) for line in lines]
