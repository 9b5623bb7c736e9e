"""Rooms on a real SQLite file, with a clock that the test moves."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing
from random import Random
from typing import Any

import pytest

from gofish.config.settings import Settings
from gofish.net.scheduler import RunQueue
from gofish.protocol import inbound
from gofish.protocol.outbound import problem_of
from gofish.rooms import codes, keys
from gofish.rooms.clock import Clock
from gofish.rooms.permissions import PERMISSIONS
from gofish.rooms.registry import Registry
from gofish.rooms.services import Services
from gofish.store.sqlite.store import SqliteStore
from gofish.table import codec, records
from gofish.table.commands import devices, seating, visits
from gofish.table.commands.base import Change
from gofish.table.options import Options
from gofish.table.policy import Policy
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from tests.support.client import some_ask

CODE = "CDFHJK"
POLICY = Policy(45, 300, max_name_length=32, max_watchers=50, max_table_changes=1000)


class Fixed(Change):
    """Stores a given record, such as a deal of a known deck."""

    record: Any

    def decide(self, at):
        return self.record


PERMISSIONS[Fixed] = {"visitor"}


async def refusal_of(awaitable):
    with pytest.raises(Refusal) as raised:
        await awaitable
    return raised.value.code, raised.value.reason


class ManualTimer:
    def __init__(self, clock, at, callback):
        self.clock, self.at, self.callback = clock, at, callback

    def cancel(self):
        if self in self.clock.timers:
            self.clock.timers.remove(self)


class ManualClock(Clock):
    def __init__(self):
        self.time = 1000.0
        self.timers = []
        self.rooms = []

    def now(self):
        return self.time

    def call_later(self, seconds, callback):
        self.timers.append(ManualTimer(self, self.time + seconds, callback))
        return self.timers[-1]

    async def advance(self, seconds):
        """Fire each timer that falls due, and let the work that it starts finish."""
        end = self.time + seconds
        while due := [timer for timer in self.timers if timer.at <= end]:
            timer = min(due, key=lambda timer: timer.at)
            self.time = max(self.time, timer.at)
            timer.cancel()
            timer.callback()
            await self.quiet()
        self.time = end

    async def quiet(self):
        while any(room._writer.is_busy for room in self.rooms):  # noqa: ASYNC110
            await asyncio.sleep(0.0002)


class Socket:
    """A viewer that keeps what it is sent."""

    def __init__(self, club, attendee):
        self.driver, self.clock = club.driver, club.clock
        self.attendee = attendee
        self.run_queue = RunQueue()
        self.messages = []
        self.closed = False

    def send(self, message):
        self.messages.append(json.loads(message))

    def reply(self, outcome):
        if outcome and not isinstance(outcome, Refusal):
            self.messages.append(outcome)
        if not self.answered.done():
            self.answered.set_result(outcome if isinstance(outcome, Refusal) else None)

    def close(self, refusal):
        self.closed = True
        if refusal:
            self.messages.append({"type": "error", **problem_of(refusal)})
        self.reply(None)

    @property
    def view(self):
        return next(m["view"] for m in reversed(self.messages) if m["type"] == "state")

    async def give(self, command):
        self.answered = asyncio.get_running_loop().create_future()
        self.driver.handle(self, command)
        await self.clock.quiet()
        return await self.answered

    async def say(self, **message):
        """Returns the error code, or None."""
        try:
            parsed = inbound.parse(json.dumps(message), 8)
        except Refusal as refusal:
            return refusal.code
        refusal = await self.give(parsed)
        return refusal and refusal.code

    async def ask(self):
        assert await self.say(**some_ask(self.view)) is None

    async def drop(self):
        await self.give(visits.Exit())


class Club:
    """One table. A person's token and device are simply their name."""

    def __init__(self, path, **settings):
        self.clock = ManualClock()
        self.store = SqliteStore(path)
        self.services = Services(Settings(**settings), self.store, clock=self.clock, rng=Random(1))
        self.sockets = 0

    @property
    def table(self):
        return self.room.state

    async def open(self, *names, mode="friends", start=True, sits=True, **options):
        """Seat and connect everyone. Returns their sockets."""
        options = Options(**{"seats": max(2, len(names))} | options)
        opened = seating.open_table(
            mode, options, keys.hash_token(names[0]), name=names[0], device=names[0], sits=sits
        )
        await self.store.append(CODE, 0, codec.encode(opened), 1000)
        await self.load()
        for name in names[1:]:
            await self.join(name)
        sockets = [await self.connect(name) for name in names]
        if start and mode == "friends":
            assert await sockets[0].say(type="start") is None
        return sockets

    async def load(self):
        """As another process would, or this one after a restart."""
        self.rooms = Registry(self.services)
        self.driver = await self.rooms.acquire(CODE)
        self.room = self.driver.room
        self.clock.rooms.append(self.room)

    async def join(self, name, token=None, device=None):
        join = seating.Join(token_hash=keys.hash_token(token or name), name=name)
        await self.driver.call(join, Attendee(device=device or name))
        return self.table.owners[join.token_hash]

    async def claim(self, seat, token, even_if_connected=False, device=None):
        claim = devices.ClaimPlace(
            token_hash=keys.hash_token(token), seat=seat, even_if_connected=even_if_connected
        )
        await self.driver.call(claim, Attendee(device=device or token))

    async def move(self, old, new):
        use = devices.UsePass(token_hash=keys.hash_token(new), old_token_hash=keys.hash_token(old))
        await self.driver.call(use, Attendee(device=new))

    async def store_record(self, record):
        await self.driver.call(Fixed(record=record))

    async def connect(self, token=None, name="", device=None):
        self.sockets += 1
        token_hash = token and keys.hash_token(token)
        socket = Socket(self, Attendee(f"w{self.sockets}", token_hash, name, device=device))
        if refusal := await socket.give(visits.Enter()):
            raise refusal
        return socket

    async def close(self):
        self.rooms.close()
        await self.store.close()

    async def play(self, sockets, until):
        """The sockets play their turns, and time passes for the rest."""
        for _ in range(5000):
            if until():
                return
            mine = [s for s in sockets if s.view["you"] == self.table.game.to_act]
            await (mine[0].ask() if mine else self.clock.advance(1))
        raise AssertionError("The table is stuck.")

    async def play_to_turn(self, sockets, seat):
        await self.play(sockets, lambda: self.table.game.turn == seat)

    async def finish(self, sockets):
        await self.play(sockets, lambda: self.table.phase == "over")


