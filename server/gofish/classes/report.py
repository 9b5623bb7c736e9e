"""Which words a class finds hard, and how each pupil has done."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from gofish.classes.records import TableId
from gofish.classes.results import LineResult, add_tries
from gofish.classes.state import Classroom
from gofish.protocol.class_messages import LineReport, PupilReport, Report
from gofish.table.records import PersonId
from gofish.table.tries import Tries

Words = tuple[str, str]

# A spreadsheet takes a cell that begins with one of these marks for a formula. In many languages,
# Excel also begins a new cell at each semicolon.
_BEFORE_FORMULA = re.compile(r'((?:^|;)[" ]*)(?=[-=+@＝＋－＠])')


@dataclass
class _Tally:
    right: int = 0
    wrong: Counter[str] = field(default_factory=Counter)


def report_of(classroom: Classroom, live: Mapping[TableId, list[Tries]]) -> Report:
    """`live` has what was read from the tables. A table's tries count once, wherever they are."""
    uncollected: list[LineResult] = []
    for id, table in classroom.tables.items():
        if not table.is_collected:
            add_tries(uncollected, classroom.round_options.pack, live.get(id, []))
    whole: defaultdict[Words, _Tally] = defaultdict(_Tally)
    each: defaultdict[PersonId, defaultdict[Words, _Tally]] = defaultdict(
        lambda: defaultdict(_Tally)
    )
    for line in [*classroom.results, *uncollected]:
        words = line.word, line.partner
        for id in line.right.keys() | line.wrong.keys():
            for tally in (whole[words], each[classroom.merged.get(id, id)][words]):
                tally.right += line.right.get(id, 0)
                tally.wrong.update(line.wrong.get(id, {}))
    pupils = [*classroom.pupils.values(), *(p for p in classroom.removed.values() if p.id in each)]
    pupils.sort(key=lambda pupil: pupil.name.casefold())
    return {
        "lines": _hardest_first(whole),
        "pupils": [_of_pupil(pupil.id, pupil.name, each[pupil.id]) for pupil in pupils],
    }


def as_csv(report: Report) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["pupil", "word", "partner", "right", "wrong", "mistaken_for"])
    for pupil in report["pupils"]:
        for line in pupil["lines"]:
            answers = [line["partner"], *(mistake["word"] for mistake in line["mistaken_for"])]
            if line["word"].isdigit() and _counted(line["partner"]) != line["partner"]:
                answers = [_counted(answer) for answer in answers]
            words = map(_as_text, (pupil["name"], line["word"], answers[0]))
            mistakes = "; ".join(answers[1:])
            writer.writerow([*words, line["right"], line["wrong"], _as_text(mistakes)])
    # Excel reads a file as UTF-8 only if it begins with a byte order mark.
    return text.getvalue().encode("utf-8-sig")


def _counted(side: str) -> str:
    """Count the fish has rows of fish for partners, which a teacher should not have to count."""
    return f"{len(side)} fish" if set(side) == {"🐟"} else side


def _as_text(cell: str) -> str:
    return _BEFORE_FORMULA.sub(r"\1'", cell)


def _of_pupil(id: PersonId, name: str, tallies: Mapping[Words, _Tally]) -> PupilReport:
    lines = _hardest_first(tallies)
    right, wrong = sum(line["right"] for line in lines), sum(line["wrong"] for line in lines)
    return {"id": id, "name": name, "right": right, "wrong": wrong, "lines": lines}


def _hardest_first(tallies: Mapping[Words, _Tally]) -> list[LineReport]:
    lines: list[LineReport] = [
        {
            "word": word,
            "partner": partner,
            "right": tally.right,
            "wrong": tally.wrong.total(),
            "mistaken_for": [{"word": w, "count": n} for w, n in _commonest_first(tally.wrong)],
        }
        for (word, partner), tally in sorted(tallies.items())
    ]
    # The extra right try keeps one slip in one try from outranking nine in ten.
    return sorted(lines, key=lambda line: -line["wrong"] / (line["wrong"] + line["right"] + 1))


def _commonest_first(counts: Counter[str]) -> list[tuple[str, int]]:
    """Ties go by the word, so that every process lists them alike."""
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))
