"""A room alone, with no event loop and no store."""

from random import Random
from types import SimpleNamespace

import pytest

from gofish.config.settings import Settings
from gofish.protocol import inbound
from gofish.rooms.effects import Append, Read, Reply, Send
from gofish.rooms.journal import Diverged, Journal
from gofish.rooms.room import Room
from gofish.table import codec, records, seating
from gofish.table.options import Options
from gofish.table.presence import Attendee

OPENED = codec.encode(
    seating.open_table("friends", Options(), "Ana", None, seating.Arrival("hash"))
)
LOCK = inbound.Lock(type="lock", value=True)


class Tab(SimpleNamespace):
    __hash__, __eq__ = object.__hash__, object.__eq__


@pytest.fixture
def room():
    room = Room(Journal.starting_at(0, OPENED, now=0), Settings(), Random(1), now=0)
    for name in ("first", "second"):
        room.enter(Tab(attendee=Attendee(name, "hash")), now=0)
    room.settle(now=0)
    return room


def kinds(room):
    return [type(effect) for effect in room.settle(now=0)]


def test_nobody_is_told_before_the_store_has_it_but_a_ping_does_not_wait(room):
    first, second = room.audience.viewers
    room.receive(first, LOCK, now=0)
    assert kinds(room) == [Append]
    room.receive(second, inbound.Ping(type="ping"), now=0)
    assert kinds(room) == [Send, Reply]
    room.receive(second, LOCK, now=0)
    assert (kinds(room), room.table.locked) == ([], False)
    room.stored(now=0)
    assert (kinds(room), room.table.locked) == ([Send, Reply, Reply], True)


def test_after_a_conflict_it_reads_and_decides_again(room):
    room.receive(room.audience.viewers[0], LOCK, now=0)
    room.settle(now=0)
    room.not_stored("conflict", now=0)
    assert room.settle(now=0) == [Read(0)]
    room.read([OPENED, codec.encode(records.Joined("p1", "Ben", "dog", "other", 1))], now=0)
    told, append = room.settle(now=0)
    assert (type(told), append.position) == (Send, 2)


def test_an_append_that_lands_after_it_was_given_up_is_still_told(room):
    room.receive(room.audience.viewers[0], LOCK, now=0)
    [append] = room.settle(now=0)
    room.not_stored("unknown", now=0)
    room.read([OPENED], now=0)
    assert room.settle(now=0)[-1].refusal.code == "unavailable"
    room.hear_record(append.position, append.body, now=0)
    assert (kinds(room), room.table.locked) == ([Send], True)


def test_a_store_that_has_lost_a_record_ends_the_room(room):
    room.refresh(room.audience.viewers[0], now=0)
    assert room.settle(now=0) == [Read(0)]
    with pytest.raises(Diverged):
        room.read([], now=0)
