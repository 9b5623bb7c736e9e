"""Creates a table in the store, and loads a stored one."""

import logging
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from gofish.replay.finished import Finished
from gofish.rooms import archive, codes
from gofish.rooms.failures import (
    Unreadable,
    fate_unknown,
    no_such_table,
    refusing_if_down,
    unreadable,
)
from gofish.rooms.journal import PAGE, fold, table_after
from gofish.rooms.services import Services
from gofish.store.contract import Conflict, Store, StoreDown
from gofish.table import codec, records
from gofish.table.state import Table

log = logging.getLogger(__name__)


class Loaded(NamedTuple):
    table: Table
    last: bytes
    """Its latest record, as it is stored."""
    unfiled: Finished | None
    """Its latest finished game, if a crash may have kept that from the archive."""


async def create(opened: records.Opened, services: Services, *, may_repeat: bool) -> str:
    """Store a new table, and return its code. A repeat finds the table that it made before."""
    store, keep_seconds = services.store, services.settings.lobby_expiry_seconds
    body = codec.encode(opened)
    codes_tried = f"opening:{opened.host.token_hash[:32]}"
    attempts = count()
    with refusing_if_down(fate_unknown):
        while True:
            code = codes.new_code().encode()
            if may_repeat:
                code = await _first_at(store, codes_tried, next(attempts), code, keep_seconds)
            # By its token, since a repeat may come from another device.
            if opened.host.token_hash.encode() in await _first_at(
                store, code.decode(), 0, body, keep_seconds
            ):
                log.info("Table opened", extra={"mode": opened.mode, "seats": opened.options.seats})
                return code.decode()


async def load(code: str, services: Services) -> Loaded:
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


async def _fold_from(start: int, code: str, services: Services) -> Loaded:
    store, now = services.store, services.clock.now()
    page = await store.read(code, start, PAGE)
    if not page:
        raise no_such_table()
    table, last, bodies = table_after(start, page[0], now), page[0], page[1:]
    finished = Finished.at(table) if table.phase == "over" else None
    # A page at a time, so that other tables play in between.
    while True:
        for last in bodies:
            _, facts = fold(table, last, now)
            if facts and table.phase == "over":
                finished = Finished.at(table)
        if len(page) < PAGE:
            is_recent = finished and await archive.is_marked(finished.dealt.game, services)
            return Loaded(table, last, finished if is_recent else None)
        page = bodies = await store.read(code, table.seq, PAGE)
