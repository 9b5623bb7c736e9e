"""A browser that has lost what its scripts stored gets its seats back from a cookie."""

import httpx

from tests.support.client import error_of, open_table, post, seat_friends


async def held_by(browser, code, *tickets):
    tokens = [ticket["token"] for ticket in tickets]
    answer = await browser.post(f"/api/tables/{code}/tickets", json={"tokens": tokens})
    return [(one["seat"], one["token"]) for one in answer.json()["tickets"]]


async def test_the_cookie_brings_back_a_browsers_own_seats_at_that_table_alone(url):
    (ana, ben, cy), (_, bens_page, cys_page) = await seat_friends(url, 3)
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
        await cys_page.send(type="leave")
        await cys_page.closed()
        assert (await held_by(tablet, code), len(tablet.cookies)) == ([], 0)


async def test_a_cookie_lists_a_browsers_latest_tables_until_they_are_forgotten(url):
    many = [f"C{number:05}" for number in range(100)]
    async with httpx.AsyncClient(base_url=url) as tablet:

        async def listed(**form):
            return (await tablet.post("/api/device/tables", json=form)).json()["codes"]

        assert (await listed(), len(tablet.cookies)) == ([], 0)
        await listed(codes=["CCCCCC", "DDDDDD"])
        assert await listed(codes=["FFFFFF", "DDDDDD"]) == ["FFFFFF", "DDDDDD", "CCCCCC"]
        assert await listed(forget=["DDDDDD"]) == await listed() == ["FFFFFF", "CCCCCC"]
        assert {
            (one.name, one.path, one.secure, one.has_nonstandard_attr("HttpOnly"))
            for one in tablet.cookies.jar
        } == {
            ("gofish_tables", "/api/device", False, True),
            ("gofish_has_tables", "/", False, False),
        }
        assert await listed(codes=many) == many
        assert (await listed(forget=many), len(tablet.cookies)) == ([], 0)
        refused = await tablet.post("/api/device/tables", json={"codes": ["C; Path=/"]})
        assert error_of(refused) == (422, "bad_message")
    for cookie, codes in (("1.CCCCCC.../x.", ["CCCCCC"]), ("2.CCCCCC", [])):
        async with httpx.AsyncClient(base_url=url, cookies={"gofish_tables": cookie}) as tablet:
            assert await listed() == codes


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
