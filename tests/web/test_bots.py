import asyncio
import re
import sys

import pytest
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from examples.collector import Collector
from gofish import bots
from tests.support.client import Client, is_my_turn, open_table, seat_friends
from tests.support.network import Network
from tests.support.server import ROOT


async def run_example(address):
    script = ROOT / "examples/collector.py"
    process = await asyncio.create_subprocess_exec(sys.executable, script, address, stdout=-1)
    output, _ = await process.communicate()
    assert process.returncode == 0
    return dict(re.findall(r"(.+): (\d+) books", output.decode()))


async def test_the_example_bot_plays_a_computer(url):
    books = await run_example(url)
    assert (list(books), sum(map(int, books.values()))) == (["Collector", "Juno"], 13)


async def test_the_example_bot_joins_a_friends_table_by_its_link(url):
    ticket = await open_table(url, mode="friends", name="Ana")
    host = await Client.enter(url, ticket)
    bot = asyncio.create_task(run_example(f"{url}/t/{ticket['code']}"))
    await host.until(lambda view: view["seats"][1]["kind"] == "human")
    await host.send(type="start")
    view = await host.play()
    assert await bot == {seat["name"]: str(len(seat["books"])) for seat in view["seats"]}


async def test_bots_host_rematch_and_see_each_game_from_its_deal(url):
    games = []

    class Diarist(Collector):
        def __init__(self):
            games.append([])

        def see(self, event):
            games[-1].append(event["type"])

    host = await bots.open_table(url, mode="friends", rules={"pairs": True})
    guest = await bots.take_seat(host.invite, "Guest")
    views, _ = await asyncio.gather(bots.play(host, Diarist, 3), bots.play(guest, Collector, 3))
    assert len({view["game"] for view in views}) == 3
    assert [(game[0], game[-1]) for game in games] == [("deal", "result")] * 3


@pytest.mark.parametrize(("kind", "sets"), [("pairs", 6), ("matches", 5), ("families", 7)])
async def test_a_bot_knows_the_pack_and_the_kind_and_gets_the_ask_that_it_chose(url, kind, sets):
    chosen, asked, cards = [], [], []

    class Last(bots.Player):
        def choose(self, memory):
            cards.append(
                memory.pile + sum(memory.hand_sizes) + memory.rules.book_size * sum(memory.books)
            )
            ask = memory.legal_asks()[-1]
            chosen.append((*ask, ask.suit))
            return ask

        def see(self, event):
            if event["type"] == "ask" and event["seat"] == 0:
                suit = event["suits"][0] if kind == "families" else None
                asked.append((event["rank"], event["target"], suit))

    ticket = await bots.open_table(url, pace="instant", rules={kind: True}, pack={"sets": sets})
    await bots.play(ticket, Last, 2)
    assert (asked, set(cards)) == (chosen, {4 * sets})


async def test_a_bot_that_knows_nothing_of_suits_still_plays_families(url):
    class Old(bots.Player):
        def choose(self, memory):
            rank, target = memory.legal_asks()[-1]
            return rank, target

    ticket = await bots.open_table(url, pace="instant", rules={"families": True}, pack={"sets": 4})
    [view] = await bots.play(ticket, Old)
    assert sum(len(seat["books"]) for seat in view["seats"]) == 4


async def test_a_bot_takes_a_snapshot_of_megabytes(url):
    async def pad_the_snapshot(bot):
        async with connect(url.replace("http", "ws") + bot.request.path, proxy=None) as server:
            await server.send(await bot.recv())
            await bot.send(await server.recv() + " " * 2**23)
            await bot.wait_closed()

    ticket = await open_table(url)
    final = await (await Client.enter(url, ticket)).play()
    async with serve(pad_the_snapshot, "127.0.0.1", 0) as relay:
        address = f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}"
        playing = bots.play(bots.Ticket(address, ticket["code"], ticket["token"]), Collector)
        [view] = await asyncio.wait_for(playing, 20)
    assert view["result"] == final["result"]


async def test_a_bot_waits_out_a_pause(url):
    has_joined, choices = asyncio.Event(), []

    class Watched(Collector):
        def see(self, event):
            has_joined.set()

        def choose(self, memory):
            choices.append(super().choose(memory))
            return choices[-1]

    [ticket], [tab] = await seat_friends(url, 1, seats=2)
    await tab.until(is_my_turn)
    await tab.send(type="pause")
    await tab.until(lambda view: view["paused"])
    bot = asyncio.create_task(bots.play(bots.Ticket(url, ticket["code"], ticket["token"]), Watched))
    await asyncio.wait_for(has_joined.wait(), 20)
    assert choices == []
    await tab.send(type="resume")
    assert (await asyncio.wait_for(bot, 20))[0]["result"]


async def test_a_bot_reconnects_and_finishes_its_game(server):
    network, deals = await Network(server.port).start(), []

    class Unlucky(Collector):
        def see(self, event):
            if event["type"] == "deal":
                deals.append(event)
            elif event["type"] == "book" and len(deals) == 1:
                network.cut()
                network.mend()

    ticket = await bots.open_table(server.url, pace="instant")
    relayed = ticket._replace(server=f"http://127.0.0.1:{network.port}")
    [view] = await asyncio.wait_for(bots.play(relayed, Unlucky), 20)
    await network.stop()
    first, again = deals
    assert view["result"] and again == first


async def test_refusals_reach_the_program_with_their_code(url):
    class Cheat(bots.Player):
        def choose(self, memory):
            return bots.Ask(memory.legal_asks()[0].rank, memory.seat)

    ticket = await bots.open_table(url)
    attempts = {
        "solo_table": bots.take_seat(ticket.invite),
        "bad_token": bots.play(ticket._replace(token="wrong"), Collector),
        "bad_target": bots.play(ticket, Cheat),
    }
    for code, attempt in attempts.items():
        with pytest.raises(bots.Refused) as refusal:
            await attempt
        assert refusal.value.code == code
