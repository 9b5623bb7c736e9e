"""Who sits where in a class's rounds, which lines they get, and what becomes of their tables."""

from gofish.classes import tables
from gofish.engine.cards import RANKS
from gofish.rooms import archive
from gofish.store.sqlite.store import SqliteStore
from gofish.table import codec
from gofish.table.commands import play, seating, teaching
from gofish.table.commands.base import Situation
from gofish.table.commands.configure import Configure
from gofish.table.options import Options
from gofish.table.snapshot import Tries
from tests.rooms.test_class_crashes import TEACHER, School
from tests.support.client import eventually
from tests.support.lessons import Lesson
from tests.support.tables import POLICY


def partners(lesson):
    return {frozenset(group) for group in lesson.state.groups}


def test_a_round_waits_for_every_tables_tries_and_seats_those_who_are_connected_and_not_removed():
    lesson = Lesson("Ana", "Ben", "Cy", "Dee")
    lesson.start()
    lesson.here.remove("p4")
    lesson.start()
    lesson.collect("1.1")
    lesson.do(seating.Remove(type="remove", id="p3"))
    assert lesson.state.round == 1
    lesson.collect("1.2")
    assert (lesson.state.round, partners(lesson)) == (2, {frozenset({"p1", "p2"})})


def test_nobody_has_the_same_partner_twice_running():
    lesson = Lesson("Ana", "Ben", "Cy", "Dee")
    lesson.start()
    for round in range(1, 20):
        before = partners(lesson)
        lesson.start()
        for table in (f"{round}.1", f"{round}.2"):
            lesson.collect(table)
        assert before.isdisjoint(partners(lesson))


def test_latecomers_sit_at_tables_of_the_size_that_the_round_began_with():
    lesson = Lesson("Ana")
    lesson.start()
    lesson.join("Ben", "Cy", "Dee", "Eli")
    lesson.do(Configure(type="configure", table_size=4))
    assert [*map(len, lesson.state.groups)] == [1, 2, 2]


def test_a_line_comes_back_for_one_round_after_a_slip_on_its_card():
    lesson = Lesson("Ana", lines=30, sets=6)
    lesson.start()
    first = lesson.state.round_lines
    lesson.start()
    lesson.collect("1.1", Tries("p1", "2", "3", 0, 1), Tries("p1", "4", "4", 0, 1))
    second = lesson.state.round_lines
    assert {*first} & {*second} == {first[RANKS.index("2")]}
    lesson.start()
    lesson.collect("2.1")
    assert {*first, *second}.isdisjoint(lesson.state.round_lines)


def test_a_process_that_is_behind_cannot_undo_a_later_direction():
    lesson = Lesson("Ana", "Ben")
    lesson.start()
    stale = teaching.Direct(directed=tables.direction(lesson.state, "1.1"))
    lesson.do(seating.Remove(type="remove", id="p2"))
    assert stale.decide(Situation(lesson.table("1.1"), None, None, None, POLICY, now=0)) is None


async def test_after_a_restart_no_game_is_marked_for_a_replay_and_no_strangers_table_is_deleted(
    tmp_path,
):
    school = School(store := SqliteStore(tmp_path / "tables.db", "OFF"))
    code, driver = await school.open_class()
    await driver.call(play.Start(type="start"), TEACHER)
    games = {socket.view["game"] for socket in await school.seat(code, round=1)}
    school.rooms.close()

    school = School(store)
    await school.seat(code, round=1)
    # Appends are stored in order, so any marker is there by the time that this one is.
    await archive.mark("another", school.rooms.services)
    assert [await archive.is_marked(game, school.rooms.services) for game in games] == [False] * 2
    school.rooms.close()

    # One table has expired, and its code has gone to someone else.
    taken = driver.room.state.tables["1.1"].code
    strangers = codec.encode(seating.open_table("friends", Options(), "stranger", name="Sam"))
    await store.delete([taken])
    await store.append(taken, 0, strangers, 1000)
    school = School(store)
    driver = await school.rooms.acquire(code)
    await driver.call(teaching.EndRound(type="end"), TEACHER)

    async def is_cleared():
        return not driver.room.state.tables

    await eventually(is_cleared, pause=0.002)
    left = await store.read(taken)
    school.rooms.close()
    await store.close()
    assert left == [strangers]
