"""What can go wrong between a room and the store, and what a client is then told."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gofish.store.contract import StoreDown
from gofish.table.refusal import Refusal

log = logging.getLogger(__name__)


class Unreadable(Exception):
    """A record is damaged, or too new. Its position is all that is told: it may hold a deck."""


class Diverged(Exception):
    """The store does not have what memory has."""


def reloading() -> Refusal:
    return Refusal("unavailable", "The table is being reloaded. Try again.")


def store_is_down() -> Refusal:
    return Refusal("unavailable", "The server cannot save games just now. Try again in a moment.")


def fate_unknown() -> Refusal:
    return Refusal("unavailable", "The store did not answer, so that may or may not be saved.")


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
