"""A calendar that is wrong for a while deletes nothing."""

import time

import pytest

from gofish.config.settings import DAY
from gofish.store.sqlite.store import SqliteStore

MINUTES_A_DAY = 1440


@pytest.fixture
def set_calendar(monkeypatch):
    real = time.time
    return lambda days: monkeypatch.setattr(time, "time", lambda: real() + days * DAY)


@pytest.mark.parametrize("restarts", [False, True], ids=["running", "at boot"])
@pytest.mark.parametrize("days", [8, 30_000])
async def test_a_leap_ahead_deletes_no_game(tmp_path, set_calendar, restarts, days):
    store = SqliteStore(tmp_path / "tables.db")
    await store.append("game", 0, b"dealt", 7 * DAY)
    await store.append("expired", 0, b"dealt", 7 * DAY)
    await store.keep("expired", -DAY)
    if restarts:
        await store.close()
    set_calendar(days)
    store = SqliteStore(tmp_path / "tables.db") if restarts else store
    await store.sweep((), 60)
    assert (await store.length("game"), await store.length("expired")) == (1, 0)
    await store.close()


async def test_a_game_played_by_a_slow_clock_has_a_day_after_that_is_put_right(
    tmp_path, set_calendar
):
    set_calendar(-8)
    store = SqliteStore(tmp_path / "tables.db")
    await store.sweep((), 60)
    await store.append("game", 0, b"dealt", 7 * DAY)
    set_calendar(0)
    for _ in range(MINUTES_A_DAY - 1):
        await store.sweep((), 60)
    assert await store.length("game")
    await store.sweep((), 60)
    assert not await store.length("game")
    await store.close()
