"""The default store. SQLite runs on a thread of its own, and appends share commits."""

import math
import secrets
import sqlite3
import time
from asyncio import Task, create_task
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from gofish.store.batcher import Batcher, Outcomes
from gofish.store.contract import ALL, Conflict, Done, Store, StoreDown
from gofish.store.sqlite import database, space
from gofish.store.sqlite.checkpoints import Checkpoints
from gofish.store.sqlite.expiry_clock import ExpiryClock
from gofish.store.sqlite.thread import SqliteThread

T = TypeVar("T")
Row = tuple[str, int, bytes | None, float]

# Through this view a whole batch is one statement. Python gives up the GIL for each
# statement, and winning it back from a busy event loop costs more than the write.
# A row with no body only sets the expiry.
_APPENDS = """
CREATE TEMP VIEW appends (code, position, body, expires_at) AS SELECT 0, 0, 0, 0;
CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    SELECT RAISE(ABORT, 'gap') WHERE NEW.position > 0 AND NOT EXISTS
        (SELECT 1 FROM records WHERE code = NEW.code AND position = NEW.position - 1);
    INSERT INTO records SELECT NEW.code, NEW.position, NEW.body WHERE NEW.body NOT NULL;
    INSERT INTO tables VALUES (NEW.code, NEW.expires_at)
        ON CONFLICT (code) DO UPDATE SET expires_at = NEW.expires_at
        WHERE expires_at != NEW.expires_at;
END;
"""
_SWEEP_BATCH = 20
# More than the largest record, which has a word list.
_PROBE_BYTES = 2**17


@cache
def _statement(into: str, columns: int, rows: int) -> str:
    row = f"({','.join('?' * columns)})"
    return f"INSERT INTO {into} VALUES {','.join([row] * rows)}"


class SqliteStore(Store):
    def __init__(self, path: Path, synchronous: str = "FULL") -> None:
        self._path = path = path.resolve()
        self._clock = ExpiryClock(database.last_written(path))
        self._db, self._lock = database.claim(path, synchronous)
        self._db.executescript(_APPENDS)
        self._thread = SqliteThread()
        self._ends: dict[str, object] = {}
        """The thread's own: each table's next position and its expiry, since the last sweep."""
        self._appends: Batcher[Row, None] = Batcher(self._write)
        self._checkpoints = Checkpoints(path, partial(self._run, self._db.executescript))
        self._has_failed = False
        """An append was refused, and nothing has since shown that a large one would fit."""
        self._mending: Task[None] | None = None

    def begin_append(
        self, code: str, position: int, body: bytes, keep_seconds: float, after: bytes, then: Done
    ) -> None:
        # Rounding up by at most 1% spares most appends a write to the expiry index.
        step = keep_seconds / 100
        expires_at = math.ceil((time.time() + keep_seconds) / step) * step
        self._appends.begin((code, position, body, expires_at), then)

    async def read(self, code: str, start: int = 0, most: int = ALL) -> list[bytes]:
        query = (
            "SELECT CAST(body AS BLOB) FROM records"
            " WHERE code = ? AND position >= ? ORDER BY position LIMIT ?"
        )
        return await self._column(query, code, start, most)

    async def length(self, code: str) -> int:
        [last] = await self._column("SELECT max(position) FROM records WHERE code = ?", code)
        return 0 if last is None else int(last) + 1

    async def keep(self, code: str, keep_seconds: float) -> None:
        await self._appends.submit((code, 0, None, time.time() + keep_seconds))

    async def sweep(self, in_use: Collection[str], next_in_seconds: float) -> None:
        now = self._clock.read()
        await self._run(self._ends.clear)
        if self._has_failed:
            await self._checkpoints.empty_log()
        await self._measure_disk()
        expired = await self._column("SELECT code FROM tables WHERE expires_at <= ?", now)
        # Small steps, so that appends get the thread in between.
        for start in range(0, len(expired), _SWEEP_BATCH):
            codes = [code for code in expired[start : start + _SWEEP_BATCH] if code not in in_use]
            await self._run(self._delete, codes, now)
            await self._checkpoints.empty_log_if_due()
        await self._shrink()

    async def probe(self) -> None:
        if self._has_failed:
            await self._mend()
        await self._run(self._db.execute, f"PRAGMA application_id = {database.APPLICATION_ID}")
        self._checkpoints.count(1)

    async def close(self) -> None:
        await self._appends.drain()
        await self._checkpoints.finish()
        await self._run(self._db.close)
        self._checkpoints.close()
        self._thread.stop()
        self._lock.release()

    async def _measure_disk(self) -> None:
        with suppress(OSError):
            await self._run(space.leave_room_for_log, self._db, self._path)

    async def _shrink(self) -> None:
        has_shrunk = False
        while await self._run(space.give_some_back, self._db):
            has_shrunk = True
            await self._checkpoints.empty_log_if_due()
        if has_shrunk:
            await self._checkpoints.empty_log()

    async def _mend(self) -> None:
        """Make what room there is. Raises StoreDown unless any record would fit in it."""
        await self._checkpoints.empty_log()
        await self._measure_disk()
        code = f"probe:{secrets.token_hex(8)}"
        await self._run(self._insert, [(code, 0, bytes(_PROBE_BYTES), 0)])
        await self._run(self._delete, [code], 0)
        self._has_failed = False

    def _write(self, rows: list[Row], then: Callable[[Outcomes[None]], None]) -> None:
        if self._has_failed:
            self._mending = create_task(self._mend_and_write(rows, then))
        else:
            self._thread.start(self._commit, rows, then)
            self._checkpoints.count(len(rows))

    async def _mend_and_write(
        self, rows: list[Row], then: Callable[[Outcomes[None]], None]
    ) -> None:
        with suppress(StoreDown):
            await self._mend()
        self._thread.start(self._commit, rows, then)

    def _commit(self, rows: list[Row]) -> list[Exception | None]:
        """Write the rows; returns each one's failure, or None."""
        try:
            self._insert(rows)
        except sqlite3.OperationalError as error:
            # Another program's lock is not ours to mend.
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                self._has_failed = True
            raise
        except sqlite3.Error as error:
            if len(rows) > 1:
                # One table's conflict or damaged page must not fail the others.
                return [self._commit([row])[0] for row in rows]
            is_conflict = isinstance(error, sqlite3.IntegrityError)
            return [Conflict() if is_conflict else StoreDown(str(error))]
        return [None] * len(rows)

    def _insert(self, rows: list[Row]) -> None:
        values, ends = [*chain(*rows)], self._ends
        # Straight after a record of ours, with its expiry, the trigger has nothing to do.
        if all(ends.get(code) == (position, expiry) for code, position, _, expiry in rows):
            del values[3::4]
            self._db.execute(_statement("records", 3, len(rows)), values)
        else:
            self._db.execute(_statement("appends", 4, len(rows)), values)
        for code, position, body, expires_at in rows:
            ends[code] = body and (position + 1, expires_at)

    def _delete(self, codes: list[str], now: float) -> None:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for code in codes:
                self._ends.pop(code, None)
                query = "DELETE FROM tables WHERE code = ? AND expires_at <= ?"
                if self._db.execute(query, (code, now)).rowcount:
                    self._db.execute("DELETE FROM records WHERE code = ?", [code])

    async def _column(self, query: str, *values: object) -> list[Any]:
        return await self._run(lambda: [row[0] for row in self._db.execute(query, values)])

    def _run(self, work: Callable[..., T], *args: object) -> Awaitable[T]:
        return self._thread.run(partial(work, *args))
