"""The default store. SQLite runs on a thread of its own, and appends share commits."""

import asyncio
import math
import sqlite3
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from gofish.store import sqlite_file
from gofish.store.contract import Conflict, StoreDown

T = TypeVar("T")
Row = tuple[str, int, bytes, float]

# Through this view a whole batch is one statement. Python gives up the GIL for each
# statement, and winning it back from a busy event loop costs more than the write.
_APPENDS = """
CREATE TEMP VIEW appends (code, position, body, expires_at) AS SELECT 0, 0, 0, 0;
CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    SELECT RAISE(ABORT, 'gap') WHERE NEW.position > 0 AND NOT EXISTS
        (SELECT 1 FROM records WHERE code = NEW.code AND position = NEW.position - 1);
    INSERT INTO records VALUES (NEW.code, NEW.position, NEW.body);
    INSERT INTO tables VALUES (NEW.code, NEW.expires_at)
        ON CONFLICT (code) DO UPDATE SET expires_at = NEW.expires_at
        WHERE expires_at != NEW.expires_at;
END;
"""
_LARGEST_BATCH = 200
_SWEEP_BATCH = 50


class SqliteStore:
    def __init__(
        self, path: Path, synchronous: str = "NORMAL", clock: Callable[[], float] = time.time
    ) -> None:
        self._db = sqlite_file.connect(path, synchronous)
        self._db.executescript(_APPENDS)
        self._clock = clock
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._queue: list[tuple[Row, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def append(self, code: str, position: int, body: bytes, keep_seconds: float) -> None:
        # Rounding up by at most 1% spares most appends a write to the expiry index.
        step = keep_seconds / 100
        expires_at = math.ceil((self._clock() + keep_seconds) / step) * step
        done = asyncio.get_running_loop().create_future()
        self._queue.append(((code, position, body, expires_at), done))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def read(self, code: str, start: int = 0) -> list[bytes]:
        query = "SELECT body FROM records WHERE code = ? AND position >= ? ORDER BY position"
        return await self._run(lambda: [row[0] for row in self._db.execute(query, (code, start))])

    async def keep(self, code: str, keep_seconds: float) -> None:
        query = "UPDATE tables SET expires_at = ? WHERE code = ?"
        await self._run(self._db.execute, query, (self._clock() + keep_seconds, code))

    async def sweep(self, in_use: Collection[str]) -> None:
        query = "SELECT code FROM tables WHERE expires_at <= ?"
        now = self._clock()
        expired = await self._run(lambda: [row[0] for row in self._db.execute(query, [now])])
        # Small steps, so that appends get the thread in between.
        for start in range(0, len(expired), _SWEEP_BATCH):
            codes = [code for code in expired[start : start + _SWEEP_BATCH] if code not in in_use]
            await self._run(self._delete, codes, now)

    async def probe(self) -> None:
        await self._run(self._db.execute, f"PRAGMA application_id = {sqlite_file.APPLICATION_ID}")

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        await self._run(self._db.close)
        self._thread.shutdown()

    async def _flush(self) -> None:
        while batch := self._queue[:_LARGEST_BATCH]:
            del self._queue[:_LARGEST_BATCH]
            failures = await self._run(self._commit, [row for row, _ in batch])
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)
        self._flusher = None

    def _commit(self, rows: list[Row]) -> list[Exception | None]:
        """Write the rows; returns each one's failure, or None."""
        places = ",".join(["(?,?,?,?)"] * len(rows))
        try:
            self._db.execute(f"INSERT INTO appends VALUES {places}", [v for r in rows for v in r])
        except sqlite3.OperationalError as error:
            return [StoreDown(str(error)) for _ in rows]
        except sqlite3.Error as error:
            if len(rows) > 1:
                # One table's conflict or damaged page must not fail the others.
                return [self._commit([row])[0] for row in rows]
            is_conflict = isinstance(error, sqlite3.IntegrityError)
            return [Conflict() if is_conflict else StoreDown(str(error))]
        return [None] * len(rows)

    def _delete(self, codes: list[str], now: float) -> None:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for code in codes:
                query = "DELETE FROM tables WHERE code = ? AND expires_at <= ?"
                if self._db.execute(query, (code, now)).rowcount:
                    self._db.execute("DELETE FROM records WHERE code = ?", [code])

    async def _run(self, work: Callable[..., T], *args: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)
        except sqlite3.Error as error:
            raise StoreDown(str(error)) from error
