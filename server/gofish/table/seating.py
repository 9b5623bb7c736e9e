"""Decisions about who is at a table. Each returns the record to store, or refuses."""

from typing import NamedTuple

from gofish.table import records
from gofish.table.names import Face, distinct, free_face, looks_like, tidy
from gofish.table.options import Mode, Options
from gofish.table.presence import Presence
from gofish.table.records import Device, PersonId, Seating
from gofish.table.refusal import Refusal
from gofish.table.snapshot import Person
from gofish.table.state import Table


class Arrival(NamedTuple):
    """Someone who asks for a place, as they are to be known."""

    token_hash: str
    device: Device | None = None


def open_table(
    mode: Mode, options: Options, name: str, face: Face | None, arrival: Arrival, sits: bool = True
) -> records.Opened:
    options.check()
    if mode == "solo" and not sits:
        raise Refusal("bad_message", "sit: only the host of a friends table can do without a seat")
    name = tidy(name) or ("You" if mode == "solo" else "Player 1" if sits else "Host")
    host = records.Joined(
        person="p0",
        name=name,
        face=face or free_face([]),
        token_hash=arrival.token_hash,
        seat=0 if sits else None,
        device=arrival.device if mode == "friends" else None,
        sits=sits,
    )
    return records.Opened(records.FORMAT, mode, options, host)


def join(table: Table, name: str, face: Face | None, arrival: Arrival) -> records.Joined | None:
    if table.knows(arrival.token_hash):
        return None
    require_open(table, arrival.device)
    people = table.sitters
    if len(people) >= table.options.seats:
        raise Refusal("table_full", "Every seat at this table is taken.")
    return records.Joined(
        person=f"p{table.seq}",
        name=distinct(tidy(name) or f"Player {len(people) + 1}", (p.name for p in people)),
        face=face or free_face(person.face for person in people),
        token_hash=arrival.token_hash,
        # A latecomer waits for the next deal, so they never see a computer's hand.
        seat=table.seating.index(None) if table.phase == "lobby" else None,
        device=arrival.device,
        tally_of=_former_self(table, name, arrival.device),
    )


def _former_self(table: Table, name: str, device: Device | None) -> PersonId | None:
    """By the device; on one that is shared, by the name too."""
    former = [person for person in table.gone.values() if person.device == device]
    if len(former) > 1 or any(person.device == device for person in table.people.values()):
        former = [person for person in former if looks_like(person.name, tidy(name))]
    return former[-1].id if former else None


def leave(table: Table, presence: Presence, person: Person) -> records.Left:
    if person.id != table.host:
        return records.Left(person.id, table.host)
    heirs = heirs_of_host(table)
    present = [heir for heir in heirs if heir in presence.connected]
    return records.Left(person.id, next(iter(present or heirs), None))


def remove(table: Table, host: Person, person: PersonId) -> records.Left:
    require_host(table, host)
    if person not in table.people or person == host.id:
        raise Refusal("not_allowed", "There is no such guest at this table.")
    return records.Left(person, host.id, barred=may_bar(table, table.people[person].device, person))


def may_bar(table: Table, device: Device | None, leaving: PersonId | None = None) -> bool:
    """Not a device that is shared with someone who stays."""
    staying = (person for person in table.people.values() if person.id != leaving)
    return device is not None and all(person.device != device for person in staying)


def readmit(table: Table, host: Person, bar: str) -> records.Readmitted | None:
    require_host(table, host)
    return records.Readmitted(bar) if bar in table.bars else None


def rename(table: Table, sender: Person, person: PersonId, name: str) -> records.Renamed | None:
    if person != sender.id:
        require_host(table, sender)
    if person not in table.people:
        raise Refusal("not_allowed", "There is no such player at this table.")
    if not tidy(name):
        raise Refusal("bad_message", "name: may not be blank")
    name = distinct(tidy(name), (one.name for one in table.people.values() if one.id != person))
    return records.Renamed(person, name) if name != table.people[person].name else None


def lock(table: Table, presence: Presence, host: Person, value: bool) -> records.Locked | None:
    require_host(table, host)
    if value == table.locked:
        return None
    watchers = {watcher.device for watcher in presence.watchers if watcher.device and value}
    return records.Locked(value, sorted(watchers))


def take_over(
    table: Table, guest: Person, from_when: float | None, now: float
) -> records.HostPassed | None:
    if guest.id == table.host:
        return None
    if from_when is None or now < from_when:
        raise Refusal(
            "not_allowed", "Only a lobby whose host has long been away can be taken over."
        )
    return records.HostPassed(guest.id)


def lobby_lost_at(table: Table, presence: Presence, wait: float) -> float | None:
    """From when a guest may take over."""
    if table.phase != "lobby" or table.host is None or table.host not in presence.away_since:
        return None
    return presence.away_since[table.host] + wait


def heirs_of_host(table: Table) -> list[PersonId]:
    """Round the table from the host's seat. The latecomers only if nobody else is left."""
    start = table.seat_of(table.host) or 0
    in_turn = table.seating[start:] + table.seating[:start]
    dealt_in = [*in_turn, table.organiser and table.organiser.id]
    return [person for person in dealt_in if person and person != table.host] or [
        person.id for person in table.latecomers if person.id != table.host
    ]


def seating_for(table: Table, presence: Presence, seats: int) -> Seating:
    """Everyone keeps their seat if it still exists; the rest take the first free ones."""
    seating = (table.seating + [None] * seats)[:seats]
    for person in table.sitters:
        if person.id not in seating and (
            person.seat is not None or person.id in presence.connected
        ):
            seating[seating.index(None)] = person.id
    return seating


def require_host(table: Table, person: Person) -> None:
    if person.id != table.host:
        raise Refusal("not_allowed", "Only the host can do that.")


def require_welcome(table: Table, device: Device | None) -> None:
    """For anyone without a token."""
    if table.is_barred(device):
        raise Refusal("removed", "The host has removed you from this table.", "barred")
    if table.locked and device not in table.watchers_at_lock:
        raise Refusal("locked", "The host has locked this table.")


def require_open(table: Table, device: Device | None) -> None:
    if table.mode == "solo":
        raise Refusal("solo_table", "This table is one person's game against computers.")
    require_welcome(table, device)
    if table.locked:
        raise Refusal("locked", "The host has locked this table.")


def require_known(table: Table, token_hash: str) -> None:
    if not table.knows(token_hash):
        why = table.farewells.get(token_hash)
        raise Refusal("bad_token", "That token has no seat at this table.", why)
