"""How a class's tries are counted, and written out."""

import csv
from random import Random

import pytest

from gofish.classes.report import as_csv, report_of
from gofish.engine.pack import shuffled
from gofish.table import records
from gofish.table.commands import seating, teaching
from gofish.table.snapshot import Tries
from tests.support.lessons import Lesson


def scores(lesson):
    pupils = report_of(lesson.state, {})["pupils"]
    return {pupil["name"]: (pupil["right"], pupil["wrong"]) for pupil in pupils}


def test_a_table_counts_the_same_slip_each_time():
    lesson = Lesson("Ana", "Ben")
    lesson.start()
    table = lesson.table("1.1")
    table.apply(records.Dealt("game", shuffled(Random(0), 13), "salt", table.seating, 0), now=0)
    ranks = [hand[0][:-1] for hand in table.game.hands]
    for seat in (0, 1, 0):
        table.apply(records.Asked(seat, ranks[seat], 1 - seat, False, partner="K"), now=0)
    counts = [(one.person, one.count) for one in table.tries]
    assert counts == [(table.seating[0], 2), (table.seating[1], 1)]


def test_rounds_add_up_and_a_table_counts_once_however_often_it_is_read():
    lesson = Lesson("Ana")
    lesson.start()
    for table in ("1.1", "2.1"):
        lesson.start()
        for _ in range(2):
            lesson.collect(table, Tries("p1", "A", "A", 0, 3), Tries("p1", "A", "2", 1, 2))
    # The table was read for this report just before it was collected.
    assert report_of(lesson.state, {"2.1": [Tries("p1", "A", "A", 0, 3)]})["lines"] == [
        {
            "word": "word 0",
            "partner": "mot 0",
            "right": 6,
            "wrong": 4,
            "mistaken_for": [{"word": "mot 1", "count": 4}],
        }
    ]


def test_tries_follow_a_pupil_over_several_devices_and_outlast_a_removal():
    lesson = Lesson("Ana", "Ana again", "Ana once more", "Ben", "Cy", table_size=5)
    lesson.start()
    lesson.collect("1.1", *(Tries(id, "A", "A", 0, 1) for id in ("p1", "p2", "p3", "p4")))
    for id, to in [("p2", "p3"), ("p1", "p2")]:
        lesson.do(teaching.GiveSeat(type="give_seat", id=id, to=to))
    for id in ("p4", "p5"):
        lesson.do(seating.Remove(type="remove", id=id))
    assert scores(lesson) == {"Ana": (3, 0), "Ben": (1, 0)}


def test_nine_slips_in_ten_are_harder_than_one_in_one():
    lesson = Lesson("Ana")
    lesson.start()
    tries = [("A", "A", 5), ("2", "K", 1), ("3", "K", 9), ("3", "3", 1)]
    lesson.collect("1.1", *(Tries("p1", rank, partner, 0, n) for rank, partner, n in tries))
    words = [line["word"] for line in report_of(lesson.state, {})["lines"]]
    assert words == ["word 2", "word 1", "word 0"]


@pytest.mark.parametrize("partners", ["234", "432"])
def test_mistakes_made_equally_often_are_listed_by_their_word(partners):
    lesson = Lesson("Ana")
    lesson.start()
    counts = {"2": 1, "3": 2, "4": 1}
    lesson.collect("1.1", *(Tries("p1", "A", partner, 1, counts[partner]) for partner in partners))
    [line] = report_of(lesson.state, {})["lines"]
    assert [mistake["word"] for mistake in line["mistaken_for"]] == ["mot 2", "mot 1", "mot 3"]


@pytest.mark.parametrize("mark", "=+-@＝＋－＠")
def test_no_cell_begins_like_a_formula(mark):
    text = f"{mark}1"
    line = {"word": text, "partner": text, "right": 0, "wrong": 1, "mistaken_for": [{"word": text}]}
    file = as_csv({"pupils": [{"name": text, "lines": [line]}]}).decode()
    [_, row] = csv.reader(file.splitlines())
    assert row == [f"'{text}"] * 3 + ["0", "1", f"'{text}"]


def test_nor_does_one_where_a_spreadsheet_splits_at_semicolons():
    line = {"word": "a; b", "partner": "c; -ing", "right": 1, "wrong": 0, "mistaken_for": []}
    file = as_csv({"pupils": [{"name": "a;=1+1;", "lines": [line]}]}).decode()
    assert file.splitlines()[1] == "a;'=1+1;,a; b,c; '-ing,1,0,"
