"""What every store promises. tests/store/test_contract.py holds each of them to it."""

from asyncio import Future, get_running_loop
from collections.abc import Callable, Collection
from functools import partial
from typing import Protocol, TypeVar

T = TypeVar("T")
Done = Callable[[Exception | None], None]

ALL = 2**31 - 1


class Conflict(Exception):
    """The table is not at the position that the writer expected. Nothing was written."""


class StoreDown(Exception):
    """The store failed. A write may or may not have happened: read to find out."""


class StoreRefused(Exception):
    """The store cannot be opened. The message is one line for the operator."""


def as_future(begin: Callable[[Callable[[T | Exception], None]], None]) -> Future[T]:
    future: Future[T] = get_running_loop().create_future()

    def settle(outcome: T | Exception) -> None:
        if future.cancelled():
            return
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)

    begin(settle)
    return future


class Store(Protocol):
    def begin_append(
        self, code: str, position: int, body: bytes, keep_seconds: float, after: bytes, then: Done
    ) -> None:
        """Add a record, if the table holds exactly `position` records.

        `then` is called later: with None once it is durable, or with the failure. Redis,
        which may come back without its latest records, also checks that the last one is `after`.
        """

    def append(
        self, code: str, position: int, body: bytes, keep_seconds: float, after: bytes = b""
    ) -> Future[None]:
        """For those who can wait. A future would add a twentieth to the cost of an ask."""
        return as_future(partial(self.begin_append, code, position, body, keep_seconds, after))

    async def read(self, code: str, start: int = 0, most: int = ALL) -> list[bytes]:
        """The records from position `start` on; none for an unknown or expired table."""

    async def length(self, code: str) -> int:
        """The position of the next record."""

    async def keep(self, code: str, keep_seconds: float) -> None:
        """Set how long from now a table is kept, as `append` does."""

    async def delete(self, codes: Collection[str], *, scrub: bool = False) -> None:
        """Remove these tables now. `scrub` also clears what a log has kept of anything deleted."""

    async def sweep(self, in_use: Collection[str], next_in_seconds: float) -> None:
        """Let the tables whose time is up expire, except those in use."""

    async def probe(self) -> None:
        """Raise StoreDown unless a write would be accepted now."""

    async def close(self) -> None: ...


class Follower(Protocol):
    """A room, as the bus sees it."""

    def hear_record(self, position: int, body: bytes) -> None:
        """This process's own too: an append that timed out may land later."""

    def hear_signal(self, body: bytes) -> None: ...

    def hear_of_change(self) -> None:
        """Presence has changed: read it again, and the records."""

    def hear_of_gap(self) -> None:
        """Anything may have been missed, even that the store has lost records."""

    def hear_of_outage(self, is_cut_off: bool) -> None: ...


class Bus(Protocol):
    """Joins the processes that share a store. A lone process has none."""

    @property
    def is_cut_off(self) -> bool:
        """Every table here is stalled."""

    @property
    def missing_replicas(self) -> int:
        """How many primaries should have a replica, and have none in reach."""

    def follow(self, code: str, follower: Follower) -> None: ...

    def unfollow(self, code: str) -> None:
        """Also withdraws this process's attendance, as soon as the store can be told."""

    async def exchange(self, code: str, attendance: bytes) -> list[bytes]:
        """Set this process's attendance at a table, and get that of the other living ones."""

    async def signal(self, code: str, body: bytes) -> None:
        """Tell the table's other processes, if they are listening. It is not stored."""

    async def run(self) -> None:
        """Stay in touch until `resign`."""

    async def resign(self) -> None:
        """Tell the others at once that this process is gone."""
