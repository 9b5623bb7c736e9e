"""With an Idempotency-Key, a request whose answer was lost is safe to send again."""

import asyncio
import secrets

import pytest

from tests.support.client import Client, error_of, open_table, post, seat_friends


@pytest.fixture(params=["sqlite", "redis"])
def url(request, start_server, server):
    if request.param == "sqlite":
        return server.url
    return start_server(store=request.getfixturevalue("redis").url).url


def new_key():
    return {"idempotency-key": secrets.token_urlsafe(16)}


async def thrice(url, path, body, key):
    """Twice at once, and once more. Returns the one ticket."""
    answers = await asyncio.gather(*(post(url, path, body, headers=key) for _ in range(2)))
    answers.append(await post(url, path, body, headers=key))
    assert [(a.status_code, a.json()) for a in answers] == [(201, answers[0].json())] * 3
    return answers[0].json()


async def test_a_repeat_opens_one_table_takes_one_seat_and_makes_one_claim(url):
    host = await thrice(url, "", {"mode": "friends"}, new_key())
    joining = f"/{host['code']}/seats", {"name": "Ben"}, new_key()
    guest = await thrice(url, *joining)
    claim = await thrice(url, f"/{host['code']}/claims", {"seat": 1}, new_key())
    me = await Client.enter(url, host)
    assert (me.seq, guest["seat"], len(me.view["onlookers"])) == (3, 1, 1)
    assert len({host["token"], guest["token"], claim["token"]}) == 3
    await me.send(type="lock", value=True)
    await me.sync()
    assert await thrice(url, *joining) == guest
    assert (await Client.enter(url, guest)).view["you"] == 1


async def test_another_key_is_no_repeat_and_another_request_with_the_same_key_is_refused(url):
    key, friends = new_key(), {"mode": "friends"}
    codes = [(await post(url, "", friends, headers=one)).json()["code"] for one in (key, new_key())]
    assert codes[0] != codes[1]
    for path, body in [("", friends | {"seats": 4}), (f"/{codes[1]}/seats", {})]:
        answer = await post(url, path, body, headers=key)
        assert (*error_of(answer), "Idempotency-Key" in answer.text) == (422, "bad_message", True)
    [ticket, _], _ = await seat_friends(url, 2)
    key = new_key()
    assert error_of(await post(url, f"/{ticket['code']}/seats", headers=key)) == (409, "table_full")
    assert (await post(url, f"/{codes[0]}/seats", headers=key)).status_code == 201


async def test_a_repeat_after_a_move_revives_neither_the_token_nor_the_pass(url):
    host = await open_table(url, mode="friends", seats=4)
    table, key = f"/{host['code']}", new_key()
    old = (await post(url, f"{table}/seats", headers=key)).json()
    wanted = {"token": old["token"], "base": f"{url}/"}
    secret = (await post(url, f"{table}/passes", wanted)).json()["link"].rpartition("=")[2]
    assert (await post(url, f"{table}/moves", {"pass": secret})).status_code == 201
    # More than the table remembers of revoked tokens.
    for _ in range(25):
        await post(url, f"{table}/claims", {"seat": 0, "even_if_connected": True})
    await post(url, f"{table}/claims", {"seat": 0})
    for path, body, headers in [("seats", None, key), ("moves", {"pass": secret}, {})]:
        assert error_of(await post(url, f"{table}/{path}", body, headers=headers))[1] == "bad_token"
    assert (await Client.enter(url, host)).view["seats"][2]["kind"] == "open"


async def test_a_key_that_is_short_enough_to_guess_is_refused(server):
    code = (await open_table(server.url, mode="friends"))["code"]
    answer = await post(server.url, f"/{code}/seats", headers={"idempotency-key": "1"})
    assert error_of(answer) == (422, "bad_message")
    assert "Idempotency-Key" in answer.text
