"""A whole class on one code."""

import asyncio
import json
import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from gofish.protocol.class_messages import PupilsView
from gofish.protocol.outbound import View
from tests.support import classes
from tests.support.classes import (
    Pupil,
    gather_class,
    join,
    open_class,
    report_rows,
    seat_all,
    tries_in_report,
    tries_of,
    word_list,
)
from tests.support.client import Client, error_of, eventually, http, open_table, post, some_ask


@pytest.fixture(params=["sqlite", "redis"])
def urls(request, start_server, server):
    if request.param == "sqlite":
        return [server.url]
    store = request.getfixturevalue("redis").url
    return [start_server(store=store, rate_limits="off").url for _ in range(2)]


async def refusal_of_hello(url, code, **hello):
    client = await Client.connect(url, code)
    await client.send(type="hello", **hello)
    return await client.error()


async def test_a_lesson(urls):
    pack = {"words": word_list(15), "sets": 8}
    ticket, teacher, pupils = await gather_class(urls, 7, pack=pack, pace="instant")
    await teacher.send(type="start")
    views = await seat_all(pupils)
    assert sorted(Counter(view["game"] for view in views).values()) == [3, 4]
    assert all(view["you"] is not None and not view["hosting"] for view in views)
    first_words = pupils[0].words
    assert all(pupil.words == first_words for pupil in pupils)
    await asyncio.gather(*(pupil.play(6) for pupil in pupils))

    pupils.append(late := await Pupil.join(urls[-1], ticket["code"], "Late"))
    assert [seat["kind"] for seat in (await late.sit())["seats"]] == ["human", "computer"]
    await late.play(1)
    await teacher.send(type="pause")
    for pupil in pupils:
        await pupil.table.until(lambda view: view["paused"])
    overview = await teacher.until(lambda view: len(view["tables"]) == 3)
    assert [len(table["seats"]) for table in overview["tables"]] == [4, 3, 2]
    assert await tries_in_report(urls[-1], ticket) == tries_of(pupils)

    await teacher.send(type="start")
    assert await pupils[0].table.error() == "removed"
    assert not any(view["paused"] for view in await seat_all(pupils, round=2))
    again = [line[0] for line in pupils[0].words if line in first_words]
    slipped = {word for _, word, column in tries_of(pupils) if column == "wrong"}
    assert len(slipped & set(again)) >= min(4, len(slipped)) and len(again) <= 4
    await asyncio.gather(*(pupil.play(4) for pupil in pupils))
    await teacher.send(type="end")
    await late.lobby.until(lambda view: view["table"] is None)
    assert await tries_in_report(urls[0], ticket) == tries_of(pupils)
    assert "word" not in json.dumps([m["view"]["tables"] for m in teacher.states])


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_the_report_is_exact_after_a_kill_in_the_midst_of_seating(
    request, start_server, store
):
    settings = {"store": request.getfixturevalue("redis").url} if store == "redis" else {}
    servers = [start_server(**settings) for _ in range(1 + len(settings))]
    ticket, teacher, pupils = await gather_class([s.url for s in servers], 12, table_size=2)
    await teacher.send(type="start")
    await seat_all(pupils)
    await asyncio.gather(*(pupil.play(3) for pupil in pupils))
    await teacher.send(type="start")
    await pupils[0].lobby.until(lambda view: view["round"] == 2)
    for server in servers:
        server.kill()
    for server in servers:
        server.start()
    assert await tries_in_report(servers[-1].url, ticket) == tries_of(pupils)
    await asyncio.gather(*(pupil.enter(pupil.url) for pupil in pupils))
    views = await seat_all(pupils, round=2)
    assert sorted(Counter(view["game"] for view in views).values()) == [2] * 6
    await asyncio.gather(*(pupil.play(3) for pupil in pupils))
    assert await tries_in_report(servers[0].url, ticket) == tries_of(pupils)


