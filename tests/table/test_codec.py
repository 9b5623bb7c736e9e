"""What is stored comes back whole, and what is too new is refused."""

import json
from dataclasses import field, make_dataclass, replace
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish.engine.rules import Rules
from gofish.replay.finished import Finished
from gofish.table import codec, records
from gofish.table.options import Options
from gofish.table.packs import Pack

OPENED = records.Opened(1, "solo", Options(), records.Joined("p0", "Ana", "cat", "hash", 0))


def any_value(kind):
    """Every field varies, defaults or not, so a field that is added later is tried too."""
    if kind is int:
        return st.integers(2, 8)
    if hasattr(kind, "__dataclass_fields__"):
        return st.builds(
            kind,
            **{name: any_value(part.type) for name, part in kind.__dataclass_fields__.items()},
        )
    if hasattr(kind, "_fields"):
        return st.builds(kind, *map(any_value, kind.__annotations__.values()))
    origin, parts = getattr(kind, "__origin__", None), get_args(kind)
    if origin is tuple and ... in parts:
        return st.lists(any_value(parts[0]), max_size=3).map(tuple)
    if origin is list:
        return st.lists(any_value(parts[0]), max_size=3)
    if origin is tuple and ... not in parts:
        return st.tuples(*map(any_value, parts))
    return st.none() | any_value(parts[0]) if type(None) in parts else st.from_type(kind)


@pytest.mark.parametrize("kind", [*get_args(records.Record), Finished], ids=lambda k: k.__name__)
def test_whatever_is_stored_comes_back(kind):
    decode = codec.Decoder(kind) if kind is Finished else records.decode

    @settings(max_examples=10)
    @given(any_value(kind))
    def check(value):
        assert decode(codec.encode(value)) == value

    check()


def test_a_new_field_is_refused_unless_it_is_at_its_default():
    later = make_dataclass(
        "Rules", [("jokers", bool, field(default=False))], bases=(Rules,), frozen=True
    )
    plain, new = (replace(OPENED, options=Options(rules=later(jokers=on))) for on in (False, True))
    assert records.decode(codec.encode(plain)) == OPENED
    with pytest.raises(ValueError, match="jokers"):
        records.decode(codec.encode(new))


@pytest.mark.parametrize(
    "body",
    [
        b'{"format":3,"value":{"type":"waited"}}',
        b'{"format":2,"value":{"type":"waited"},"more":1}',
        b'["waited"]',
        b'{"type":',
    ],
)
def test_what_is_newer_or_damaged_is_refused(body):
    with pytest.raises(ValueError):  # noqa: PT011
        records.decode(body)


def test_defaults_are_left_out():
    options = Options(seats=4, rules=Rules(pairs=True))
    assert json.loads(codec.encode(records.Configured(options, []))) == {
        "format": 2,
        "value": {
            "type": "configured",
            "options": {"seats": 4, "rules": {"pairs": True}},
            "seating": [],
        },
    }


@pytest.mark.parametrize(("sets", "is_for_little_ones"), [(6, True), (7, False)])
def test_a_table_stored_with_no_word_of_little_ones_keeps_the_mode_that_its_cards_gave_it(
    sets, is_for_little_ones
):
    options = {"rules": {"pairs": True}, "pack": {"sets": sets, "art": "creatures"}}
    value = {"type": "configured", "options": options, "seating": []}
    record = records.decode(json.dumps({"format": 2, "value": value}).encode())
    assert record.options.little_ones is is_for_little_ones


@pytest.mark.parametrize("little_ones", [False, True])
@pytest.mark.parametrize("pairs", [False, True])
def test_little_ones_is_stored_whatever_the_cards_are(pairs, little_ones):
    options = Options(rules=Rules(pairs=pairs), pack=Pack(6, "creatures"), little_ones=little_ones)
    record = records.decode(codec.encode(records.Configured(options, [])))
    assert record.options.little_ones is little_ones
