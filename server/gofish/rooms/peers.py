"""Keeps a room in touch with the other processes that serve its table.

Each process with a viewer runs the timers. Whichever appends first has made the move.
"""

import asyncio
from contextlib import suppress

import orjson

from gofish.rooms.driver import Driver
from gofish.store.contract import ALL, Bus, StoreDown
from gofish.table.commands.visits import Refresh
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from gofish.table.signals import Signal

_RETRY_SECONDS = 0.25


class Peers:
    """The bus's `Follower`, and the driver's `PeerLink`."""

    def __init__(self, driver: Driver, bus: Bus) -> None:
        self._driver = driver
        self._room = driver.room
        self._bus = bus
        self._is_behind = False
        self._is_syncing = False
        self._one_at_a_time = asyncio.Lock()

    async def sync(self) -> None:
        """Say who is here, and learn who is elsewhere and what they have stored."""
        async with self._one_at_a_time:
            here = [viewer.attendee for viewer in self._room.audience.viewers]
            theirs = await self._bus.exchange(
                self._driver.code, orjson.dumps(here) if here else b""
            )
            # Records second, so that every token just heard of is one that the table knows.
            await self._driver.call(Refresh())
            elsewhere = [
                Attendee(
                    one["id"], one["token_hash"], one["name"], one["visible"], one.get("device")
                )
                for attendance in theirs
                for one in orjson.loads(attendance)
            ]
            self._driver.give(self._room.hear_attendance, elsewhere)

    def share_signal(self, signal: Signal) -> None:
        self._driver.spawn(self._publish(signal))

    def share_attendance(self) -> None:
        self._is_behind = True
        if not self._is_syncing:
            self._is_syncing = True
            self._driver.spawn(self._sync_until_current())

    def hear_of_change(self) -> None:
        self.share_attendance()

    def hear_of_gap(self) -> None:
        # As if from far ahead, so that the room reads at once, and folds in no news until then.
        self.hear_record(ALL, b"")
        self.share_attendance()

    def hear_record(self, position: int, body: bytes) -> None:
        if position >= self._room.state.seq:
            self._driver.give(self._room.hear_record, position, body)

    def hear_signal(self, body: bytes) -> None:
        self._driver.give(self._room.hear_signal, orjson.loads(body))

    def hear_of_outage(self, is_cut_off: bool) -> None:
        self._driver.give(self._room.hear_of_outage, is_cut_off)

    async def _publish(self, signal: Signal) -> None:
        with suppress(StoreDown):
            await self._bus.signal(self._driver.code, orjson.dumps(signal))

    async def _sync_until_current(self) -> None:
        while self._is_behind:
            self._is_behind = False
            try:
                await self.sync()
            except (Refusal, StoreDown):
                self._is_behind = True
                await asyncio.sleep(_RETRY_SECONDS)
        self._is_syncing = False
