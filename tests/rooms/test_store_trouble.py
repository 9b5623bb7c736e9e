"""What a room does when an append fails, its outcome is unknown, or the store has lost records."""

import asyncio
from contextlib import suppress

import pytest

from gofish.config.settings import Settings
from gofish.rooms import archive, repository
from gofish.rooms.registry import Registry
from gofish.rooms.services import Services
from gofish.store.contract import StoreDown
from gofish.store.redis.connect import open_redis
from gofish.table.commands.play import Ask
from gofish.table.commands.seating import open_table
from gofish.table.commands.visits import Refresh
from gofish.table.options import Options
from gofish.table.refusal import Refusal
from tests.support.client import eventually, some_ask
from tests.support.tables import CODE, Club, Fixed, refusal_of


def break_appends(club, *, after_writing=False, sparing=None):
    """Returns the function that mends them."""
    begin = club.store.begin_append

    def failing(code, *arguments):
        def fail(_=None):
            arguments[-1](StoreDown("broken on purpose"))

        if code == sparing:
            begin(code, *arguments)
        elif after_writing:
            begin(code, *arguments[:-1], fail)
        else:
            asyncio.get_running_loop().call_soon(fail)

    club.store.begin_append = failing
    return lambda: delattr(club.store, "begin_append")


async def test_nobody_hears_of_an_ask_that_was_not_stored(club):
    ana, ben = await club.open("Ana", "Ben")
    heard = len(ben.messages)
    mend = break_appends(club)
    assert await ana.say(**some_ask(ana.view)) == "unavailable"
    assert (len(ben.messages), club.table.move) == (heard, 0)
    mend()
    await ana.ask()
    assert ben.view["move"] == 1


async def test_an_append_that_failed_but_was_stored_counts_once(club):
    ana, ben = await club.open("Ana", "Ben")
    break_appends(club, after_writing=True)
    await ana.ask()
    assert (ana.view["move"], ben.view["move"]) == (1, 1)


async def test_a_computer_tries_again_while_the_table_is_shown_as_waiting(club):
    [me] = await club.open("me", mode="solo")
    await club.play_to_turn([me], 1)
    move = me.view["move"]
    mend = break_appends(club)
    await club.clock.advance(60)
    assert (me.view["stalled"], me.view["move"]) == (True, move)
    mend()
    await club.clock.advance(2)
    assert ("stalled" in me.view, me.view["move"]) == (False, move + 1)


async def test_a_second_writer_loses_reads_and_decides_again(club):
    ana, _ = await club.open("Ana", "Ben")
    await club.load()
    elsewhere = await club.connect("Ana")
    ask = some_ask(ana.view)
    assert [await ana.say(**ask), await elsewhere.say(**ask)] == [None, "stale_move"]
    assert elsewhere.view["hand"] == ana.view["hand"]


async def test_a_table_that_was_deleted_elsewhere_is_gone_from_the_first_answer_on(club):
    _, ben = await club.open("Ana", "Ben")
    await club.store.delete([CODE])
    for _ in range(2):
        assert (await refusal_of(club.driver.call(Refresh())))[0] == "no_such_table"
    assert (ben.closed, ben.messages[-1]["code"]) == (True, "no_such_table")


async def test_a_table_that_has_lost_only_its_last_record_is_reloaded(club):
    _, ben = await club.open("Ana", "Ben")
    bodies = await club.store.read(CODE)
    await club.store.delete([CODE])
    for position, body in enumerate(bodies[:-1]):
        await club.store.append(CODE, position, body, 1000)
    assert (await refusal_of(club.driver.call(Refresh())))[0] == "unavailable"
    assert (ben.closed, (await club.rooms.acquire(CODE)).room.state.phase) == (True, "lobby")


async def test_a_table_that_is_deleted_as_it_loads_from_redis_is_gone(redis):
    store, bus = open_redis(redis.url)
    rooms = Registry(Services(Settings(), store, bus=bus))
    code = await rooms.open(open_table("friends", Options(), "ana", name="Ana"))
    read = store.read

    async def read_and_delete(*arguments):
        bodies = await read(*arguments)
        await store.delete([code])
        return bodies

    store.read = read_and_delete
    refusal = await refusal_of(rooms.acquire(code))
    await store.close()
    assert (refusal[0], len(rooms)) == ("no_such_table", 0)


async def test_a_table_loads_when_held_and_leaves_memory_when_idle(club):
    await club.open("Ana", "Ben")
    rooms = Registry(club.services)
    assert len(rooms) == 0
    first, second = await asyncio.gather(rooms.acquire(CODE), rooms.acquire(CODE))
    rooms.release(first)
    await club.clock.advance(3600)
    assert (first, len(rooms)) == (second, 1)
    rooms.release(second)
    await club.clock.advance(29)
    assert len(rooms) == 1
    await club.clock.advance(2)
    with pytest.raises(Refusal):
        await rooms.acquire("XXXXXX")
    assert len(rooms) == 0


async def test_a_replay_that_could_not_be_filed_is_filed_later(club):
    sockets = await club.open("Ana", "Ben")
    mend = break_appends(club, sparing=CODE)
    await club.finish(sockets)
    game = sockets[0].view["game"]
    with pytest.raises(Refusal, match="No finished game"):
        await archive.load(game, club.services)
    club.rooms.close()
    mend()
    await club.load()

    async def filed():
        with suppress(Refusal):
            return await archive.load(game, club.services)

    assert archive.replay_of(await eventually(filed))["game"] == game


async def test_a_replay_that_has_expired_stays_so_when_its_table_is_loaded(tmp_path):
    club = Club(tmp_path / "tables.db", result_expiry_seconds=0.001, friends_expiry_seconds=1000)
    await club.finish(await club.open("Ana", "Ben"))
    key = f"replay:{club.table.dealt.game}"
    await eventually(lambda: club.store.length(key))

    async def has_expired():
        await club.store.sweep((), 1)
        return not await club.store.length(key)

    await eventually(has_expired)
    loaded = await repository.load(CODE, club.services)
    await club.close()
    assert (loaded.state.phase, loaded.unfiled) == ("over", None)


async def test_an_answer_says_so_when_nobody_can_know_whether_it_was_stored(club):
    ana, ben = await club.open("Ana", "Ben")
    read, mend = club.store.read, break_appends(club, after_writing=True)

    async def failing(*arguments):
        raise StoreDown("broken on purpose")

    club.store.read = failing
    refusal = await ana.give(Ask(**some_ask(ana.view)))
    assert (refusal.code, "may or may not" in refusal.message) == ("unavailable", True)
    assert ben.view["move"] == 0
    mend()
    club.store.read = read
    await club.clock.advance(1)
    assert (ana.view["move"], ben.view["move"]) == (1, 1)


async def test_a_fault_in_a_room_answers_everyone_and_the_table_loads_afresh(
    club, caplog, monkeypatch
):
    ana, _ = await club.open("Ana", "Ben")
    monkeypatch.setattr(Fixed, "decide", lambda *_: {}["7H"])
    with pytest.raises(Refusal, match="reloaded"):
        await club.store_record(None)
    assert (len(club.rooms), club.room.audience.viewers) == (0, [])
    assert (caplog.records[0].fault, "7H" in caplog.text) == ("KeyError", False)
    again = await club.rooms.acquire(CODE)
    assert again.room.state.game.hands[0] == ana.view["hand"]
