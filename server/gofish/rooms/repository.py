"""Creates a table in the store, and loads a stored one."""

import logging
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from gofish.classes import records as class_records
from gofish.classes.state import Classroom
from gofish.replay.finished import Finished
from gofish.rooms import archive, codes
from gofish.rooms.failures import (
    Unreadable,
    fate_unknown,
    no_such_table,
    refusing_if_down,
    unreadable,
)
from gofish.rooms.journal import PAGE, fold, state_after
from gofish.rooms.services import Services
from gofish.store.contract import Conflict, Store, StoreDown
from gofish.table import codec, records
from gofish.table.state import Table

log = logging.getLogger(__name__)

Opening = records.Opened | class_records.Opened


class Loaded(NamedTuple):
    state: Table | Classroom
    last: bytes
    """Its latest record, as it is stored."""
    unfiled: Finished | None
    """Its latest finished game, if a crash may have kept that from the archive."""


async def create(opened: Opening, services: Services, *, may_repeat: bool) -> str:
    """Store a new table or class, and return its code. A repeat finds what it made before."""
    store, settings, body = services.store, services.settings, codec.encode(opened)
    if isinstance(opened, records.Opened):
        token_hash, keep_seconds = opened.host.token_hash, settings.lobby_expiry_seconds
        mode: str = "class_table" if opened.class_code else opened.mode
    else:
        token_hash, keep_seconds, mode = opened.token_hash, settings.class_expiry_seconds, "class"
    codes_tried, attempts = f"opening:{token_hash[:32]}", count()
    with refusing_if_down(fate_unknown):
        while True:
            code = codes.new_code().encode()
            if may_repeat:
                day = settings.lobby_expiry_seconds
                code = await _first_at(store, codes_tried, next(attempts), code, day)
            # By its token, since a repeat may come from another device.
            if token_hash.encode() in await _first_at(store, code.decode(), 0, body, keep_seconds):
                log.info("Table opened", extra={"mode": mode, "seats": opened.options.seats})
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
    state, last, bodies = state_after(start, page[0], now), page[0], page[1:]
    finished = _finished_game_of(state)
    # A page at a time, so that other tables play in between.
    while True:
        for last in bodies:
            _, facts = fold(state, last, now)
            if facts:
                finished = _finished_game_of(state) or finished
        if len(page) < PAGE:
            is_recent = finished and await archive.is_marked(finished.dealt.game, services)
            return Loaded(state, last, finished if is_recent else None)
        page = bodies = await store.read(code, state.seq, PAGE)


def _finished_game_of(state: Table | Classroom) -> Finished | None:
    return Finished.at(state) if isinstance(state, Table) and state.phase == "over" else None
