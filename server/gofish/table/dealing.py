"""A new game's deck and seating."""

from random import Random

from gofish.engine.pack import shuffled
from gofish.table import daily, lines, records
from gofish.table.presence import Presence
from gofish.table.records import Seating
from gofish.table.state import Table


def deal(table: Table, presence: Presence, rng: Random) -> records.Dealt:
    options, pack = table.options, table.options.pack
    previous = table.dealt if table.mode == "friends" else None
    return records.Dealt(
        game=rng.randbytes(8).hex(),
        deck=daily.deck_for(options.daily) if options.daily else shuffled(rng, pack.sets),
        salt=rng.randbytes(16).hex(),
        seating=seating_for(table, presence, options.seats),
        opener=(previous.opener + 1) % options.seats if previous else 0,
        lines=lines.choose(pack.words, pack.sets, table.lines_dealt, table.lines_slipped, rng),
    )


def seating_for(table: Table, presence: Presence, seats: int) -> Seating:
    """Everyone keeps their seat if it still exists; the rest take the first free ones."""
    seating = (table.seating + [None] * seats)[:seats]
    for person in table.sitters:
        if person.id not in seating and (
            person.seat is not None or person.id in presence.connected
        ):
            seating[seating.index(None)] = person.id
    return seating
