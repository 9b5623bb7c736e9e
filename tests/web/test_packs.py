"""Packs, kinds of book and bigger tables, through a real server."""

import asyncio
import json

import pytest

from tests.support.client import (
    Client,
    error_of,
    http,
    is_my_turn,
    open_table,
    post,
    seat_friends,
    take_seat,
)
from tests.support.server import gofish


def lines(count, width=1):
    return [[f"word {line}.{n}" for n in range(width)] for line in range(count)]


@pytest.mark.parametrize(
    ("options", "sets"),
    [
        ({"seats": 8, "level": "hard"}, 13),
        ({"pack": {"sets": 6, "art": "creatures"}, "rules": {"pairs": True}}, 6),
        ({"pack": {"words": lines(5, 2)}, "rules": {"matches": True}, "level": "expert"}, 5),
        ({"pack": {"words": lines(30, 4), "sets": 7}, "rules": {"families": True}, "seats": 3}, 7),
    ],
    ids=["eight", "pairs", "matches", "families"],
)
async def test_a_game_has_hints_and_a_replay_that_verifies(url, tmp_path, options, sets):
    me = await Client.enter(url, await open_table(url, **options))
    # A computer whose whole hand pairs off cannot be asked, and so it moves first.
    move = (await me.until(is_my_turn))["move"]
    await me.send(type="hint")
    await me.send(**await me.receive() | {"type": "ask"})
    await me.until(lambda view: view["move"] > move)
    view = await me.play()
    assert len(view["deck"]) == 4 * sets
    path = f"{url}/api/replays/{view['game']}"
    (tmp_path / "game.json").write_bytes((await http.get(path)).content)
    assert gofish("verify", tmp_path / "game.json", "--seal", view["seal"]).returncode == 0
    review = (await http.get(f"{path}/review")).json()
    assert review["replay"].get("pack") == me.states[0]["view"].get("pack")
    assert len(review["steps"]) == view["move"] + 1


