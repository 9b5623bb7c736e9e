"""Shares pupils out among tables."""

from math import ceil
from random import Random

from gofish.table.records import PersonId

Groups = list[list[PersonId]]


def groups_of(pupils: list[PersonId], size: int, last: Groups, rng: Random) -> Groups:
    """The fewest groups that hold them, as even as can be, and apart from `last`'s where it can."""
    mixed = rng.sample(pupils, len(pupils))
    was_at = {pupil: number for number, group in enumerate(last) for pupil in group}
    order = rng.sample(range(len(last)), len(last))
    # Old partners stand in a row, so dealing the row out parts as many of them as can be parted.
    mixed.sort(key=lambda pupil: order[was_at[pupil]] if pupil in was_at else -1)
    count = ceil(len(mixed) / size)
    return [rng.sample(group := mixed[first::count], len(group)) for first in range(count)]
