"""A school behind one address, whose teachers all start a round in the same moment."""

import asyncio
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import Any, NamedTuple

import orjson
import uvloop

from bench.load import Seat, connect, post, random_ask
from bench.plan import Plan
from bench.rig import ours

_SCHOOL = "127.0.0.2"
_PUPILS = 30
_ROUNDS = 2
_THINKING_SECONDS = 2
_OVERDUE_SECONDS = 60
_BYSTANDERS_PAUSE = 0.1
_OPTIONS = {
    "rules": {"matches": True, "recall": True},
    "pack": {"words": [[f"word {line}", f"palabra {line}"] for line in range(20)]},
}


class Outcome(NamedTuple):
    longest_wait: float
    """From a teacher's press until a pupil has a hand."""
    teacher_messages_per_second: float
    errors: int


class Pupil:
    """Goes to each table that the class names, and plays there at a human pace."""

    def __init__(self, port: int, token: str, rng: Random) -> None:
        self.dealt_at: asyncio.Queue[float] = asyncio.Queue()
        self.errors = 0
        self._port, self._token, self._rng = port, token, rng
        self._code: str | None = None
        self._going: asyncio.Task[Seat] | None = None

    async def enter(self, code: str, hear: Any) -> Seat:
        seat = await connect(self._port, code, hear, _SCHOOL)
        seat.send({"type": "hello", "token": self._token})
        return seat

    def hear_class(self, seat: Seat) -> None:
        if (code := seat.view["table"]) and code != self._code:
            self._code = code
            self._going = asyncio.create_task(self.enter(code, self._hear_table))

    def _hear_table(self, seat: Seat) -> None:
        message = orjson.loads(seat.frame)
        if message["type"] == "error":
            self.errors += message["code"] != "removed"
            return
        if message.get("snapshot"):
            self.dealt_at.put_nowait(time.perf_counter())
        view = message["view"]
        if message["events"] and view["turn"] == view["you"]:
            ask = random_ask(view, self._rng)
            ask["partner"] = self._rng.choice([ask["rank"], "A"])
            asyncio.get_running_loop().call_later(_THINKING_SECONDS, self._send, seat, ask)

    def _send(self, seat: Seat, ask: dict[str, Any]) -> None:
        if not seat.is_lost:
            seat.send(ask)


class Lesson:
    def __init__(self) -> None:
        self.pupils: list[Pupil] = []
        self.teacher_messages = 0

    async def gather(self, port: int, rng: Random) -> None:
        ticket = await post(port, "classes", _OPTIONS, _SCHOOL)
        self.teacher = await connect(port, ticket["code"], self._hear, _SCHOOL)
        self.teacher.send({"type": "hello", "token": ticket["token"]})
        for _ in range(_PUPILS):
            joined = await post(port, f"classes/{ticket['code']}/pupils", {}, _SCHOOL)
            self.pupils.append(pupil := Pupil(port, joined["token"], rng))
            await pupil.enter(ticket["code"], pupil.hear_class)
        while [one["away"] for one in self.teacher.view["pupils"]] != [False] * _PUPILS:  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def start_round(self) -> float:
        """Returns how long the last pupil waited for a hand."""
        pressed = time.perf_counter()
        self.teacher.send({"type": "start"})
        return max([await pupil.dealt_at.get() for pupil in self.pupils]) - pressed

    def _hear(self, seat: Seat) -> None:
        self.teacher_messages += 1


async def _school_day(port: int, classes: int, round_seconds: float) -> Outcome:
    lessons, rng, waits = [Lesson() for _ in range(classes)], Random(1), []
    async with asyncio.timeout(_OVERDUE_SECONDS + _ROUNDS * round_seconds):
        await asyncio.gather(*(lesson.gather(port, rng) for lesson in lessons))
        started = time.perf_counter()
        for lesson in lessons:
            lesson.teacher_messages = 0
        for _ in range(_ROUNDS):
            waits += await asyncio.gather(*(lesson.start_round() for lesson in lessons))
            await asyncio.sleep(round_seconds)
    rate = max(lesson.teacher_messages for lesson in lessons) / (time.perf_counter() - started)
    errors = sum(pupil.errors for lesson in lessons for pupil in lesson.pupils)
    return Outcome(max(waits), rate, errors)


def _run(port: int, classes: int, round_seconds: float) -> Outcome:
    return uvloop.run(_school_day(port, classes, round_seconds))


async def school(plan: Plan) -> None:
    print(f"Classes of {_PUPILS} behind one address, with the default limits, beside one table")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as generator:
        for classes in (max(1, round(count * plan.scale)) for count in (5, 20)):
            async with ours(rate_limits="on") as rig:
                await rig.grow_to(1)
                rig.reset()
                day = generator.submit(_run, rig.ports[0], classes, max(1, 10 * plan.scale))
                while not day.done():
                    await rig.play(0.5, _BYSTANDERS_PAUSE)
                wait, rate, errors = day.result()
                print(
                    f"  {classes:>2} classes: a hand within {wait:.2f} s;"
                    f" the other table waited {rig.figures().longest_ms:.0f} ms at most;"
                    f" {rate:.1f} messages a second to a teacher;"
                    f" {1000 * rig.cpu_seconds[0] / classes / _PUPILS:.1f} ms of CPU a pupil;"
                    f" {errors} errors",
                    flush=True,
                )