async def test_under_families_an_ask_names_a_card_that_the_hand_lacks(url):
    _, (host, _) = await seat_friends(url, 2, rules={"families": True})
    rank, held = host.view["hand"][0][:-1], host.view["hand"][0][-1]
    lacking = [suit for suit in "SHDC" if rank + suit not in host.view["hand"]]
    ask = {"type": "ask", "move": 0, "rank": rank, "target": 1}
    await host.send(**ask, suit=held)
    assert await host.error() == "bad_message"
    await host.send(**ask, suit=lacking[-1])
    assert (await host.receive())["events"][0]["suits"] == lacking[-1:]


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_the_fullest_list_fits_is_sent_seldom_and_deals_anew(start_server, request, store):
    server = start_server(
        **{"store": request.getfixturevalue("redis").url} if store == "redis" else {}
    )
    words = [[chr(0x1F400 + line) + chr(0x1F600 + n) * 31 for n in range(4)] for line in range(100)]
    options = {"pack": {"words": words, "sets": 4}, "rules": {"families": True}}
    [ticket], [host] = await seat_friends(server.url, 1, seats=2, **options)
    dealt = host.view["pack"]["words"]
    assert host.states[0]["view"]["options"]["pack"]["words"] == words
    assert (len(dealt), all(line in words for line in dealt)) == (4, True)
    before = len(host.states)
    await host.play()
    assert words[0][0][1:] not in json.dumps(host.states[before:], ensure_ascii=False)
    reordered = {"type": "configure", "pack": {"words": words[::-1], "sets": 4}}
    await host.socket.send(json.dumps(reordered, ensure_ascii=False))
    await host.send(type="configure", pack={"art": "words", "sets": 5, "lang": "es-MX"})
    await host.send(type="start")
    assert await host.sync() == []
    server.kill()
    again = await Client.enter(server.start().url, ticket)
    assert again.view["options"]["pack"]["words"] == words[::-1]
    assert again.view["pack"] == host.view["pack"]
    assert again.view["pack"]["words"][:4] != dealt


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"rules": {"matches": True, "pairs": True}}, "one kind of book"),
        ({"pack": {"sets": 3}}, "sets"),
        ({"pack": {"sets": 4}, "seats": 4}, "at least 5 sets"),
        ({"pack": {"words": lines(3)}}, "4 to 100 lines"),
        ({"pack": {"words": lines(101)}}, "4 to 100 lines"),
        ({"pack": {"words": lines(5), "sets": 6}}, "5 lines cannot make 6"),
        ({"pack": {"words": lines(5, 2)}}, "matches"),
        ({"pack": {"words": lines(5, 3)}}, "line 1 has 3 words"),
        ({"pack": {"words": [*lines(4), ["a", "b"]]}}, "line 5 has 2 words"),
        ({"pack": {"words": [*lines(3), [" word  1.0"]]}}, "leaves 3 lines for 4 sets"),
        ({"pack": {"words": lines(4), "langs": ["es", "en"]}}, "one for each of the 1 columns"),
        ({"rules": {"recall": True}}, "only with `matches`"),
        ({"pack": {"words": [*lines(4), ["\u200b"]]}}, "line 5 has a blank"),
        ({"pack": {"words": [*lines(4), ["x" * 33]]}}, "line 5 has a word of more than 32"),
        # Each of these is three code points once it is normalised.
        ({"pack": {"words": [*lines(4), ["\ufb2c" * 11]]}}, "line 5 has a word of more than 32"),
        ({"pack": {"title": "\ufb2c" * 11}}, "title: at most 32"),
        ({"name": "\ufb2c" * 11}, "name: at most 32"),
        ({"pack": {"art": "words"}}, "list"),
        ({"pack": {"art": "families"}}, "families"),
        ({"sit": False}, "friends"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_table_that_cannot_be_dealt_is_refused_with_the_cause(url, body, cause):
    answer = await post(url, "", body)
    assert (error_of(answer), cause in answer.text) == ((422, "bad_message"), True)


async def test_a_setting_that_would_spoil_the_table_changes_nothing(url):
    _, [host] = await seat_friends(url, 1, seats=2, start=False, pack={"sets": 4})
    await host.send(type="configure", seats=8)
    await host.send(type="start")
    await host.send(type="configure", pack={"sets": 5})
    assert (await host.sync(), len(host.view["hand"]) <= 4) == (
        ["bad_message", "not_allowed"],
        True,
    )


async def test_a_host_without_a_seat_runs_a_table_of_eight_and_sees_no_hand(start_server):
    url = start_server(takeover_seconds=0.5).url
    ticket = await open_table(url, mode="friends", seats=8, sit=False)
    teacher = await Client.enter(url, ticket)
    pupils = [await Client.enter(url, await take_seat(url, ticket["code"])) for _ in range(8)]
    await teacher.send(type="start")
    await asyncio.gather(*(client.play() for client in (teacher, *pupils)))
    seen = {(s["view"]["you"], s["view"]["hosting"], *s["view"]["hand"]) for s in teacher.states}
    assert (ticket["seat"], seen) == (None, {(None, True)})
    assert len({seat["face"] for seat in teacher.view["seats"]}) == 8
    await teacher.close()
    await pupils[0].until(lambda view: view["hosting"])
    teacher = await Client.enter(url, ticket)
    assert teacher.view["hosting"]
    for pupil in pupils:
        await pupil.send(type="rematch")
    await teacher.until(lambda view: view["phase"] == "playing")


async def test_a_packs_link_becomes_a_qr_code_if_it_fits(url):
    fits, too_long = [await http.post(f"{url}/api/qr", json={"text": "a" * n}) for n in (99, 1001)]
    rows = fits.json()["qr"]
    assert (rows[0][:8], {len(row) for row in rows}) == ("11111110", {len(rows)})
    assert error_of(too_long) == (422, "bad_message")
