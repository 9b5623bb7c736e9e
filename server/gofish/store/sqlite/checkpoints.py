"""Copies SQLite's log into its file. Left to SQLite, that would hold up a commit, and so play."""

import asyncio
import os
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path

from gofish.store.contract import StoreDown
from gofish.store.sqlite import database

_WRITES_PER_LOOK = 32


class Checkpoints:
    """`on_writer` runs a statement on the connection that commits. One checkpoint at a time."""

    def __init__(self, path: Path, on_writer: Callable[[str], Awaitable[object]]) -> None:
        self._path = path
        self._log = Path(f"{path.resolve()}-wal")
        self._on_writer = on_writer
        self._writes = 0
        self._running: asyncio.Task[None] | None = None
        self._file = path.open("r+b", buffering=0)

    def count(self, writes: int) -> None:
        self._writes += writes
        if self._writes >= _WRITES_PER_LOOK and self._running is None:
            self._writes = 0
            if self._is_due():
                self._running = asyncio.create_task(self._run(self._copy))

    async def empty_log(self) -> None:
        """Give the log's room back to the disk. Appends wait meanwhile."""
        await self.finish()
        self._running = asyncio.create_task(self._run(self._truncate))
        await self.finish()

    async def empty_log_if_due(self) -> None:
        if self._is_due():
            await self.empty_log()

    async def finish(self) -> None:
        while self._running:
            await asyncio.shield(self._running)

    def close(self) -> None:
        """Only after the writer's connection: closing any descriptor drops the file's locks."""
        self._file.close()

    def _is_due(self) -> bool:
        # Each time that the log starts afresh, SQLite cuts its file back to this size.
        with suppress(OSError):
            return self._log.stat().st_size > database.LOG_BYTES
        return False

    async def _run(self, checkpoint: Callable[[], Awaitable[None]]) -> None:
        try:
            # A failure shows in the appends too, and the next checkpoint tries again.
            with suppress(sqlite3.Error, OSError, StoreDown):
                await checkpoint()
        finally:
            self._writes, self._running = 0, None

    async def _copy(self) -> None:
        # Only after the commit that was counted last.
        await self._on_writer("")
        await asyncio.to_thread(self._copy_beside_the_writer)
        # The log starts afresh only if a checkpoint ends with nothing written meanwhile.
        await self._on_writer("PRAGMA wal_checkpoint")

    async def _truncate(self) -> None:
        # It would wait for a back-up that is reading the log, and hold up play meanwhile.
        wait_again = f"PRAGMA busy_timeout = {1000 * database.BUSY_SECONDS}"
        try:
            await self._on_writer(
                f"PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); {wait_again}"
            )
        except StoreDown:
            await self._on_writer(wait_again)

    def _copy_beside_the_writer(self) -> None:
        # One pass, and only after new appends. Before 3.51.3, SQLite can lose pages if a pass
        # over a log that is already copied meets a commit: sqlite.org/wal.html#walresetbug
        with closing(database.connect_again(self._path)) as db:
            db.executescript("PRAGMA wal_checkpoint")
        # SQLite would leave this to the last pass, which the appends wait for.
        os.fsync(self._file)
