"""A table and its stored records: what to write next, and what has been written comes to."""

from collections.abc import Iterator

from gofish.engine.events import Fact
from gofish.table import codec, records
from gofish.table.records import Record
from gofish.table.snapshot import Snapshot
from gofish.table.state import Table

PAGE = 256
"""The first record of each page also has a snapshot of the table, so loading reads one page.

The snapshot is only a short cut: where it is missing or too new, all the records are folded.
"""

_decode_snapshot = codec.Decoder[Snapshot](Snapshot).snapshot
# What folding raises for a record that is damaged, or does not fit the ones before it.
_DAMAGE = (ValueError, LookupError)


Change = tuple[Record, list[Fact]]
"""A record that was folded in, and what it made happen in the game."""


class Unreadable(Exception):
    """A record is damaged, or too new. Its position is all that is told: it may hold a deck."""


class Diverged(Exception):
    """The store does not have what memory has."""


class Journal:
    def __init__(self, table: Table, last: bytes) -> None:
        self.table = table
        self.last = last

    @classmethod
    def starting_at(cls, position: int, body: bytes, now: float) -> "Journal":
        """From the first record of a page. Raises Unreadable."""
        try:
            record = records.decode(body)
            if isinstance(record, records.Opened):
                table = Table.open(record, now)
            else:
                table = Table(_decode_snapshot(body), now)
                table.apply(record, now)
        except _DAMAGE:
            raise Unreadable(position) from None
        if table.seq != position + 1:
            raise Unreadable(position)
        return cls(table, body)

    def entry_for(self, record: Record) -> bytes:
        return codec.encode(record, None if self.table.seq % PAGE else self.table)

    def fold(self, body: bytes, now: float, record: Record | None = None) -> Change:
        """Fold in the next stored record, which its own writer need not decode."""
        try:
            record = record or records.decode(body)
            facts = self.table.apply(record, now)
        except _DAMAGE:
            raise Unreadable(self.table.seq) from None
        self.last = body
        return record, facts

    def catch_up(self, bodies: list[bytes], now: float) -> Iterator[Change]:
        """`bodies` start with the last that we have, since a restored store may have lost it."""
        if bodies[:1] != [self.last]:
            raise Diverged
        return (self.fold(body, now) for body in bodies[1:])
