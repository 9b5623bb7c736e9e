"""Keeps a class's tables in step with the class, and the class informed of them.

The class's records say what its tables should be. Each pass of the reconciler makes them so, by
steps that are safe to repeat. After a crash at any point, the next pass thus finishes the job, and
several processes can reconcile one class at once. A table is opened, directed while its round
lasts, emptied, has its tries collected, and is deleted.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import Protocol, TypeVar

from gofish.classes import records
from gofish.classes.queries import ReadPlan, ReadReport, TablePlan
from gofish.classes.records import TableId
from gofish.protocol.class_messages import Report
from gofish.rooms.class_room import ClassRoom
from gofish.rooms.driver import Driver
from gofish.rooms.failures import refusing_if_down
from gofish.rooms.permissions import RECONCILER
from gofish.rooms.repository import Opening
from gofish.rooms.services import Services
from gofish.table.commands.play import Start
from gofish.table.commands.teaching import Direct, Inspect, Note, Progress
from gofish.table.commands.visits import Refresh
from gofish.table.presence import Attendee
from gofish.table.records import Directed
from gofish.table.refusal import Refusal
from gofish.table.tries import Tries

T = TypeVar("T")

_LOOK_SECONDS = 0.5
_RETRY_SECONDS = 0.25
_RENEW_SECONDS = 600
# What a step at one table is taken to cost the class's run queue.
_STEP_SECONDS = 0.001
# The table has expired, was lost with its store, or is someone else's by now.
_GONE = ("no_such_table", "bad_token", "unreadable_table")


class Rooms(Protocol):
    """The registry."""

    services: Services

    async def open(self, opened: Opening, *, may_repeat: bool = False) -> str: ...

    async def acquire(self, code: str) -> Driver: ...

    def release(self, driver: Driver) -> None: ...

    def forget(self, code: str) -> None: ...


@dataclass
class _Held:
    """An open table, which is kept in memory."""

    driver: Driver
    host: Attendee
    direction: Directed


class Reconciler:
    def __init__(self, driver: Driver, room: ClassRoom, rooms: Rooms) -> None:
        self._driver = driver
        self._room = room
        self._rooms = rooms
        self._is_behind = asyncio.Event()
        self._tables: dict[TableId, _Held] = {}

    def start(self) -> None:
        self.wake()
        self._driver.spawn(self._reconcile_forever())
        self._driver.spawn(self._watch_forever())
        self._driver.spawn(self._renew_forever())

    def wake(self) -> None:
        self._is_behind.set()

    async def report(self, sender: Attendee) -> Report:
        """Exact, whichever processes hold the tables. Raises Refusal."""
        # Refuses anyone but the teacher before any table is read.
        await self._driver.call(ReadReport(live={}), sender)
        live = {}
        for plan in (await self._driver.call(ReadPlan(), RECONCILER)).tables:
            if not plan.is_collected and (progress := await self._visit(plan, directs=False)):
                live[plan.id] = progress.tries
        # A table that has just been deleted gave its tries to the class first.
        await self._driver.call(Refresh())
        return await self._driver.call(ReadReport(live=live), sender)

    async def _reconcile_forever(self) -> None:
        try:
            while await self._is_behind.wait():
                self._is_behind.clear()
                try:
                    await self._reconcile()
                except Refusal:
                    self.wake()
                    await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._let_go(list(self._tables))

    async def _watch_forever(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            await self._look()
            self._driver.give(self._room.update_teacher)

    async def _renew_forever(self) -> None:
        """While the class is in use its tables are too, and so they last as long as it does."""
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            for held in list(self._tables.values()):
                await held.driver.renew()

    async def _reconcile(self) -> None:
        """One step for all the tables that need it. Its record sets off the next pass."""
        plan = await self._driver.call(ReadPlan(), RECONCILER)
        tables = plan.tables
        self._let_go([id for id in self._tables if id not in {t.id for t in tables if t.is_open}])
        if unopened := [table for table in tables if table.is_open and not table.code]:
            codes = await _for_each(unopened, self._open)
            await self._note(records.TablesOpened(codes))
            return
        await _for_each([table for table in tables if table.is_open], self._direct)
        await self._look()
        if ended := [table for table in tables if not (table.is_open or table.is_collected)]:
            await self._note(records.TriesCollected(await _for_each(ended, self._empty)))
        elif spent := [table for table in tables if table.is_collected]:
            ours = await _for_each(spent, self._is_ours)
            await self._delete([table.code for table in spent if table.code and ours[table.id]])
            await self._note(records.TablesDeleted([table.id for table in spent]))
        elif plan.is_deleted:
            await self._delete([self._driver.code], scrub=True)

    async def _open(self, plan: TablePlan) -> str:
        await self._driver.run_queue.wait(_STEP_SECONDS)
        return await self._rooms.open(plan.opening, may_repeat=True)

    async def _direct(self, plan: TablePlan) -> None:
        held = self._tables.get(plan.id)
        if not held or held.direction != replace(plan.direction, version=held.direction.version):
            await self._visit(plan, directs=True)

    async def _empty(self, plan: TablePlan) -> list[Tries]:
        progress = await self._visit(plan, directs=True)
        return progress.tries if progress else []

    async def _is_ours(self, plan: TablePlan) -> bool:
        return await self._visit(plan, directs=False) is not None

    async def _visit(self, plan: TablePlan, *, directs: bool) -> Progress | None:
        """None if there is no such table."""
        if not plan.code:
            return None
        await self._driver.run_queue.wait(_STEP_SECONDS)
        host = Attendee(token_hash=plan.opening.host.token_hash)
        try:
            async with self._holding(plan.code) as table:
                if directs:
                    await table.call(Direct(directed=plan.direction), host)
                    await self._keep_playing(plan, table, host)
                else:
                    await table.call(Refresh())
                return await table.call(Inspect(), host)
        except Refusal as refusal:
            if refusal.code not in _GONE:
                raise
        return None

    async def _keep_playing(self, plan: TablePlan, table: Driver, host: Attendee) -> None:
        if not plan.is_open:
            return
        if (await table.call(Inspect(), host)).phase == "lobby":
            await table.call(Start(type="start"), host)
        if plan.id in self._tables:
            self._tables[plan.id].direction = plan.direction
        else:
            self._tables[plan.id] = _Held(
                await self._rooms.acquire(table.code), host, plan.direction
            )
            table.spawn(table.renew())

    async def _look(self) -> None:
        overview = {}
        for id, held in list(self._tables.items()):
            with suppress(Refusal):
                overview[id] = await held.driver.call(Inspect(), held.host)
            # Its room has closed, or another process has directed it: the next pass sees to both.
            if id not in overview or overview[id].paused != held.direction.paused:
                self._let_go([id])
                self.wake()
        self._driver.give(self._room.see_tables, overview)

    async def _note(self, record: records.Record) -> None:
        await self._driver.call(Note(record=record), RECONCILER)

    async def _delete(self, codes: list[str], *, scrub: bool = False) -> None:
        with refusing_if_down():
            await self._rooms.services.store.delete(codes, scrub=scrub)
        for code in codes:
            self._rooms.forget(code)

    @asynccontextmanager
    async def _holding(self, code: str) -> AsyncIterator[Driver]:
        table = await self._rooms.acquire(code)
        try:
            yield table
        finally:
            self._rooms.release(table)

    def _let_go(self, ids: list[TableId]) -> None:
        for id in ids:
            if held := self._tables.pop(id, None):
                self._rooms.release(held.driver)


async def _for_each(
    plans: list[TablePlan], step: Callable[[TablePlan], Awaitable[T]]
) -> dict[TableId, T]:
    """All at once. It waits for all, even if one fails, so that no step outlives its pass."""
    outcomes = await asyncio.gather(*map(step, plans), return_exceptions=True)
    results = {}
    for plan, outcome in zip(plans, outcomes, strict=True):
        if isinstance(outcome, BaseException):
            raise outcome
        results[plan.id] = outcome
    return results
