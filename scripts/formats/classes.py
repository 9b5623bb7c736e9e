"""Leaves a class on a server, paused in its second round."""

import asyncio
from typing import Any

from formats.tables import move, seen_with
from gofish.rooms.journal import PAGE
from tests.support.classes import Pupil, gather_class, join, report_rows, seat_all, word_list
from tests.support.client import Client


async def _command(client: Client, **message: object) -> None:
    await client.send(**message)
    assert await client.sync() == [], message


async def _first_round(url: str, code: str, teacher: Client, pupils: list[Pupil]) -> None:
    """Two pupils are removed, of whom one may come back, and one goes on from a new device."""
    guests = [
        await Pupil.join(url, code, name, headers={"gofish-device": name * 8})
        for name in ("Max", "Lou")
    ]
    await _command(teacher, type="start")
    await seat_all([*pupils, *guests])
    await asyncio.gather(*(pupil.play(6) for pupil in [*pupils, *guests]))
    new = await Pupil.join(url, code, "New")
    await new.sit()
    await new.try_a_word(is_right=False)
    await _command(
        teacher, type="give_seat", id=pupils[0].lobby.view["me"], to=new.lobby.view["me"]
    )
    pupils[0] = new
    for guest in guests:
        await _command(teacher, type="remove", id=guest.lobby.view["me"])
    await _command(teacher, type="lock", value=True)
    await _command(teacher, type="readmit", id=guests[0].lobby.view["me"])


async def leave_class(url: str) -> dict[str, Any]:
    """Returns what the teacher and each pupil see, and the report."""
    pack = {"words": word_list(15), "sets": 8, "title": "Week 2", "langs": ["en", "ar"]}
    ticket, teacher, pupils = await gather_class([url], 4, pack=pack, pace="instant", table_size=3)
    await join(url, ticket["code"], "Absent")
    await _first_round(url, ticket["code"], teacher, pupils)
    teacher = await Client.enter(url, ticket := await move(url, ticket))
    await _command(teacher, type="configure", table_size=2)
    await _command(teacher, type="start")
    await seat_all(pupils, round=2)
    await asyncio.gather(*(pupil.play(4) for pupil in pupils))
    await _command(teacher, type="pause")
    for pupil in pupils:
        await pupil.table.until(lambda view: view["paused"])

    # The class and one of its tables each run to a second page, which opens with a summary.
    [absent_id] = [one["id"] for one in teacher.view["pupils"] if one["name"] == "Absent"]
    for number in range(PAGE):
        await _command(teacher, type="rename", id=absent_id, name=f"Absent {number % 2}")
        await _command(pupils[0].table, type="hands_on", value=number % 2 == 0)

    await teacher.until(lambda view: len(view["tables"]) == 2)
    return {
        "teacher": {"ticket": ticket, "view": (await Client.enter(url, ticket)).view},
        "pupils": [
            {
                "ticket": pupil.ticket,
                "view": (await Client.enter(url, pupil.ticket)).view,
                "table": await seen_with(url, pupil.ticket | {"code": pupil.lobby.view["table"]}),
            }
            for pupil in pupils
        ],
        "report": await report_rows(url, ticket),
    }
