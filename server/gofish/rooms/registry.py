"""The owner of the rooms in memory. It loads one when it is wanted, and alone closes one."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from gofish.rooms import codes, repository
from gofish.rooms.class_room import ClassRoom
from gofish.rooms.clock import Timer
from gofish.rooms.driver import Driver
from gofish.rooms.failures import log_failure, no_such_table, reloading
from gofish.rooms.peers import Peers
from gofish.rooms.reconciler import Reconciler
from gofish.rooms.services import Services
from gofish.rooms.table_room import TableRoom
from gofish.store.contract import StoreDown
from gofish.table.refusal import Refusal
from gofish.table.state import Table


@dataclass(slots=True)
class _Entry:
    driver: Driver
    peers: Peers | None = None
    reconciler: Reconciler | None = None
    holders: int = 0
    eviction: Timer | None = None


class Registry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self._entries: dict[str, _Entry] = {}
        self._loading: dict[str, asyncio.Event] = {}

    def __len__(self) -> int:
        return len(self._entries)

    def __contains__(self, code: str) -> bool:
        return code in self._entries

    def count_stalled(self) -> int:
        return sum(entry.driver.room.audience.is_stalled for entry in self._entries.values())

    async def open(self, opened: repository.Opening, *, may_repeat: bool = False) -> str:
        if len(self) >= self.services.settings.max_tables:
            raise Refusal("server_full", "This server has all the tables it can hold. Try later.")
        return await repository.create(opened, self.services, may_repeat=may_repeat)

    async def acquire(self, code: str) -> Driver:
        """The table's one room in this process, which is not evicted before `release`."""
        if len(code) != codes.CODE_LENGTH:
            raise no_such_table()
        while True:
            while loading := self._loading.get(code):
                await loading.wait()
            is_fresh = code not in self._entries
            entry = await self._load(code) if is_fresh else self._entries[code]
            entry.holders += 1
            try:
                await self._refresh(entry)
            except BaseException:
                self.release(entry.driver)
                raise
            if not (refusal := entry.driver.closed_with):
                return entry.driver
            if is_fresh:
                raise Refusal(refusal.code, refusal.message)

    def release(self, driver: Driver) -> None:
        entry = self._entries.get(driver.code)
        if entry and entry.driver is driver:
            entry.holders -= 1
            if not entry.holders:
                if entry.eviction:
                    entry.eviction.cancel()
                evict, idle = partial(self._evict, driver.code), self.services.settings.idle_seconds
                entry.eviction = self.services.clock.call_later(idle, evict)

    def reconciler_of(self, driver: Driver) -> Reconciler | None:
        """None unless the room is a class's."""
        entry = self._entries.get(driver.code)
        return entry.reconciler if entry else None

    def forget(self, code: str) -> None:
        """Close the room of something that has been deleted from the store."""
        if code in self._entries:
            self._close(code, no_such_table())

    def wake(self) -> None:
        for entry in list(self._entries.values()):
            entry.driver.give(entry.driver.room.wake)

    async def sweep_forever(self) -> None:
        settings = self.services.settings
        interval = min(60, settings.shortest_expiry_seconds / 4)
        while True:
            try:
                await self.services.store.sweep(self._entries.keys(), interval)
            except StoreDown as failure:
                log_failure(failure)
            await asyncio.sleep(interval)

    def close(self) -> None:
        for code in list(self._entries):
            self._close(code, reloading())

    async def _load(self, code: str) -> _Entry:
        services = self.services
        self._loading[code] = asyncio.Event()
        try:
            state, last, unfiled = await repository.load(code, services)
        finally:
            self._loading.pop(code).set()
        room: TableRoom | ClassRoom
        if isinstance(state, Table):
            room = TableRoom(state, last, services.policy, services.rng, services.clock.now())
        else:
            room = ClassRoom(code, state, last, services.policy, services.rng)
        driver = Driver(code, room, services, partial(self._close, code))
        entry = self._entries[code] = _Entry(driver)
        if unfiled:
            driver.spawn(driver.archive(unfiled))
        if services.bus:
            entry.peers = driver.peers = Peers(driver, services.bus)
            services.bus.follow(code, entry.peers)
        if isinstance(room, ClassRoom):
            entry.reconciler = Reconciler(driver, room, self)
            driver.on_reconcile = entry.reconciler.wake
            entry.reconciler.start()
        driver.start()
        return entry

    async def _refresh(self, entry: _Entry) -> None:
        """Learn what other processes have done. While the store is away, memory will do."""
        if entry.peers:
            with suppress(Refusal, StoreDown):
                await entry.peers.sync()

    def _evict(self, code: str) -> None:
        if not self._entries[code].holders:
            self._close(code, reloading())

    def _close(self, code: str, refusal: Refusal) -> None:
        entry = self._entries.pop(code)
        if entry.eviction:
            entry.eviction.cancel()
        if self.services.bus:
            self.services.bus.unfollow(code)
        entry.driver.close(refusal)
