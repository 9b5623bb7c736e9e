from datetime import UTC, datetime, timedelta

import pytest

from gofish.engine.cards import DECK
from gofish.table import daily
from tests.support.client import Client, error_of, http, is_my_turn, open_table, post

DATE = "2025-01-01"


async def follow_hints(me):
    while not (await me.until(lambda view: view["result"] or is_my_turn(view)))["result"]:
        await me.send(type="hint")
        hint = await me.receive()
        await me.send(type="ask", move=hint["move"], rank=hint["rank"], target=hint["target"])
        await me.receive()
    return [len(seat["books"]) for seat in me.view["seats"]]


async def test_two_servers_play_a_date_alike_and_the_hints_make_experts_result(
    url, start_server, redis
):
    games = []
    for one in (url, start_server(store=redis.url, rate_limits="off").url):
        me = await Client.enter(one, await open_table(one, daily=DATE, name="Zoë"))
        books = await follow_hints(me)
        assert (await http.get(f"{one}/api/daily/{DATE}")).json() == {"daily": DATE, "books": books}
        games.append(me)
    assert games[0].events == games[1].events
    options = me.view["options"]
    assert options["daily"] == DATE
    assert (options["seats"], options["level"], options["rules"]["play_on"]) == (3, "hard", True)


async def test_a_restart_changes_no_computers_choice(url, start_server):
    steady = await Client.enter(url, await open_table(url, daily=DATE))
    await steady.play()
    server = start_server(rate_limits="off")
    ticket = await open_table(server.url, daily=DATE)
    await (await Client.enter(server.url, ticket)).play(lambda view: view["move"] > 20)
    server.kill()
    me = await Client.enter(server.start().url, ticket)
    await me.play()
    assert me.events == steady.events


@pytest.mark.parametrize("again", ["rematch", "start"])
async def test_the_table_keeps_its_deal_and_all_but_its_pace(url, again):
    me = await Client.enter(url, await open_table(url, daily=DATE))
    dealt, game = me.view["hand"], me.view["game"]
    assert (await me.play())["deck"] == daily.deck_for(DATE)
    await me.send(type="configure", level="easy")
    await me.send(type="configure", pace="fast")
    assert await me.sync() == ["bad_message"]
    await me.send(type=again)
    view = await me.until(lambda view: view["game"] != game)
    assert (view["hand"], view["options"]["pace"]) == (dealt, "fast")
    assert (await http.get(f"{url}/api/replays/{game}")).json()["daily"] == DATE


def test_a_dates_deck_never_changes_and_is_no_other_dates():
    assert daily.deck_for(DATE)[:7] == ["JD", "10H", "QS", "KC", "10C", "AH", "4D"]
    decks = {tuple(daily.deck_for(f"2026-01-{day:02}")) for day in range(1, 32)}
    assert len(decks) == 31 and all(sorted(deck) == sorted(DECK) for deck in decks)


async def test_tomorrow_has_begun_somewhere_and_later_days_have_not(url):
    today = datetime.now(UTC).date()
    await open_table(url, daily=str(today + timedelta(1)))
    later = str(today + timedelta(2))
    answers = [await post(url, "", {"daily": later}), await http.get(f"{url}/api/daily/{later}")]
    if datetime.now(UTC).date() == today:
        assert [*map(error_of, answers)] == [(422, "bad_message")] * 2


@pytest.mark.parametrize(
    "wish",
    [
        *({"daily": day} for day in ("2026-02-30", "20260101", "2026-1-1", "٢٠٢٦-01-01", "", 5)),
        {"mode": "friends"},
        {"seats": 2},
        {"rules": {"pairs": True}},
        {"pack": {"sets": 6}},
    ],
    ids=ascii,
)
async def test_what_is_no_daily_deal_is_refused_by_name(url, wish):
    answer = await post(url, "", {"daily": DATE} | wish)
    assert error_of(answer) == (422, "bad_message")
    assert next(iter(wish)) in answer.json()["error"]["message"]
