"""The default store. SQLite runs on a thread of its own, and appends share commits."""

import math
import secrets
import sqlite3
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any

from gofish.store.batcher import Batcher
from gofish.store.contract import ALL, Conflict, Done, Store, StoreDown
from gofish.store.sqlite import backups, database, space
from gofish.store.sqlite.expiry_clock import ExpiryClock
from gofish.store.sqlite.thread import SqliteThread

Row = tuple[str, int, bytes | None, float]

# Through this view a whole batch is one statement. Python gives up the GIL for each
# statement, and can wait 5 ms to win it back from a busy event loop.
# A row with no body only sets the expiry.
_APPENDS = """
CREATE TEMP VIEW appends (code, position, body, expires_at) AS SELECT 0, 0, 0, 0;
CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    SELECT RAISE(ABORT, 'gap') WHERE NEW.position > 0 AND NOT EXISTS
        (SELECT 1 FROM records WHERE code = NEW.code AND position = NEW.position - 1);
    INSERT INTO records SELECT NEW.code, NEW.position, NEW.body WHERE NEW.body NOT NULL;
    INSERT INTO tables SELECT NEW.code, NEW.expires_at
        WHERE NEW.body NOT NULL OR EXISTS (SELECT 1 FROM records WHERE code = NEW.code)
        ON CONFLICT (code) DO UPDATE SET expires_at = NEW.expires_at
        WHERE expires_at != NEW.expires_at;
END;
"""
_SWEEP_BATCH = 20
# More than the largest record, which has a word list.
_PROBE_BYTES = 2**17


class SqliteStore(Store):
    """The scheduled copies in `backup_folder` are given up when play needs their room.

    Its private methods run on the thread, except `_column`.
    """

    def __init__(self, path: Path, synchronous: str = "FULL", backup_folder: str = "") -> None:
        self._path = path.resolve()
        self._backup_folder = backups.folder_named(backup_folder)
        self._clock = ExpiryClock(database.last_written(self._path))
        self._db, self._lock = database.claim(self._path, synchronous)
        self._db.executescript(_APPENDS)
        self._thread = SqliteThread()
        self._appends: Batcher[Row, None] = Batcher(
            lambda rows, then: self._thread.start(partial(self._commit, rows), then)
        )
        self._has_failed = False
        """A write was refused, and nothing has since shown that a large one would fit."""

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

    async def delete(self, codes: Collection[str], *, scrub: bool = False) -> None:
        await self._thread.run(self._with_room, self._delete, list(codes), math.inf)
        if scrub:
            await self._thread.run(space.empty_log, self._db)

    async def sweep(self, in_use: Collection[str], next_in_seconds: float) -> None:
        now = self._clock.read()
        await self._thread.run(self._measure_disk)
        expired = await self._column("SELECT code FROM tables WHERE expires_at <= ?", now)
        # Small steps, so that appends get the thread in between.
        for start in range(0, len(expired), _SWEEP_BATCH):
            codes = [code for code in expired[start : start + _SWEEP_BATCH] if code not in in_use]
            await self._thread.run(self._with_room, self._delete, codes, now)
        has_shrunk = False
        while await self._thread.run(space.give_some_back, self._db):
            has_shrunk = True
        if has_shrunk:
            await self._thread.run(space.empty_log, self._db)

    async def probe(self) -> None:
        await self._thread.run(self._with_room, self._write_probe)

    async def close(self) -> None:
        await self._appends.drain()
        await self._thread.run(self._db.close)
        self._thread.stop()
        self._lock.release()

    async def _column(self, query: str, *values: object) -> list[Any]:
        return await self._thread.run(lambda: [row[0] for row in self._db.execute(query, values)])

    def _commit(self, rows: list[Row]) -> list[Exception | None]:
        """Write the rows; returns each one's failure, or None."""
        try:
            self._with_room(self._insert, rows)
        except sqlite3.OperationalError:
            raise
        except sqlite3.Error as error:
            if len(rows) > 1:
                # One table's conflict or damaged page must not fail the others.
                return [self._commit([row])[0] for row in rows]
            is_conflict = isinstance(error, sqlite3.IntegrityError)
            return [Conflict() if is_conflict else StoreDown(str(error))]
        return [None] * len(rows)

    def _with_room(self, write: Callable[..., None], *args: object) -> None:
        """If the write fails, try it again with an empty log, and then with fewer back-ups."""
        for retries in count():
            try:
                write(*args)
                return
            except sqlite3.OperationalError as error:
                code = error.sqlite_errorcode & 0xFF
                # Another program's lock is not ours to mend.
                if code == sqlite3.SQLITE_BUSY:
                    raise
                if retries and not (code == sqlite3.SQLITE_FULL and self._give_up_backup()):
                    self._has_failed = True
                    raise
            space.empty_log(self._db)
            self._measure_disk()

    def _give_up_backup(self) -> bool:
        with suppress(OSError):
            return backups.give_up_oldest(self._path, self._backup_folder)
        return False

    def _measure_disk(self) -> None:
        with suppress(OSError):
            backups.keep_room_for_play(self._path, self._backup_folder)
        with suppress(OSError):
            space.leave_room_for_log(self._db, self._path)

    def _write_probe(self) -> None:
        if self._has_failed:
            code = f"probe:{secrets.token_hex(8)}"
            self._insert([(code, 0, bytes(_PROBE_BYTES), 0)])
            self._delete([code], 0)
            self._has_failed = False
        self._db.execute(f"PRAGMA application_id = {database.APPLICATION_ID}")

    def _insert(self, rows: list[Row]) -> None:
        values = ",".join(["(?,?,?,?)"] * len(rows))
        self._db.execute(f"INSERT INTO appends VALUES {values}", [*chain(*rows)])

    def _delete(self, codes: list[str], now: float) -> None:
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for code in codes:
                query = "DELETE FROM tables WHERE code = ? AND expires_at <= ?"
                if self._db.execute(query, (code, now)).rowcount:
                    self._db.execute("DELETE FROM records WHERE code = ?", [code])
