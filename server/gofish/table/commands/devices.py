"""The commands that take a person's place to another device: by a claim, or by a pass."""

from typing import Literal

from gofish.table import records
from gofish.table.commands.base import Change, Situation
from gofish.table.records import PersonId
from gofish.table.refusal import Refusal
from gofish.table.state import Table


class ClaimSeat(Change):
    token_hash: str
    seat: int
    even_if_connected: bool = False

    def decide(self, at: Situation) -> records.Claimed | None:
        table, device = at.table, at.sender.device
        if table.knows(self.token_hash):
            return None
        table.require_open(device)
        owner = table.seating[self.seat] if 0 <= self.seat < len(table.seating) else None
        if owner is None or (owner in at.presence.connected and not self.even_if_connected):
            raise Refusal("seat_in_use", "Only the seat of a disconnected player can be claimed.")
        return records.Claimed(
            f"c{table.seq}", owner, self.token_hash, device, self.even_if_connected
        )


class AnswerClaim(Change):
    type: Literal["answer_claim"]
    id: str
    approve: bool

    def subject(self, table: Table) -> PersonId | None:
        return next((owner for owner, claim in table.claims.items() if claim.id == self.id), None)

    def decide(self, at: Situation) -> records.ClaimAnswered:
        if not (owner := self.subject(at.table)):
            raise Refusal("not_allowed", "That claim is no longer open.")
        return records.ClaimAnswered(owner, self.approve)


class UsePass(Change):
    """A pass stands for the old token, which this revokes, so it works only once."""

    token_hash: str
    old_token_hash: str | None

    def decide(self, at: Situation) -> records.Moved | None:
        if at.table.knows(self.token_hash):
            return None
        person = at.table.owners.get(self.old_token_hash)
        if person is None:
            raise Refusal("bad_token", "That link has been used, or is too old. Ask for a new one.")
        return records.Moved(person.id, self.token_hash, at.sender.device)