async def test_only_the_teacher_has_power_or_the_report_and_strangers_get_nothing(url):
    ticket, teacher, (ana, ben) = await gather_class([url], 2, pace="instant")
    await teacher.send(type="start")
    await seat_all([ana, ben])
    code, table = ticket["code"], ana.lobby.view["table"]
    powers = [{"type": kind} for kind in ("start", "pause", "end", "delete", "take_over", "leave")]
    powers += [{"type": "rename", "id": ana.lobby.view["me"], "name": "x"}]
    powers += [{"type": "give_seat", "id": ben.lobby.view["me"], "to": ana.lobby.view["me"]}]
    for socket in (ana.lobby, ana.table):
        for message in powers:
            await socket.send(**message)
        assert await socket.sync() == ["not_allowed"] * len(powers)
    for token, refusal in [(ana.ticket["token"], "not_allowed"), ("reconciler", "bad_token")]:
        assert error_of(await classes.post(url, f"/{code}/report", {"token": token}))[1] == refusal
    invitation = (await http.get(f"{url}/api/classes/{code}")).json()
    assert invitation == {"code": code, "title": "", "little_ones": False}
    assert ana.lobby.view.keys() == PupilsView.__required_keys__
    assert ana.table.view.keys() <= View.__annotations__.keys()
    assert "Pupil 1" not in json.dumps(ana.lobby.states)
    for device in ({}, {"device": "d" * 22}):
        assert await refusal_of_hello(url, table, **device) == "locked"
    assert await refusal_of_hello(url, table, token=ticket["token"]) == "bad_token"
    assert error_of(await post(url, f"/{table}/seats"))[1] == "locked"
    assert error_of(await post(url, f"/{table}/claims", {"seat": 0}))[1] == "locked"
    assert await refusal_of_hello(url, code) == "class_code"
    assert error_of(await post(url, f"/{code}/seats")) == (409, "class_code")
    assert error_of(await http.get(f"{url}/api/tables/{code}")) == (409, "class_code")
    other = (await open_table(url, mode="friends"))["code"]
    assert error_of(await classes.post(url, f"/{other}/pupils")) == (404, "no_such_table")

    games = await asyncio.gather(ana.table.play(), ben.table.play())
    await teacher.until(lambda view: view["tables"] and view["tables"][0]["games"] == 1)
    assert (await http.get(f"{url}/api/replays/{games[0]['game']}")).status_code == 404
    for pupil in (ana, ben):
        await pupil.table.send(type="rematch")
    await ana.table.until(lambda view: view["phase"] == "playing")
    assert ana.table.view["pack"]["words"] == ana.words


async def test_the_teacher_renames_removes_locks_and_gives_a_seat_to_a_new_device(url):
    ticket, teacher, (ana, ben) = await gather_class([url], 2, table_size=3)
    code, device = ticket["code"], {"gofish-device": "d" * 22}
    mal = await Pupil.join(url, code, "Mal", headers=device)
    await teacher.send(type="start")
    await seat_all([ana, ben, mal])
    await teacher.send(type="rename", id=ana.lobby.view["me"], name="Ana")
    await ben.table.until(lambda view: "Ana" in [seat["name"] for seat in view["seats"]])
    await teacher.send(type="remove", id=mal.lobby.view["me"])
    assert [await mal.lobby.error(), await mal.table.error()] == ["removed"] * 2
    assert error_of(await classes.post(url, f"/{code}/pupils", headers=device))[1] == "removed"

    new = await Pupil.join(url, code, "Ana")
    await new.sit()
    await new.try_a_word(is_right=False)
    await teacher.send(type="give_seat", id=ana.lobby.view["me"], to=new.lobby.view["me"])
    assert await ana.table.error() == "removed"
    await new.lobby.until(lambda view: view["table"] == ben.lobby.view["table"])
    assert (await new.sit())["hand"] == ana.table.view["hand"]
    assert [(row["pupil"], row["wrong"]) for row in await report_rows(url, ticket)] == [
        ("Ana", "1")
    ]

    await teacher.send(type="lock", value=True)
    await teacher.until(lambda view: view["locked"])
    assert error_of(await classes.post(url, f"/{code}/pupils"))[1] == "locked"
    await teacher.send(type="readmit", id=teacher.view["barred"][0]["id"])
    await teacher.sync()
    await join(url, code, "Sorry", headers=device)
    wanted = {"token": ticket["token"], "base": f"{url}/"}
    secret = (await post(url, f"/{code}/passes", wanted)).json()["link"].rpartition("=")[2]
    moved = (await post(url, f"/{code}/moves", {"pass": secret})).json()
    assert await teacher.error() == "removed"
    assert [one["name"] for one in (await Client.enter(url, moved)).view["pupils"]] == [
        "Ana",
        "Pupil 1",
        "Sorry",
    ]


