"""Keeps a table in step with its records in the store."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from gofish.engine.events import Fact
from gofish.rooms.services import Services
from gofish.store.contract import Conflict, StoreDown
from gofish.table import records
from gofish.table.records import Record
from gofish.table.refusal import Refusal
from gofish.table.state import Table

log = logging.getLogger(__name__)

Listener = Callable[[Record, list[Fact]], None]

_RECORDS_PER_BREATH = 200
# What folding raises for a record that is damaged, or does not fit the ones before it.
_DAMAGE = (ValueError, LookupError)


def no_such_table() -> Refusal:
    return Refusal("no_such_table", "There is no table with that code. It may have expired.")


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server cannot save games just now. Try again in a moment.")


class Journal:
    """Every change goes through `append`, and reaches the table only once it is stored."""

    def __init__(self, code: str, table: Table, services: Services) -> None:
        self.code = code
        self.table = table
        self.listener: Listener = lambda record, facts: None
        self._services = services

    @classmethod
    async def load(
        cls, code: str, services: Services, until: Callable[[Table], bool] = lambda table: False
    ) -> "Journal":
        """Fold the stored records: all of them, or `until` the table is as wanted."""
        bodies = await _read(code, 0, services)
        if not bodies:
            raise no_such_table()
        try:
            opened = records.decode(bodies[0])
        except _DAMAGE:
            raise _unreadable(code, 0) from None
        if not isinstance(opened, records.Opened):
            raise _unreadable(code, 0)
        journal = cls(code, Table(opened, services.clock.now()), services)
        for position, body in enumerate(bodies[1:]):
            if until(journal.table):
                break
            journal._fold_stored(body)
            if position % _RECORDS_PER_BREATH == 0:
                await asyncio.sleep(0)
        return journal

    async def append(self, record: Record) -> bool:
        """Store a record and fold it in. False if another writer came first: decide again."""
        table, settings = self.table, self._services.settings
        if table.seq >= settings.max_table_changes:
            raise Refusal("not_allowed", "This table has had a very long life. Open a new one.")
        store, body = self._services.store, records.encode(record)
        phase = "playing" if isinstance(record, records.Dealt) else table.phase
        try:
            await store.append(self.code, table.seq, body, settings.expiry(phase))
        except (Conflict, StoreDown) as failure:
            # Even a failed append may have been stored, so read before answering.
            if missed := await self.catch_up():
                return isinstance(failure, StoreDown) and missed[0] == body
            if isinstance(failure, Conflict):
                raise no_such_table() from None
            log.error("The store refused a write", extra={"reason": str(failure)})
            raise unavailable() from None
        self.listener(record, table.apply(record, self._services.clock.now()))
        if table.phase != phase:
            # If this fails, the finished game is merely kept as long as an unfinished one.
            with suppress(StoreDown):
                await store.keep(self.code, settings.expiry(table.phase))
        return True

    async def catch_up(self) -> list[bytes]:
        """Fold in what other writers have stored, and return it."""
        bodies = await _read(self.code, self.table.seq, self._services)
        for body in bodies:
            self._fold_stored(body)
        return bodies

    def _fold_stored(self, body: bytes) -> None:
        try:
            record = records.decode(body)
            facts = self.table.apply(record, self._services.clock.now())
        except _DAMAGE:
            raise _unreadable(self.code, self.table.seq) from None
        self.listener(record, facts)


async def _read(code: str, start: int, services: Services) -> list[bytes]:
    try:
        return await services.store.read(code, start)
    except StoreDown as failure:
        log.error("The store refused a read", extra={"reason": str(failure)})
        raise unavailable() from None


def _unreadable(code: str, position: int) -> Refusal:
    # The exception is left out of the log: it could quote the record, and so the deck.
    log.error("A table is unreadable", extra={"table": code, "position": position})
    return Refusal("unreadable_table", "This table is damaged, or was saved by a newer version.")
