"""Turns stored records back into their table or class."""

from typing import Annotated, Any, Protocol

from pydantic import Field

from gofish.classes import records as class_records
from gofish.classes.state import Classroom
from gofish.rooms.failures import Unreadable
from gofish.table import codec, records
from gofish.table.snapshot import Snapshot
from gofish.table.state import Table

PAGE = 256
"""The first record of each page also has a snapshot of the table, so loading reads one page.

The snapshot is only a short cut: where it is missing or unreadable, all the records are folded.
"""

_SNAPSHOT = codec.Decoder[Snapshot](Snapshot)
_CLASSROOM = codec.Decoder[Classroom](Classroom)
_decode = codec.Decoder[records.Record | class_records.Record](
    Annotated[records.Record | class_records.Record, Field(discriminator="type")]
)
# What folding raises for a record that is damaged, or does not fit the ones before it.
_DAMAGE = (ValueError, LookupError, AssertionError)


class State(Protocol):
    """What is the fold of its records. It is a dataclass, and is stored as its own snapshot."""

    seq: int

    def apply(self, record: Any, now: float) -> Any: ...


def state_after(position: int, body: bytes, now: float) -> Table | Classroom:
    """From the first record of a page. Raises Unreadable."""
    state: Table | Classroom
    try:
        record = _decode(body)
        if isinstance(record, records.Opened):
            state = Table.open(record, now)
        elif isinstance(record, class_records.Opened):
            state = Classroom(record.options, record.token_hash)
        elif isinstance(record, class_records.Record):
            state = _CLASSROOM.snapshot(body)
            state.apply(record, now)
        else:
            state = Table(_SNAPSHOT.snapshot(body), now)
            state.apply(record, now)
    except _DAMAGE:
        raise Unreadable(position) from None
    if state.seq != position + 1:
        raise Unreadable(position)
    return state


def fold(state: State, body: bytes, now: float) -> tuple[object, Any]:
    """Apply the next record. Returns it, and what it made happen. Raises Unreadable."""
    try:
        record = _decode(body)
        return record, state.apply(record, now)
    except _DAMAGE:
        raise Unreadable(state.seq) from None