async def plant(server, deck, *later, mode="solo", names=("You",), **options):
    """Store a table with a fixed deal, for a running server to load. Returns its tickets."""
    # One bare commit, since two stores that both checkpoint a file can damage it.
    db, options = sqlite3.connect(server.database), Options(**{"pace": "instant"} | options)
    db.execute("PRAGMA wal_autocheckpoint = 0")
    # Hundreds of tables share one server, so now and then a code is taken.
    while db.execute("SELECT 1 FROM tables WHERE code = ?", [code := codes.new_code()]).fetchall():
        pass
    tokens = [f"token{seat}{code}" for seat in range(len(names))]
    people = [
        records.Joined(f"p{seat}", name, "cat", keys.hash_token(tokens[seat]), seat)
        for seat, name in enumerate(names)
    ]
    seats = [person.person for person in people] + [None] * (options.seats - len(names))
    dealt = records.Dealt(f"game{code}", list(deck), "salt", seats, opener=0)
    history = [records.Opened(1, mode, options, people[0]), *people[1:], dealt, *later]
    rows = [(code, position, codec.encode(record)) for position, record in enumerate(history)]
    # A game that is planted whole is filed as the table loads, as after a crash.
    rows.append((f"dealt:{dealt.game}", 0, b'{"format":1}'))
    with closing(db), db:
        db.executemany("INSERT INTO records VALUES (?, ?, ?)", rows)
        db.execute("INSERT INTO tables VALUES (?, ?)", [code, time.time() + 1000])
    return [{"code": code, "token": token} for token in tokens]
