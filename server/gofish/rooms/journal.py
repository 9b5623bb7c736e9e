"""A table and its stored records: what to write next, and what has been written comes to."""

from collections.abc import Iterator

import orjson

from gofish.engine.events import Fact
from gofish.table import codec, records
from gofish.table.records import Record
from gofish.table.snapshot import Snapshot
from gofish.table.state import Table

PAGE = 256
"""The first record of each page also sums up all before it, so loading reads one page.

The snapshot is only a short cut. Version 0.1.0 skips it, and writes none.
"""

_SNAPSHOT = b'{"summary":'
_decode_snapshot = codec.Decoder[Snapshot](Snapshot)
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
            snapshot, rest = _split(body)
            record = records.decode(rest)
            if isinstance(record, records.Opened):
                table = Table.open(record, now)
            else:
                table = Table(_decode_snapshot(snapshot), now)
                table.apply(record, now)
        except _DAMAGE:
            raise Unreadable(position) from None
        if table.seq != position + 1:
            raise Unreadable(position)
        return cls(table, body)

    def entry_for(self, record: Record) -> bytes:
        body = records.encode(record)
        if self.table.seq % PAGE:
            return body
        return b"%b%b,%b" % (_SNAPSHOT, codec.encode(self.table), body[1:])

    def fold(self, body: bytes, now: float, record: Record | None = None) -> Change:
        """Fold in the next stored record, which its own writer need not decode."""
        try:
            record = record or records.decode(_split(body)[1])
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


def _split(body: bytes) -> tuple[bytes, bytes]:
    """Its snapshot, if any, and the record itself."""
    if not body.startswith(_SNAPSHOT):
        return b"", body
    record = orjson.loads(body)
    return orjson.dumps(record.pop("summary")), orjson.dumps(record)
