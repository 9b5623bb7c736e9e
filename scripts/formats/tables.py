"""Leaves tables in every phase on a server."""

import asyncio
import secrets
from typing import Any

from gofish.engine.cards import RANKS
from gofish.rooms.journal import PAGE
from tests.support.classes import RECALL, word_list
from tests.support.client import Client, http, is_my_turn, open_table, post, some_ask, take_seat

Ticket = dict[str, Any]


async def pass_for(url: str, ticket: Ticket) -> str:
    wanted = {"token": ticket["token"], "base": f"{url}/"}
    answer = await post(url, f"/{ticket['code']}/passes", wanted)
    return str(answer.raise_for_status().json()["link"].rpartition("=")[2])


async def move(url: str, ticket: Ticket) -> Ticket:
    """To another device."""
    answer = await post(url, f"/{ticket['code']}/moves", {"pass": await pass_for(url, ticket)})
    return dict(answer.raise_for_status().json())


async def seen_with(url: str, ticket: Ticket) -> dict[str, Any]:
    client = await Client.enter(url, ticket)
    return {"ticket": ticket, "events": client.events, "view": client.view}


async def _friends_table(url: str) -> list[Ticket]:
    """A friends table that loses its host, paused in its second game. Returns tickets."""
    ticket = await open_table(url, mode="friends", name="Ana", seats=4)
    code = ticket["code"]
    tickets = [ticket, *[await take_seat(url, code, name) for name in ("Zoë 🐟", "سارة", "Dee")]]
    ana, zoe, sara, dee = [await Client.enter(url, one) for one in tickets]
    await dee.send(type="leave")
    await ana.until(lambda view: view["seats"][3]["kind"] == "open")
    await ana.send(type="configure", level="hard", rules={"pairs": True})
    await ana.send(type="start")
    await asyncio.gather(ana.play(), zoe.play(), sara.play())
    for player in (ana, zoe, sara):
        await player.send(type="rematch")
    for player in (ana, zoe, sara):
        await player.until(lambda view: view["phase"] == "playing")
    await asyncio.gather(*(p.play(lambda view: view["turn"] == 0) for p in (ana, zoe, sara)))
    await ana.close()
    await zoe.until(lambda view: "countdown" in view)
    await zoe.send(type="wait")
    await zoe.until(lambda view: view["hosting"] and view["seats"][0].get("covered"))
    await zoe.send(type="pause")
    claim = (await post(url, f"/{code}/claims", {"seat": 0})).json()
    await zoe.until(lambda view: "onlookers" in view)
    await zoe.send(type="answer_claim", id=zoe.view["onlookers"][0]["id"], approve=True)
    await zoe.until(lambda view: "onlookers" not in view)
    rival = (await post(url, f"/{code}/claims", {"seat": 2, "even_if_connected": True})).json()
    claimant = await Client.enter(url, rival)
    await zoe.until(lambda view: "onlookers" in view)
    await zoe.send(type="answer_claim", id=claimant.view["me"], approve=True)
    await zoe.sync()
    await claimant.send(type="leave")
    await zoe.until(lambda view: "onlookers" not in view)
    await zoe.send(type="lock", value=True)
    await zoe.until(lambda view: view.get("locked"))
    return [claim, *tickets[1:3]]


async def _organised_table(url: str) -> list[Ticket]:
    """Its host does not play, it has a word list, and people come and go. Paused in mid-ask."""
    pack = {"words": word_list(20), "sets": 13, "title": "Week 1", "lang": "ar"}
    options = {"seats": 8, "rules": {"matches": True}, "pack": pack, "hands_on": True}
    ticket = await open_table(url, mode="friends", sit=False, **options)
    code = ticket["code"]
    host = await Client.enter(url, ticket)
    stranger = await Client.connect(url, code)
    await stranger.send(type="hello", name="Stranger", device="d" * 22)
    await host.until(lambda view: len(view["onlookers"]) == 2)
    await host.send(type="remove", id=host.view["onlookers"][1]["id"])
    await host.until(lambda view: "barred" in view)
    await host.send(type="readmit", id=host.view["barred"][0]["id"])
    old, eli = [await take_seat(url, code, name) for name in ("Mo", "Eli")]
    mo = await move(url, old)
    players = [await Client.enter(url, one) for one in (mo, eli)]
    await host.send(type="rename", id=players[0].view["me"], name="Mona")
    for player in players:
        await player.send(type="hands_on", value=True)
        await player.sync()
    # Until its records run to a second page, which opens with a summary.
    while host.seq <= PAGE:
        await host.send(type="start")
        for one in (host, *players):
            await one.until(lambda view: view["phase"] == "playing")
        await asyncio.gather(*(one.play() for one in (host, *players)))
    await players[0].send(type="rematch")
    await players[0].sync()
    await players[0].close()
    players[0] = await Client.enter(url, mo)
    await host.send(type="start")
    for player in players:
        await player.until(lambda view: view["phase"] == "playing")
    await asyncio.gather(*(player.play(lambda view: "waiting" in view) for player in players))
    await host.send(type="pause")
    await host.until(lambda view: view["paused"])
    return [ticket, mo, eli]


async def _recall_game(url: str) -> Ticket:
    """A finished game with some lines of a longer list, in which every other try is a slip."""
    pack = {"words": word_list(15), "sets": 8, "langs": ["en", "ar"]}
    ticket: Ticket = await open_table(url, rules=RECALL, pack=pack)
    me, is_slip = await Client.enter(url, ticket), True
    while not (await me.until(lambda view: view["result"] or is_my_turn(view)))["result"]:
        ask = some_ask(me.view)
        wrong = next(rank for rank in RANKS if rank != ask["rank"])
        await me.send(**ask, partner=wrong if is_slip else ask["rank"])
        assert await me.sync() == []
        is_slip = not is_slip
    return ticket


async def _keyed_request(url: str) -> dict[str, Any]:
    key, body = secrets.token_urlsafe(16), {"mode": "friends", "name": "Kim", "seats": 3}
    answer = await post(url, "", body, headers={"idempotency-key": key})
    return {"key": key, "body": body, "ticket": answer.raise_for_status().json()}


async def _replay_of(url: str, ticket: Ticket) -> object:
    game = (await seen_with(url, ticket))["view"]["game"]
    return (await http.get(f"{url}/api/replays/{game}")).raise_for_status().json()


async def leave_tables(url: str) -> dict[str, Any]:
    """Returns what each ticket sees, two finished games, and a request that may be repeated."""
    lobby = await open_table(url, mode="friends", name="Ben", clock=30)
    families = {"rules": {"families": True}, "pack": {"art": "families", "sets": 7}}
    finished = await open_table(url, level="expert", seats=3, **families)
    me = await Client.enter(url, finished)
    await me.send(type="hands_on", value=True)
    await me.play()
    daily = await open_table(url, daily="2026-01-01")
    await (await Client.enter(url, daily)).play()
    recall = await _recall_game(url)
    friends = [*await _friends_table(url), *await _organised_table(url)]
    return {
        "seen": [await seen_with(url, one) for one in [lobby, finished, daily, recall, *friends]],
        "replay": await _replay_of(url, finished),
        "recall_replay": await _replay_of(url, recall),
        "request": await _keyed_request(url),
    }
