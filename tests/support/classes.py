"""A teacher and pupils, over real sockets."""

import asyncio
import csv
import io
from collections import Counter

from gofish.engine.cards import RANKS
from tests.support.client import Client, http, is_my_turn, some_ask

RECALL = {"matches": True, "recall": True}


def word_list(lines):
    return [[f"word {number}", f"كلمة {number}"] for number in range(lines)]


async def post(url, path, body=None, **options):
    return await http.post(f"{url}/api/classes{path}", json=body, **options)


async def open_class(url, **body):
    answer = await post(url, "", {"rules": RECALL, "pack": {"words": word_list(13)}} | body)
    assert answer.status_code == 201, answer.text
    return answer.json()


async def join(url, code, name, **options):
    answer = await post(url, f"/{code}/pupils", {"name": name}, **options)
    assert answer.status_code == 201, answer.text
    return answer.json()


async def report_rows(url, ticket):
    answer = await post(url, f"/{ticket['code']}/report", {"token": ticket["token"]})
    assert answer.status_code == 200, answer.text
    return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))


async def tries_in_report(url, ticket):
    tries = Counter()
    for row in await report_rows(url, ticket):
        for column in ("right", "wrong"):
            tries[row["pupil"], row["word"], column] += int(row[column])
    return +tries


class Pupil:
    """`tries` has those that the server has told of."""

    def __init__(self, name, ticket):
        self.name, self.ticket, self.tries = name, ticket, Counter()

    @classmethod
    async def join(cls, url, code, name, **options):
        return await cls(name, await join(url, code, name, **options)).enter(url)

    async def enter(self, url):
        self.url, self.lobby = url, await Client.enter(url, self.ticket)
        return self

    async def sit(self, round=1):
        view = await self.lobby.until(lambda view: view["table"] and view["round"] == round)
        self.table = await Client.enter(self.url, self.ticket | {"code": view["table"]})
        self.words = self.table.view["pack"]["words"]
        return self.table.view

    async def try_a_word(self, is_right):
        ask = some_ask(self.table.view)
        wrong = next(rank for rank in RANKS if rank != ask["rank"])
        await self.table.send(**ask, partner=ask["rank"] if is_right else wrong)
        await self.table.until(lambda view: view["move"] > ask["move"])
        word = self.words[RANKS.index(ask["rank"])][0]
        self.tries[self.name, word, "right" if is_right else "wrong"] += 1
        return word

    async def play(self, moves):
        """Until the table has made so many. Two tries in three are right."""

        def is_done(view):
            return view["move"] >= moves or view["result"]

        while not is_done(await self.table.until(lambda view: is_done(view) or is_my_turn(view))):
            await self.try_a_word(is_right=bool(self.table.view["move"] % 3))


async def gather_class(urls, count, **body):
    """The teacher's ticket and socket, and the pupils, spread over the servers."""
    ticket = await open_class(urls[0], **body)
    teacher = await Client.enter(urls[0], ticket)
    pupils = [
        await Pupil.join(urls[number % len(urls)], ticket["code"], f"Pupil {number}")
        for number in range(count)
    ]
    await teacher.until(lambda view: sum(not one["away"] for one in view["pupils"]) == count)
    return ticket, teacher, pupils


async def seat_all(pupils, round=1):
    return await asyncio.gather(*(pupil.sit(round) for pupil in pupils))


def tries_of(pupils):
    return sum((pupil.tries for pupil in pupils), Counter())
