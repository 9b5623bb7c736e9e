"""Under recall, a class's table counts what each pupil chose, for the teacher's report."""

from dataclasses import dataclass, replace

from gofish.engine.cards import Rank
from gofish.engine.events import Fact
from gofish.table.records import PersonId


@dataclass(slots=True)
class Tries:
    """How often one person chose one partner for one card."""

    person: PersonId
    rank: Rank
    partner: Rank
    column: int
    """The one that a wrong partner was chosen from."""
    count: int = 0


def count_try(counts: list[Tries], person: PersonId, rank: Rank, partner: Rank, fact: Fact) -> None:
    """`fact` is the ask or the slip that the choice led to."""
    # The first column is on the black cards, whose suits begin with spades.
    column = int(fact["type"] == "slip" and "S" not in fact["suits"])
    new = Tries(person, rank, partner, column)
    tries = next((one for one in counts if replace(one, count=0) == new), new)
    if tries is new:
        counts.append(new)
    tries.count += 1
