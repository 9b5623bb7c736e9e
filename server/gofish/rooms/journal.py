"""Turns a table's stored records back into the table."""

from typing import Any, Protocol

from gofish.rooms.failures import Unreadable
from gofish.table import codec, records
from gofish.table.snapshot import Snapshot
from gofish.table.state import Table

PAGE = 256
"""The first record of each page also has a snapshot of the table, so loading reads one page.

The snapshot is only a short cut: where it is missing or unreadable, all the records are folded.
"""

_SNAPSHOT = codec.Decoder[Snapshot](Snapshot)
# What folding raises for a record that is damaged, or does not fit the ones before it.
_DAMAGE = (ValueError, LookupError)


class State(Protocol):
    """What is the fold of its records. It is a dataclass, and is stored as its own snapshot."""

    seq: int

    def apply(self, record: Any, now: float) -> Any: ...


def table_after(position: int, body: bytes, now: float) -> Table:
    """From the first record of a page. Raises Unreadable."""
    try:
        record = records.decode(body)
        if isinstance(record, records.Opened):
            table = Table.open(record, now)
        else:
            table = Table(_SNAPSHOT.snapshot(body), now)
            table.apply(record, now)
    except _DAMAGE:
        raise Unreadable(position) from None
    if table.seq != position + 1:
        raise Unreadable(position)
    return table


def fold(state: State, body: bytes, now: float) -> tuple[object, Any]:
    """Apply the next record. Returns it, and what it made happen. Raises Unreadable."""
    try:
        record = records.decode(body)
        return record, state.apply(record, now)
    except _DAMAGE:
        raise Unreadable(state.seq) from None
