"""The rooms in memory. A table loads when it is wanted, and leaves when nobody holds it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from gofish.rooms import keys
from gofish.rooms.journal import Journal, no_such_table, unavailable
from gofish.rooms.room import Room
from gofish.rooms.services import Services, Timer
from gofish.rooms.shared_room import SharedRoom
from gofish.store.contract import Conflict, StoreDown
from gofish.table import records
from gofish.table.refusal import Refusal

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Slot:
    room: Room | None = None
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    holders: int = 0
    eviction: Timer | None = None


class Registry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._slots: dict[str, _Slot] = {}

    def __len__(self) -> int:
        return len(self._slots)

    async def open(self, opened: records.Opened) -> str:
        """Store a new table, and return its code."""
        settings = self.services.settings
        if len(self) >= settings.max_tables:
            raise Refusal("server_full", "This server has all the tables it can hold. Try later.")
        while True:
            code = keys.new_code()
            try:
                body = records.encode(opened)
                await self.services.store.append(code, 0, body, settings.expiry("lobby"))
            except Conflict:
                continue
            except StoreDown as failure:
                raise unavailable(failure) from None
            log.info("Table opened", extra={"mode": opened.mode, "seats": opened.options.seats})
            return code

    @asynccontextmanager
    async def hold(self, code: str) -> AsyncIterator[Room]:
        """The table's one room in this process, kept in memory for the whole block."""
        if len(code) != keys.CODE_LENGTH:
            raise no_such_table()
        slot = self._slots.get(code) or self._slots.setdefault(code, _Slot())
        slot.holders += 1
        if slot.eviction:
            slot.eviction.cancel()
        try:
            async with slot.loading:
                if slot.room:
                    await slot.room.refresh()
                if slot.room is None or slot.room.is_retired:
                    slot.room = None
                    slot.room = await self._load(code)
            yield slot.room
        finally:
            slot.holders -= 1
            if not slot.holders:
                self._release(code, slot)

    async def sweep_forever(self) -> None:
        settings = self.services.settings
        shortest = min(settings.expiry(phase) for phase in ("lobby", "playing", "over"))
        interval = min(60, shortest / 4)
        while True:
            try:
                await self.services.store.sweep(self._slots.keys(), interval)
            except StoreDown as failure:
                log.error("Could not expire old tables", extra={"reason": str(failure)})
            await asyncio.sleep(interval)

    async def close(self) -> None:
        await asyncio.gather(*(slot.room.close() for slot in self._slots.values() if slot.room))

    async def _load(self, code: str) -> Room:
        journal = await Journal.load(code, self.services)
        if self.services.bus is None:
            return Room(journal, self.services)
        room = SharedRoom(journal, self.services, self.services.bus)
        await room.refresh()
        return room

    def _release(self, code: str, slot: _Slot) -> None:
        def evict() -> None:
            if slot.room:
                slot.room.retire()
            del self._slots[code]
            slot.room = slot.eviction = None

        if slot.room is None:
            evict()
        else:
            idle = self.services.settings.idle_seconds
            slot.eviction = self.services.clock.call_later(idle, evict)