async def test_a_slow_pupil_is_played_for_and_shown_to_the_teacher(url):
    _, teacher, pupils = await gather_class([url], 2, clock=1, pace="instant")
    await teacher.send(type="start")
    await seat_all(pupils)
    await pupils[1].table.close()
    view = await teacher.until(
        lambda view: view["tables"] and any(seat["slow"] for seat in view["tables"][0]["seats"])
    )
    flags = {seat["name"]: (seat["slow"], seat["away"]) for seat in view["tables"][0]["seats"]}
    assert flags == {"Pupil 0": (True, False), "Pupil 1": (False, True)}


async def test_the_report_opens_in_a_spreadsheet_as_text(url):
    words = [[f"={n}+1", f'-{n}, "é"'] for n in range(13)]
    ticket = await open_class(url, pack={"words": words})
    pupil = await Pupil.join(url, ticket["code"], "@ليلى")
    await (await Client.enter(url, ticket)).send(type="start")
    await pupil.sit()
    word = await pupil.try_a_word(is_right=False)
    answer = await classes.post(url, f"/{ticket['code']}/report", {"token": ticket["token"]})
    assert answer.content.startswith(b"\xef\xbb\xbfpupil,word,partner,right,wrong,")
    [row] = await report_rows(url, ticket)
    slip = next(event for event in pupil.table.events if event["type"] == "slip")
    chosen = pupil.words["A2".index(slip["partner"])]["H" in slip["suits"]]
    partner = f'-{word[1:-2]}, "é"'
    assert [*row.values()] == ["'@ليلى", f"'{word}", f"'{partner}", "0", "1", f"'{chosen}"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"seats": 4}, "table_size"),
        ({"table_size": 7}, "table_size"),
        ({"table_size": 6, "pack": {"sets": 4}}, "at least 6 sets"),
    ],
)
async def test_a_class_that_cannot_be_is_refused_with_its_cause(url, body, cause):
    answer = await classes.post(url, "", body)
    assert (*error_of(answer), cause in answer.text) == (422, "bad_message", True)


async def test_a_class_takes_100_pupils_and_needs_one_to_start(url):
    ticket = await open_class(url)
    await asyncio.gather(*(join(url, ticket["code"], "Sam") for _ in range(100)))
    assert error_of(await classes.post(url, f"/{ticket['code']}/pupils")) == (409, "table_full")
    teacher = await Client.enter(url, ticket)
    await teacher.send(type="start")
    assert (await teacher.error(), len({p["name"] for p in teacher.view["pupils"]})) == (
        "not_allowed",
        100,
    )


async def test_a_deleted_class_leaves_no_name_in_the_store_or_the_log(start_server):
    server = start_server(passphrase="sesame", log_level="debug")
    assert error_of(await classes.post(server.url, ""))[1] == "bad_passphrase"
    ticket, teacher, pupils = await gather_class([server.url], 3, passphrase="sesame")
    await teacher.send(type="start")
    await seat_all(pupils)
    await asyncio.gather(*(pupil.play(2) for pupil in pupils))
    assert await report_rows(server.url, ticket)
    await teacher.send(type="delete")
    assert [await teacher.error(), await pupils[0].lobby.error()] == ["no_such_table"] * 2
    assert await refusal_of_hello(server.url, **ticket) == "no_such_table"
    for file in server.folder.iterdir():
        assert b"Pupil" not in file.read_bytes(), file


async def test_an_unused_class_expires_with_its_tables(start_server):
    server = start_server(class_expiry_seconds=1, idle_seconds=0.1)
    _, teacher, [pupil] = await gather_class([server.url], 1)
    await teacher.send(type="start")
    await pupil.sit()
    await pupil.table.send(**some_ask(pupil.table.view))
    for socket in (teacher, pupil.lobby, pupil.table):
        await socket.close()

    async def is_gone():
        with closing(sqlite3.connect(server.database)) as db:
            return not db.execute("SELECT 1 FROM records WHERE code NOT LIKE '%:%'").fetchall()

    await eventually(is_gone)
