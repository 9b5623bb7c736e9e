import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish.table import names
from gofish.table.commands import seating
from gofish.table.commands.base import Situation
from gofish.table.options import Options
from gofish.table.presence import Attendee, Presence
from gofish.table.state import Table
from tests.support.tables import POLICY


def table_of(*people, seats=6):
    opened = seating.open_table("friends", Options(seats), "hash", name=names.tidy(people[0]))
    table = Table.open(opened, now=0)
    at = Situation(table, Presence(), Attendee(), None, POLICY, now=0)
    for name in people[1:]:
        table.apply(seating.Join(token_hash=f"hash{table.seq}", name=name).decide(at), now=0)
    return [table.players[seat].name for seat in range(seats)]


@pytest.mark.parametrize(
    "name", ["Zoë", "ليلى", "👩\u200d👩\u200d👧", "<b>Sam</b>", "می\u200cنا", "❤\ufe0f", "प्रिया"]
)
def test_real_names_are_kept_as_typed(name):
    assert names.tidy(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana \n\t Lu ", "Ana Lu"),
        ("\u202eAna\u2069", "Ana"),
        ("A\x00\x1b[2Jna", "A[2Jna"),
        ("Zoe\u0308", "Zoë"),
        ("x" + "\u0336" * 25, "x" + "\u0336" * 4),
    ],
)
def test_what_could_scramble_a_sentence_is_dropped(typed, kept):
    assert names.tidy(typed) == kept


@pytest.mark.parametrize("blank", ["", "   ", "\u200b", "\u200d", "\u3164", "\u2800", "\ufe0f"])
def test_a_blank_name_becomes_a_numbered_one(blank):
    assert table_of(blank, blank)[:2] == ["Player 1", "Player 2"]


def test_names_that_look_the_same_are_told_apart():
    wide = "\uff21na"
    people = table_of("Ana", "ana", "A\u200dna", wide)
    assert people[:4] == ["Ana", "ana 2", "A\u200dna 3", f"{wide} 4"]


def test_a_person_keeps_their_name_and_the_computer_gives_way():
    assert table_of("Rex", seats=3) == ["Rex", "Nova", "Rex 2"]


@given(st.lists(st.text(max_size=4), min_size=1, max_size=6))
def test_any_names_make_a_table_of_different_ones(people):
    assert len(set(table_of(*people))) == 6


def test_a_name_is_measured_as_it_is_stored():
    assert names.checked("e\u0301" * 32, 32) == "é" * 32
