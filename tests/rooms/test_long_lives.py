"""A table with a long history loads from its last page."""

import pytest

from gofish.rooms import repository
from gofish.rooms.journal import PAGE
from gofish.table import codec, records
from tests.support.tables import CODE


async def load_counting(club):
    read, counts = club.store.read, []

    async def counted(*arguments):
        counts.append(len(bodies := await read(*arguments)))
        return bodies

    club.store.read = counted
    loaded = await repository.load(CODE, club.services)
    club.store.read = read
    return loaded.state, sum(counts)


async def test_after_many_games_a_table_loads_whole_from_one_page(club):
    sockets = await club.open("Ana", "Ben", seats=3, pace="instant")
    while club.table.seq < 3 * PAGE:
        await club.finish(sockets)
        assert await sockets[0].say(type="start") is None
        await sockets[0].say(type="pause")
        table, records_read = await load_counting(club)
        await sockets[0].say(type="resume")
        assert records_read <= PAGE
    await club.play_to_turn(sockets, 0)
    club.rooms.close()
    await club.load()
    again = [await club.connect(name) for name in ("Ana", "Ben")]
    assert [socket.view for socket in again] == [socket.view for socket in sockets]
    assert sum(table.wins.values()) > 3


@pytest.mark.parametrize("summary", [b"", b'"summary":{"newer":true},'], ids=["none", "too new"])
async def test_a_page_without_a_summary_that_we_can_read_is_loaded_the_long_way(club, summary):
    await club.open("Ana", "Ben", start=False)
    for position in range(club.table.seq, 2 * PAGE + 2):
        body = codec.encode(records.Locked(bool(position % 2)))
        body = body if position % PAGE else b"{" + summary + body[1:]
        await club.store.append(CODE, position, body, 1000)
    table, _ = await load_counting(club)
    assert (table.seq, table.locked, len(table.people)) == (2 * PAGE + 2, True, 2)
