"""A class's tries, by the words of their lines, so that they outlast a change of pack."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from gofish.engine.cards import RANKS, Rank
from gofish.table.packs import Pack
from gofish.table.records import PersonId
from gofish.table.tries import Tries


@dataclass
class LineResult:
    word: str
    partner: str
    right: dict[PersonId, int] = field(default_factory=dict)
    wrong: dict[PersonId, dict[str, int]] = field(default_factory=dict)
    """How often each pupil chose each wrong word."""


def add_tries(results: list[LineResult], pack: Pack, tries: Iterable[Tries]) -> None:
    """`pack` has just the lines that were dealt."""
    by_words = {(line.word, line.partner): line for line in results}
    for one in tries:
        if (words := words_of(pack, one.rank)) not in by_words:
            results.append(by_words.setdefault(words, LineResult(*words)))
        line = by_words[words]
        if one.partner == one.rank:
            line.right[one.person] = line.right.get(one.person, 0) + one.count
        else:
            chosen, counts = (
                words_of(pack, one.partner)[one.column],
                line.wrong.setdefault(one.person, {}),
            )
            counts[chosen] = counts.get(chosen, 0) + one.count


def words_of(pack: Pack, rank: Rank) -> tuple[str, str]:
    """What a set's black and red cards show."""
    number = RANKS.index(rank) + 1
    if pack.words:
        return pack.words[number - 1][0], pack.words[number - 1][-1]
    if pack.art == "ten":
        return str(number), str(10 - number)
    if pack.art == "count":
        return str(number), "🐟" * number
    return f"{rank}♠", f"{rank}♥"
