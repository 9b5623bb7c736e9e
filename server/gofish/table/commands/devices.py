"""The commands that take a person's place to another device: by a claim, or by a pass."""

from typing import Literal

from gofish.table import records
from gofish.table.commands.base import Change, Situation
from gofish.table.records import PersonId
from gofish.table.refusal import Refusal
from gofish.table.snapshot import Person
from gofish.table.state import Table


class ClaimPlace(Change):
    """For the person with this id, or else for whoever has this seat."""

    token_hash: str
    seat: int | None = None
    id: str | None = None
    even_if_connected: bool = False

    def decide(self, at: Situation) -> records.Claimed | None:
        table, device = at.table, at.sender.device
        if table.has_admitted(self.token_hash):
            return None
        table.require_open(device)
        owner = next((p.id for p in table.sitters if self._is_for(p)), None)
        if owner is None or (owner in at.presence.connected and not self.even_if_connected):
            raise Refusal("seat_in_use", "Only the seat of a disconnected player can be claimed.")
        return records.Claimed(
            f"c{table.seq}", owner, self.token_hash, device, self.even_if_connected
        )

    def _is_for(self, person: Person) -> bool:
        if self.id is not None:
            return person.id == self.id
        return self.seat is not None and person.seat == self.seat


class AnswerClaim(Change):
    type: Literal["answer_claim"]
    id: str
    approve: bool

    def subject(self, table: Table) -> PersonId | None:
        return table.claimed_by(self.id)

    def decide(self, at: Situation) -> records.ClaimAnswered | records.ClaimSeconded | None:
        if not (owner := at.table.claimed_by(self.id)):
            raise Refusal("not_allowed", "That claim is no longer open.")
        if not self.approve or owner == at.person.id:
            return records.ClaimAnswered(owner, self.approve)
        # A host could otherwise claim a neighbour's seat from a second browser, and see the hand.
        if at.table.claims[owner].is_seconded:
            return None
        if owner in at.presence.connected:
            return records.ClaimSeconded(owner)
        return records.ClaimAnswered(owner, approved=True)


class UsePass(Change):
    """A pass stands for the old token, which this revokes, so it works only once."""

    token_hash: str
    old_token_hash: str | None

    def decide(self, at: Situation) -> records.Moved | None:
        if at.table.has_admitted(self.token_hash):
            return None
        person = at.table.owners.get(self.old_token_hash)
        if person is None:
            raise Refusal("bad_token", "That link has been used, or is too old. Ask for a new one.")
        return records.Moved(person.id, self.token_hash, at.sender.device)
