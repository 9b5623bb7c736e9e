"""Rooms on a real SQLite file, with a clock that the test moves."""

import asyncio
import json
from random import Random

from gofish.protocol import inbound
from gofish.rooms import keys
from gofish.rooms.journal import Journal
from gofish.rooms.room import Room
from gofish.rooms.services import Clock, Services
from gofish.rooms.viewer import Viewer
from gofish.settings import Settings
from gofish.store.sqlite import SqliteStore
from gofish.table import records, seating
from gofish.table.options import Options
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from tests.support.client import some_ask

CODE = "CDFHJK"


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
            before = asyncio.all_tasks()
            timer.callback()
            await asyncio.gather(*(asyncio.all_tasks() - before))
        self.time = end


class Socket(Viewer):
    """A viewer that is its own wire, and keeps what it is sent."""

    def __init__(self, room, attendee):
        super().__init__(attendee, wire=self)
        self.room = room
        self.messages = []

    def write_text(self, payload):
        self.messages.append(json.loads(payload))

    def stop_reading(self):
        pass

    @property
    def view(self):
        return next(m["view"] for m in reversed(self.messages) if m["type"] == "state")

    async def say(self, **message):
        """Returns the error code, or None."""
        try:
            await self.room.handle(self, inbound.parse(json.dumps(message), 8))
        except Refusal as refusal:
            return refusal.code

    async def ask(self):
        assert await self.say(**some_ask(self.view)) is None

    def drop(self):
        self.room.exit(self)


class Club:
    """One table. A person's token is simply their name."""

    def __init__(self, path, **settings):
        self.clock = ManualClock()
        self.store = SqliteStore(path)
        self.services = Services(Settings(**settings), self.store, clock=self.clock, rng=Random(1))
        self.sockets = 0

    @property
    def table(self):
        return self.room.table

    async def open(self, *names, mode="friends", start=True, **options):
        """Seat and connect everyone. Returns their sockets."""
        options = Options(**{"seats": max(2, len(names))} | options)
        opened = seating.open_table(mode, options, names[0], None, keys.hash_token(names[0]))
        await self.store.append(CODE, 0, records.encode(opened), 1000)
        await self.load()
        for name in names[1:]:
            await self.join(name)
        sockets = [await self.connect(name) for name in names]
        if start and mode == "friends":
            assert await sockets[0].say(type="start") is None
        return sockets

    async def load(self):
        self.room = Room(await Journal.load(CODE, self.services), self.services)

    async def join(self, name):
        return await self.room.change(
            lambda: seating.join(self.table, name, None, keys.hash_token(name))
        )

    async def claim(self, seat, token):
        presence = self.room.audience.presence
        await self.room.change(
            lambda: seating.claim(self.table, presence, seat, keys.hash_token(token))
        )

    async def connect(self, token=None, name=""):
        self.sockets += 1
        socket = Socket(
            self.room, Attendee(f"w{self.sockets}", token and keys.hash_token(token), name)
        )
        await self.room.enter(socket)
        return socket

    async def play(self, sockets, until):
        """The sockets play their turns, and time passes for the rest."""
        for _ in range(5000):
            if until():
                return
            mine = [s for s in sockets if s.view["you"] == self.table.game.turn]
            await (mine[0].ask() if mine else self.clock.advance(1))
        raise AssertionError("The table is stuck.")

    async def play_to_turn(self, sockets, seat):
        await self.play(sockets, lambda: self.table.game.turn == seat)

    async def finish(self, sockets):
        await self.play(sockets, lambda: self.table.phase == "over")


async def plant(server, deck, *later, mode="solo", names=("You",), **options):
    """Store a table with a fixed deal, for a running server to load. Returns its tickets."""
    code, options = keys.new_code(), Options(**{"pace": "instant"} | options)
    people = [
        records.Joined(f"p{seat}", name, "cat", keys.hash_token(f"token{seat}"), seat)
        for seat, name in enumerate(names)
    ]
    seats = [person.person for person in people] + [None] * (options.seats - len(names))
    dealt = records.Dealt(f"game{code}", list(deck), "salt", seats, opener=0)
    history = [records.Opened(1, mode, options, people[0]), *people[1:], dealt, *later]
    store = SqliteStore(server.database)
    for position, record in enumerate(history):
        await store.append(code, position, records.encode(record), 1000)
    await store.close()
    return [{"code": code, "token": f"token{seat}"} for seat in range(len(names))]
