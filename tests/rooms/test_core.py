"""A room alone, with no event loop and no store."""

from random import Random
from types import SimpleNamespace

import pytest

from gofish.protocol.queries import Ping
from gofish.rooms.effects import Append, Read, Reply, Send
from gofish.rooms.failures import Diverged
from gofish.rooms.journal import state_after
from gofish.rooms.table_room import TableRoom
from gofish.table import codec, records
from gofish.table.commands import seating, visits
from gofish.table.options import Options
from gofish.table.presence import Attendee
from tests.support.tables import POLICY

OPENED = codec.encode(seating.open_table("friends", Options(), "hash", name="Ana"))
LOCK = seating.Lock(type="lock", value=True)


class Tab(SimpleNamespace):
    __hash__, __eq__ = object.__hash__, object.__eq__


@pytest.fixture
def room():
    room = TableRoom(state_after(0, OPENED, now=0), OPENED, POLICY, Random(1), now=0)
    for name in ("first", "second"):
        room.handle(Tab(attendee=Attendee(name, "hash")), visits.Enter(), now=0)
    room.settle(now=0)
    return room


def kinds(room):
    return [type(effect) for effect in room.settle(now=0)]


def test_nobody_is_told_before_the_store_has_it_but_a_ping_does_not_wait(room):
    first, second = room.audience.viewers
    room.handle(first, LOCK, now=0)
    assert kinds(room) == [Append]
    room.handle(second, Ping(type="ping"), now=0)
    assert kinds(room) == [Reply]
    room.handle(second, LOCK, now=0)
    assert (kinds(room), room.state.locked) == ([], False)
    room.stored(now=0)
    assert (kinds(room), room.state.locked) == ([Send, Reply, Reply], True)


def test_after_a_conflict_it_reads_and_decides_again(room):
    room.handle(room.audience.viewers[0], LOCK, now=0)
    room.settle(now=0)
    room.not_stored("conflict", now=0)
    assert room.settle(now=0) == [Read(0)]
    room.read([OPENED, codec.encode(records.Joined("p1", "Ben", "dog", "other", 1))], now=0)
    told, append = room.settle(now=0)
    assert (type(told), append.position) == (Send, 2)


def test_an_append_that_lands_after_it_was_given_up_is_still_told(room):
    room.handle(room.audience.viewers[0], LOCK, now=0)
    [append] = room.settle(now=0)
    room.not_stored("unknown", now=0)
    room.read([OPENED], now=0)
    assert room.settle(now=0)[-1].outcome.code == "unavailable"
    room.hear_record(append.position, append.body, now=0)
    assert (kinds(room), room.state.locked) == ([Send], True)


def test_a_store_that_has_lost_a_record_ends_the_room(room):
    room.handle(room.audience.viewers[0], visits.Refresh(), now=0)
    assert room.settle(now=0) == [Read(0)]
    with pytest.raises(Diverged):
        room.read([], now=0)
