"""Decisions that take a person's place to another device: a claim, or a pass."""

from gofish.table import records
from gofish.table.presence import Presence
from gofish.table.refusal import Refusal
from gofish.table.seating import Arrival, require_host, require_open
from gofish.table.snapshot import Person
from gofish.table.state import Table


def claim(
    table: Table, presence: Presence, seat: int, arrival: Arrival, even_if_connected: bool = False
) -> records.Claimed | None:
    if table.knows(arrival.token_hash):
        return None
    require_open(table, arrival.device)
    owner = table.seating[seat] if 0 <= seat < len(table.seating) else None
    if owner is None or (owner in presence.connected and not even_if_connected):
        raise Refusal("seat_in_use", "Only the seat of a disconnected player can be claimed.")
    token_hash, device = arrival
    return records.Claimed(f"c{table.seq}", owner, token_hash, device, even_if_connected)


def answer_claim(table: Table, sender: Person, claim: str, approve: bool) -> records.ClaimAnswered:
    """By the host, or by the seat's owner on their old device."""
    owner = next((owner for owner, one in table.claims.items() if one.id == claim), None)
    if owner != sender.id:
        require_host(table, sender)
    if owner is None:
        raise Refusal("not_allowed", "That claim is no longer open.")
    return records.ClaimAnswered(owner, approve)


def move(table: Table, old_token_hash: str | None, arrival: Arrival) -> records.Moved | None:
    """A pass stands for the old token, which this revokes, so it works only once."""
    if table.knows(arrival.token_hash):
        return None
    person = table.person_with(old_token_hash)
    if person is None:
        raise Refusal("bad_token", "That link has been used, or is too old. Ask for a new one.")
    return records.Moved(person.id, arrival.token_hash, arrival.device)
