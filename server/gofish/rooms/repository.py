"""Puts a new table in the store, and takes a stored one out."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count

from gofish.replay.finished import Finished
from gofish.rooms import codes
from gofish.rooms.journal import PAGE, Journal, Unreadable
from gofish.rooms.services import Services
from gofish.rooms.writer import fate_unknown, store_is_down
from gofish.store.contract import Conflict, Store, StoreDown
from gofish.table import codec, records
from gofish.table.refusal import Refusal

log = logging.getLogger(__name__)


def no_such_table() -> Refusal:
    return Refusal("no_such_table", "There is no table with that code. It may have expired.")


def unreadable(code: str, fault: Unreadable) -> Refusal:
    log.error("A table is unreadable", extra={"table": code, "position": fault.args[0]})
    return Refusal("unreadable_table", "This table is damaged, or was saved by a newer version.")


def log_failure(failure: StoreDown) -> None:
    log.error("The store failed", extra={"reason": str(failure)})


@contextmanager
def refusing_if_down(refusal: Callable[[], Refusal] = store_is_down) -> Iterator[None]:
    try:
        yield
    except StoreDown as failure:
        log_failure(failure)
        raise refusal() from None


async def create(opened: records.Opened, services: Services, *, may_repeat: bool) -> str:
    """Store a new table, and return its code. A repeat finds the table that it made before."""
    store, keep_seconds = services.store, services.settings.lobby_expiry_seconds
    body = codec.encode(opened)
    codes_tried = f"opening:{sha256(body).hexdigest()[:32]}"
    attempts = count()
    with refusing_if_down(fate_unknown):
        while True:
            code = codes.new_code().encode()
            if may_repeat:
                code = await _first_at(store, codes_tried, next(attempts), code, keep_seconds)
            if await _first_at(store, code.decode(), 0, body, keep_seconds) == body:
                log.info("Table opened", extra={"mode": opened.mode, "seats": opened.options.seats})
                return code.decode()


async def load(code: str, services: Services) -> tuple[Journal, Finished | None]:
    """The table, and its latest finished game: a crash may have kept that from the archive."""
    try:
        with refusing_if_down():
            length = await services.store.length(code)
            if not length:
                raise no_such_table()
            if last_page := (length - 1) // PAGE * PAGE:
                with suppress(Unreadable):
                    return await _fold_from(last_page, code, services)
            return await _fold_from(0, code, services)
    except Unreadable as fault:
        raise unreadable(code, fault) from None


async def _first_at(store: Store, key: str, position: int, body: bytes, keep: float) -> bytes:
    """Whatever is stored there first: this body, or another."""
    while True:
        with suppress(Conflict):
            await store.append(key, position, body, keep)
            return body
        if found := await store.read(key, position, most=1):
            return found[0]
        if position:
            raise StoreDown("a key expired while in use")


async def _fold_from(start: int, code: str, services: Services) -> tuple[Journal, Finished | None]:
    store, now = services.store, services.clock.now()
    page = await store.read(code, start, PAGE)
    if not page:
        raise no_such_table()
    journal = Journal.starting_at(start, page[0], now)
    table, bodies = journal.table, page[1:]
    finished = Finished.at(table) if table.phase == "over" else None
    # A page at a time, so that other tables play in between.
    while True:
        for body in bodies:
            _, facts = journal.fold(body, now)
            if facts and table.phase == "over":
                finished = Finished.at(table)
        if len(page) < PAGE:
            return journal, finished
        page = bodies = await store.read(code, table.seq, PAGE)
