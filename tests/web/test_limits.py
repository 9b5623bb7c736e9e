import asyncio
import json

import httpx
import pytest

from gofish.api.limits import address_of
from gofish.config.settings import HOUR, Settings
from gofish.net.token_bucket import TokenBucket
from tests.support.client import Client, error_of, http, open_table, post, seat_friends


async def refusal_of_hello(url, code, **hello):
    client = await Client.connect(url, code)
    await client.send(type="hello", **hello)
    error = await client.error()
    await client.closed()
    return error


async def test_a_school_of_600_behind_one_address_meets_no_limit(start_server):
    url = start_server().url
    tables = []
    for _ in range(15):
        tables += await asyncio.gather(*(seat_friends(url, 4) for _ in range(10)))
    for number in range(300):
        assert error_of(await http.get(f"{url}/api/tables/A{number:05}"))[0] == 404
    duel = await Client.enter(url, await open_table(url))
    players = [duel, *tables[0][1], *tables[-1][1]]
    assert all(view["result"] for view in await asyncio.gather(*(p.play() for p in players)))
    await asyncio.gather(*(client.close() for _, clients in tables for client in clients))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (json.dumps({"name": "x" * 5000}), (413, "too_large")),
        ('{"rules": ' + "[" * 20 + "]" * 20 + "}", (422, "bad_message")),
        ("[" * 2000, (422, "bad_message")),
        ('{"name": "\\ud800"}', (422, "bad_message")),
        ('{"\\ud800": 1}', (422, "bad_message")),
        ('{"passphrase": "\\ud800"}', (422, "bad_message")),
        (b"\xff\xfe{", (400, "bad_message")),
        ("{", (422, "bad_message")),
    ],
    ids=lambda value: str(value)[:24],
)
async def test_a_bad_body_is_refused_in_the_usual_shape(url, content, expected):
    headers = {"content-type": "application/json"}
    assert (
        error_of(await http.post(f"{url}/api/tables", content=content, headers=headers)) == expected
    )


async def test_a_body_with_no_stated_length_is_bounded_too(url):
    async def chunks():
        for _ in range(10):
            yield b" " * 1000

    assert error_of(await http.post(f"{url}/api/tables", content=chunks())) == (413, "too_large")


async def test_a_huge_message_closes_its_socket(url):
    me = await Client.enter(url, await open_table(url))
    await me.socket.send("x" * 70_000)
    assert await me.closed() in (1009, 1006)


async def test_a_flood_is_refused_while_another_socket_plays_on(start_server):
    url = start_server(messages_per_second=25).url
    flooder, player = [await Client.enter(url, await open_table(url)) for _ in range(2)]
    for _ in range(300):
        await flooder.send(type="ping")
    answers = [(await flooder.receive()).get("code") for _ in range(300)]
    assert set(answers[:99]) == {None}
    assert "rate_limited" in answers
    assert (await player.play())["result"]


async def test_a_socket_that_never_says_hello_is_told_and_closed(start_server):
    client = await Client.connect(start_server(hello_seconds=0.5).url, "CCCCCC")
    assert (await client.error(), await client.closed()) == ("bad_message", 1000)


@pytest.mark.parametrize(
    ("setting", "code"),
    [
        ("max_sockets", "server_full"),
        ("sockets_per_address", "rate_limited"),
        ("max_watchers", "table_full"),
    ],
)
async def test_sockets_past_a_limit_are_refused_until_one_leaves(start_server, setting, code):
    url = start_server(**{setting: 2}).url
    ticket = {"code": (await open_table(url))["code"]}
    first, second = await Client.enter(url, ticket), await Client.enter(url, ticket)
    client = await Client.connect(url, ticket["code"])
    if setting == "max_watchers":
        await client.send(type="hello")
    assert (await client.error(), await client.closed()) == (code, 1000)
    await first.close()
    await second.until(lambda view: len(view["onlookers"]) == 1)
    assert (await Client.enter(url, ticket)).view["you"] is None


@pytest.mark.parametrize(
    ("setting", "refusal"),
    [
        ("max_tables", (503, "server_full")),
        ("tables_per_hour", (429, "rate_limited")),
        ("tables_per_address_per_hour", (429, "rate_limited")),
    ],
)
async def test_tables_past_a_limit_are_refused_while_the_others_play_on(
    start_server, setting, refusal
):
    url = start_server(**{setting: 2}).url
    players = [await Client.enter(url, await open_table(url)) for _ in range(2)]
    assert error_of(await post(url, "")) == refusal
    assert (await players[0].play())["result"]


async def test_requests_past_the_limit_are_refused(start_server):
    url = start_server(requests_per_address_per_minute=3).url
    assert [(await post(url, "")).status_code for _ in range(4)] == [201, 201, 201, 429]


async def test_a_table_at_its_limit_ends_its_game_but_takes_no_new_deal_or_setting(start_server):
    url = start_server(max_table_changes=4).url
    me = await Client.enter(url, await open_table(url))
    for kind in ("pause", "resume", "pause", "resume"):
        await me.send(type=kind)
    assert await me.sync() == []
    assert (await me.play())["result"]
    for message in ({"type": "start"}, {"type": "rematch"}, {"type": "configure", "pace": "fast"}):
        await me.send(**message)
    assert await me.sync() == ["not_allowed"] * 3
    await me.send(type="leave")
    assert await me.error() == "removed"


