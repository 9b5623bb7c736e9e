"""A class's report is exact, whichever write the process dies at."""

import asyncio
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish.classes import records
from gofish.classes.grouping import groups_of
from gofish.config.settings import Settings
from gofish.engine.rules import Rules
from gofish.rooms.audit import is_readable
from gofish.rooms.journal import PAGE, state_after
from gofish.rooms.registry import Registry
from gofish.rooms.services import Services
from gofish.store.sqlite.store import SqliteStore
from gofish.table.commands import play, seating, teaching, visits
from gofish.table.options import Options
from gofish.table.presence import Attendee
from tests.support.client import eventually, some_ask
from tests.support.tables import Socket

TEACHER = Attendee(token_hash="t" * 64)
PUPILS = ["a", "b", "c", "d"]


class School:
    """A process, which can be killed between any two writes."""

    def __init__(self, store):
        self.store, self.writes_left, self.died = store, None, asyncio.Event()
        self.rooms = Registry(Services(Settings(), self, rng=Random(1)))

    def __getattr__(self, name):
        return getattr(self.store, name)

    def _survives(self):
        if self.writes_left is not None:
            self.writes_left -= 1
        if is_dead := self.writes_left is not None and self.writes_left < 0:
            self.died.set()
        return not is_dead

    def begin_append(self, *arguments):
        if self._survives():
            self.store.begin_append(*arguments)

    async def append(self, *arguments):
        await (self.store.append(*arguments) if self._survives() else asyncio.Future())

    async def delete(self, codes, scrub):
        await (self.store.delete(codes) if self._survives() else asyncio.Future())

    async def quiet(self):
        """A socket's reply comes by itself."""

    async def connect(self, code, token_hash):
        self.driver, self.clock = await self.rooms.acquire(code), self
        socket = Socket(self, Attendee("", token_hash))
        assert await socket.give(visits.Enter()) is None
        return socket

    async def open_class(self):
        options = Options(rules=Rules(matches=True, recall=True))
        code = await self.rooms.open(records.Opened(1, options, TEACHER.token_hash))
        driver = await self.rooms.acquire(code)
        for pupil in PUPILS:
            await driver.call(seating.Join(token_hash=pupil, name=pupil))
            await self.connect(code, pupil)
        return code, driver

    async def seat(self, code, round):
        """Each pupil's socket at their table."""
        lobbies = [await self.connect(code, pupil) for pupil in PUPILS]

        async def tables():
            views = [lobby.messages[-1]["view"] for lobby in lobbies]
            return all(view["round"] == round and view["table"] for view in views) and views

        views = await eventually(tables, pause=0.002)
        return [await self.connect(view["table"], p) for view, p in zip(views, PUPILS, strict=True)]


async def slip_at_each_table(seats, made):
    for pupil, socket in zip(PUPILS, seats, strict=True):
        if socket.view["move"] == 0 and socket.view["turn"] == socket.view["you"]:
            ask = some_ask(socket.view)
            assert await socket.say(**ask, partner="K" if ask["rank"] == "A" else "A") is None
            made[pupil] += 1


@pytest.mark.parametrize("writes", range(1, 16))
async def test_a_crash_while_one_round_gives_way_to_the_next_loses_and_doubles_nothing(
    tmp_path, writes
):
    store, made = SqliteStore(tmp_path / "tables.db", "OFF"), Counter()
    school = School(store)
    code, driver = await school.open_class()
    await driver.call(play.Start(type="start"), TEACHER)
    await slip_at_each_table(await school.seat(code, round=1), made)

    school.writes_left = writes
    await driver.call(play.Start(type="start"), TEACHER)
    await asyncio.wait_for(school.died.wait(), 60)
    school.rooms.close()

    school = School(store)
    seats = await school.seat(code, round=2)
    assert sorted(Counter(socket.view["game"] for socket in seats).values()) == [2, 2]
    await slip_at_each_table(seats, made)
    reconciler = school.rooms.reconciler_of(await school.rooms.acquire(code))
    report = await reconciler.report(TEACHER)
    school.rooms.close()
    await store.close()
    assert +Counter({pupil["name"]: pupil["wrong"] for pupil in report["pupils"]}) == made
    assert made.total() == 4


async def test_a_report_is_given_though_a_table_is_deleted_while_it_is_read(tmp_path):
    store, made = SqliteStore(tmp_path / "tables.db", "OFF"), Counter()
    school, other = School(store), School(store)
    code, driver = await school.open_class()
    await driver.call(play.Start(type="start"), TEACHER)
    await slip_at_each_table(await school.seat(code, round=1), made)
    reconciler = other.rooms.reconciler_of(await other.rooms.acquire(code))
    await reconciler.report(TEACHER)

    async def read_once_the_round_is_over(wanted, *arguments):
        if wanted != code and driver.room.state.is_playing:
            await driver.call(teaching.EndRound(type="end"), TEACHER)
            await eventually(has_no_tables, pause=0.002)
        return await store.read(wanted, *arguments)

    async def has_no_tables():
        return not driver.room.state.tables

    other.read = read_once_the_round_is_over
    report = await reconciler.report(TEACHER)
    school.rooms.close()
    other.rooms.close()
    await store.close()
    assert +Counter({pupil["name"]: pupil["wrong"] for pupil in report["pupils"]}) == made


async def test_a_class_with_a_long_life_loads_whole_from_its_snapshot_and_can_be_restored(tmp_path):
    school = School(store := SqliteStore(tmp_path / "tables.db", "OFF"))
    code, driver = await school.open_class()
    for round in (1, 2):
        await driver.call(play.Start(type="start"), TEACHER)
        await slip_at_each_table(await school.seat(code, round), Counter())
    await driver.call(seating.Remove(type="remove", id="p1"), TEACHER)
    while driver.room.state.seq <= PAGE:
        await driver.call(seating.Lock(type="lock", value=not driver.room.state.locked), TEACHER)
    codes = [code, *(table.code for table in driver.room.state.tables.values())]
    logs = [await store.read(one) for one in codes]
    school.rooms.close()
    await store.close()
    assert driver.room.state.results
    assert state_after(PAGE, logs[0][PAGE], now=0) == driver.room.state
    assert [*map(is_readable, codes, logs)] == [True] * 3


@given(st.integers(1, 100), st.integers(2, 6), st.integers(0, 99))
def test_groups_are_few_and_even_and_part_old_partners_where_they_can(count, size, seed):
    pupils, rng = [f"p{number}" for number in range(count)], Random(seed)
    last = groups_of(pupils, size, [], rng)
    groups = groups_of(pupils, size, last, rng)
    sizes = [*map(len, groups)]
    assert sorted(pupil for group in groups for pupil in group) == sorted(pupils)
    assert (len(groups), max(sizes) - min(sizes) <= 1) == (-(-count // size), True)
    for old in last:
        most_together = max(len({*old} & {*group}) for group in groups)
        assert most_together == -(-len(old) // len(groups))
