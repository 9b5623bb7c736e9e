"""A browser that has lost what its scripts stored gets its seats back from a cookie."""

import httpx

from tests.support.client import error_of, open_table, post, seat_friends


async def held_by(browser, code, *tickets):
    tokens = [ticket["token"] for ticket in tickets]
    answer = await browser.post(f"/api/tables/{code}/tickets", json={"tokens": tokens})
    return [(one["seat"], one["token"]) for one in answer.json()["tickets"]]


async def test_the_cookie_brings_back_a_browsers_own_seats_at_that_table_alone(url):
    (ana, ben, cy), (_, bens_page, _) = await seat_friends(url, 3)
    code, other = ana["code"], (await open_table(url))["code"]
    async with httpx.AsyncClient(base_url=url) as tablet:
        assert await held_by(tablet, code) == []
        await held_by(tablet, code, ben)
        await held_by(tablet, code, cy, {"token": "guess"})
        assert await held_by(tablet, code) == [(2, cy["token"]), (1, ben["token"])]
        [cookie] = tablet.cookies.jar
        assert (cookie.path, cookie.has_nonstandard_attr("HttpOnly")) == (
            f"/api/tables/{code}",
            True,
        )
        assert await held_by(tablet, other) == await held_by(tablet, "CCCCCC", ben) == []
        await bens_page.send(type="leave")
        await bens_page.closed()
        assert await held_by(tablet, code) == [(2, cy["token"])]


async def test_an_address_can_claim_only_so_often_at_one_table(start_server):
    url = start_server(claims_per_table_per_hour=2).url
    first, second = [(await open_table(url, mode="friends"))["code"] for _ in range(2)]
    codes = [first, first, first, second]
    answers = [await post(url, f"/{code}/claims", {"seat": 0}) for code in codes]
    assert [answer.status_code for answer in answers] == [201, 201, 429, 201]
    assert error_of(await post(url, f"/{second}/claims", {})) == (422, "bad_message")


async def test_a_host_hears_one_knock_however_many_come(url):
    (ticket, _), (host, _) = await seat_friends(url, 2)
    await host.send(type="lock", value=True)
    await host.sync()
    for _ in range(3):
        assert (await post(url, f"/{ticket['code']}/knocks")).status_code == 204
    await host.sync()
    assert host.events.count({"type": "knock"}) == 1