@pytest.mark.parametrize("setting", ["changes_per_minute", "changes_per_address_per_hour"])
async def test_settings_past_a_limit_are_not_stored_but_the_game_goes_on(start_server, setting):
    url = start_server(**{setting: 3}).url
    me = await Client.enter(url, await open_table(url))
    before = me.seq
    for number in range(5):
        await me.send(type="configure", aids=bool(number % 2))
    assert (await me.sync(), me.seq) == (["rate_limited"] * 2, before + 3)
    assert (await me.play())["result"]


async def test_what_is_refused_takes_nothing_from_the_changes_of_its_address(start_server):
    url = start_server(changes_per_address_per_hour=3).url
    _, (host, guest) = await seat_friends(url, 2, start=False)
    junk = {"type": "configure", "pack": {"words": [["x" * 30]] * 100}}
    stranger = await Client.connect(url, "CCCCCC")
    for _ in range(3):
        await stranger.send(**junk)
        assert await stranger.error() == "bad_message"
        assert error_of(await post(url, "", {"pack": junk["pack"]}))[1] == "bad_message"
        await guest.send(type="start")
        await host.send(**junk)
    assert (await guest.sync(), await host.sync()) == (["not_allowed"] * 3, ["bad_message"] * 3)
    await host.send(type="start")
    assert await host.sync() == []
    words = [[f"{line:030}"] for line in range(100)]
    answers = [await post(url, "", {"pack": {"words": words}}) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [201, 429]


async def test_a_players_talk_is_limited_over_all_their_sockets(start_server):
    url = start_server(phrases_per_minute=1).url
    ticket = await open_table(url, mode="friends")
    first, second = [await Client.enter(url, ticket) for _ in range(2)]
    for _ in range(5):
        await first.send(type="say", phrase="nice")
    assert await first.sync() == ["rate_limited"]
    await second.send(type="say", phrase="nice")
    assert await second.sync() == ["rate_limited"]


async def test_connections_past_the_limit_are_dropped_unless_from_a_proxy(start_server):
    for trusted, is_served in (("", False), ("127.0.0.1", True)):
        server = start_server(connections_per_address=2, trusted_proxies=trusted)
        # Sockets have a limit of their own.
        await seat_friends(server.url, 3)
        idle = [await asyncio.open_connection("127.0.0.1", server.port) for _ in range(2)]
        [answer] = await asyncio.gather(http.get(f"{server.url}/healthz"), return_exceptions=True)
        assert isinstance(answer, httpx.Response) == is_served
        for _, writer in idle:
            writer.close()


async def test_past_the_wrong_guesses_only_a_right_token_learns_anything(start_server):
    url = start_server(wrong_guesses_per_address_per_hour=3).url
    ticket = await open_table(url, mode="friends")
    code = ticket["code"]
    assert error_of(await post(url, "/CCCCCC/seats"))[1] == "no_such_table"
    assert await refusal_of_hello(url, "CCCCCC") == "no_such_table"
    assert await refusal_of_hello(url, code, token="guess") == "bad_token"
    for tried in (code, "CCCCCC"):
        assert error_of(await post(url, f"/{tried}/seats")) == (429, "rate_limited")
        assert await refusal_of_hello(url, tried) == "rate_limited"
        assert await refusal_of_hello(url, tried, token="guess") == "rate_limited"
    assert (await Client.enter(url, ticket)).view["you"] == 0


async def test_past_the_wrong_guesses_a_pupil_can_still_join_a_classmate(start_server):
    url = start_server(wrong_guesses_per_address_per_hour=1).url
    [ticket], _ = await seat_friends(url, 1, seats=2, start=False)
    assert [(await post(url, "/CCCCCC/seats")).status_code for _ in range(2)] == [404, 429]
    assert (await post(url, f"/{ticket['code']}/seats")).status_code == 201
    assert (await Client.enter(url, {"code": ticket["code"]})).view["you"] is None


def test_by_default_a_spent_address_may_try_a_code_again_within_two_seconds():
    assert HOUR / Settings().wrong_guesses_per_address_per_hour < 2


async def test_a_passphrase_limits_who_opens_tables_but_not_who_joins(start_server):
    url = start_server(passphrase="sésame", wrong_guesses_per_address_per_hour=2).url
    ticket = await open_table(url, mode="friends", passphrase="sésame")
    assert (await post(url, f"/{ticket['code']}/seats")).status_code == 201
    guesses = ("", "", "", "open", "please", "now", "sésame", "")
    tries = [(await post(url, "", {"passphrase": guess})).status_code for guess in guesses]
    # Trying without one is no guess.
    assert tries == [403] * 5 + [429] * 2 + [403]
    assert (await http.get(f"{url}/api/tables/{ticket['code']}")).status_code == 200


@pytest.mark.parametrize(
    ("trusted", "second"), [("", 429), ("192.0.2.1", 429), ("127.0.0.0/8", 201)]
)
async def test_forwarded_addresses_are_believed_only_from_configured_proxies(
    start_server, trusted, second
):
    url = start_server(tables_per_address_per_hour=1, trusted_proxies=trusted).url
    claimed = [{"x-forwarded-for": f"203.0.113.{n}"} for n in (1, 2)]
    assert [(await post(url, "", headers=one)).status_code for one in claimed] == [201, second]


def test_one_ipv6_network_counts_as_one_address():
    hosts = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.1"]
    same, also, other, mapped, plain = (address_of({"client": (host, 1)}) for host in hosts)
    assert same == also != other
    assert mapped == plain


def test_a_token_bucket_refills_with_time_but_never_past_its_burst():
    bucket = TokenBucket(burst=3, per_second=0.1)
    for now, allowed in [(0, 3), (9, 0), (10, 1), (10_000, 3)]:
        assert sum(bucket.take("key", now) for _ in range(10)) == allowed
