"""Names and faces: tidy, and different from each other at one table."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Literal, get_args

from gofish.table.refusal import Refusal

Face = Literal["cat", "dog", "fox", "panda", "frog", "owl", "bear", "bunny"]
FACES: tuple[Face, ...] = get_args(Face)

COMPUTERS_BY_SEAT = {
    2: ("Otto", "Juno"),
    3: ("Otto", "Nova", "Rex"),
    4: ("Otto", "Nova", "Juno", "Rex"),
    5: ("Otto", "Nova", "Juno", "Pip", "Rex"),
    6: ("Otto", "Nova", "Bea", "Juno", "Pip", "Rex"),
    7: ("Otto", "Nova", "Bea", "Kit", "Juno", "Pip", "Rex"),
    8: ("Otto", "Nova", "Bea", "Kit", "Juno", "Zed", "Pip", "Rex"),
}
COMPUTERS = COMPUTERS_BY_SEAT[max(COMPUTERS_BY_SEAT)]

# Invisible, but Persian spelling and joined or flag emoji need them.
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
# Letters and symbols by category that draw nothing.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_MOST_MARKS_IN_A_ROW = 4


def tidy(name: str) -> str:
    """Drop what could scramble or overdraw the text around a name. May return ""."""
    kept: list[str] = []
    marks = 0
    for char in " ".join(_BLANKS.sub(" ", unicodedata.normalize("NFC", name)).split()):
        category = unicodedata.category(char)
        if category in ("Cc", "Cf", "Cs") and not _JOINERS.match(char):
            continue
        marks = marks + 1 if category.startswith("M") else 0
        if marks <= _MOST_MARKS_IN_A_ROW:
            kept.append(char)
    tidied = " ".join("".join(kept).split())
    return tidied if _likeness(tidied) else ""


def checked(text: str, longest: int, field: str = "name") -> str:
    """Tidied. The limit is on that form, which is stored, and may be longer than what was sent."""
    if len(tidied := tidy(text)) > longest:
        raise Refusal("bad_message", f"{field}: at most {longest} characters")
    return tidied


def distinct(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number after it if it looks like one that is taken."""
    likenesses = {_likeness(other) for other in taken}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if _likeness(candidate) not in likenesses)


def looks_like(name: str, other: str) -> bool:
    return _likeness(name) == _likeness(other)


def free_face(taken: Iterable[Face]) -> Face:
    in_use = set(taken)
    return next((face for face in FACES if face not in in_use), FACES[0])


def _likeness(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in folded if unicodedata.category(char) not in ("Cf", "Mn", "Zs"))
