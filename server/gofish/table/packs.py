"""A table's pack: how many sets it has, and what its cards show. The rules know only the number."""

from dataclasses import dataclass, replace
from typing import Literal

from gofish.engine.pack import FULL_PACK, SMALLEST_PACK
from gofish.engine.rules import Rules
from gofish.table.lines import Line, most_apart
from gofish.table.names import tidy
from gofish.table.refusal import Refusal

Art = Literal["cards", "creatures", "families", "count", "ten", "words"]

MOST_LINES = 100
LONGEST_WORD = 32

# The house rule that some art is drawn for, and how many sets are drawn.
_DRAWN_FOR: dict[Art | None, tuple[str, int]] = {
    "families": ("families", 7),
    "count": ("matches", 10),
    "ten": ("matches", 5),
}


@dataclass(frozen=True)
class Pack:
    sets: int = FULL_PACK
    art: Art | None = None
    """None leaves the pictures to each player."""
    words: tuple[Line, ...] = ()
    lang: str = ""
    title: str = ""
    langs: tuple[str, ...] = ()
    """For speech: the language of each column, where they differ. A blank one is `lang`."""

    def after(self, old: "Pack") -> "Pack":
        """A pack of words that names none keeps the list that the table has."""
        return replace(self, words=old.words) if self.art == "words" and not self.words else self

    def with_lines(self, lines: list[int]) -> "Pack":
        return replace(self, words=tuple(self.words[line] for line in lines)) if lines else self


def tidy_lines(lines: list[list[str]]) -> tuple[Line, ...]:
    """Refuses by naming the line, counted from 1."""
    if not SMALLEST_PACK <= len(lines) <= MOST_LINES:
        raise _refusal(f"a list has {SMALLEST_PACK} to {MOST_LINES} lines, not {len(lines)}")
    tidied: list[Line] = []
    for number, words in enumerate(lines, 1):
        if len(words) != len(lines[0]):
            raise _refusal(f"line {number} has {len(words)} words, and line 1 has {len(lines[0])}")
        if len(words) not in (1, 2, 4):
            raise _refusal(f"line {number} has {len(words)} words, not 1, 2 or 4")
        tidied.append(line := tuple(map(tidy, words)))
        if any(len(word) > LONGEST_WORD for word in line):
            raise _refusal(f"line {number} has a word of more than {LONGEST_WORD} characters")
        if not all(line):
            raise _refusal(f"line {number} has a blank word")
    return tuple(tidied)


def check(pack: Pack, rules: Rules) -> None:
    if (pack.art == "words") != bool(pack.words):
        raise _refusal("a list goes with the art `words`, and with no other")
    if pack.words and len(pack.words) < pack.sets:
        raise _refusal(f"{len(pack.words)} lines cannot make {pack.sets} sets")
    if pack.words and (most := len(most_apart(pack.words))) < pack.sets:
        raise _refusal(
            f"lines that share an item are never dealt together, which leaves {most} lines "
            f"for {pack.sets} sets"
        )
    width = len(pack.words[0]) if pack.words else 1
    if width not in (1, len(rules.kind.lots["A"])):
        raise _refusal("lines of 2 words need the rule `matches`, and lines of 4 `families`")
    if pack.langs and len(pack.langs) != width:
        raise Refusal("bad_message", f"pack.langs: give one for each of the {width} columns")
    rule, most = _DRAWN_FOR.get(pack.art, ("", FULL_PACK))
    if rule and not (getattr(rules, rule) and pack.sets <= most):
        raise Refusal(
            "bad_message", f"pack.art: {pack.art} needs `{rule}`, and at most {most} sets"
        )


def _refusal(cause: str) -> Refusal:
    return Refusal("bad_message", f"pack.words: {cause}")
