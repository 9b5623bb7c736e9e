"""The commands that change who is at a table."""

from typing import Literal

from gofish.table import names, records
from gofish.table.commands.base import Change, Situation
from gofish.table.names import Face
from gofish.table.options import Mode, Options
from gofish.table.records import Device, PersonId
from gofish.table.refusal import Refusal
from gofish.table.roster import OPENER
from gofish.table.signals import WatcherRemoved
from gofish.table.state import Table
from gofish.table.timers import lobby_lost_at

MOST_BANS = 1000


def open_table(
    mode: Mode,
    options: Options,
    token_hash: str,
    *,
    name: str = "",
    face: Face | None = None,
    device: Device | None = None,
    sits: bool = True,
) -> records.Opened:
    options.check()
    if mode == "solo" and not sits:
        raise Refusal("bad_message", "sit: only the host of a friends table can do without a seat")
    host = records.Joined(
        person=OPENER,
        name=name or ("You" if mode == "solo" else "Player 1" if sits else "Host"),
        face=face or names.free_face([]),
        token_hash=token_hash,
        seat=0 if sits else None,
        device=device if mode == "friends" else None,
        sits=sits,
    )
    return records.Opened(records.FORMAT, mode, options, host)


class Join(Change):
    token_hash: str
    name: str = ""
    face: Face | None = None

    def decide(self, at: Situation) -> records.Joined | None:
        table, people, device = at.table, at.table.sitters, at.sender.device
        name = names.checked(self.name, at.policy.max_name_length)
        if table.has_admitted(self.token_hash):
            return None
        table.require_open(device)
        if len(people) >= table.options.seats:
            raise Refusal("table_full", "Every seat at this table is taken.")
        return records.Joined(
            person=f"p{table.seq}",
            name=names.distinct(name or f"Player {len(people) + 1}", (p.name for p in people)),
            face=self.face or names.free_face(person.face for person in people),
            token_hash=self.token_hash,
            # A latecomer waits for the next deal, so they never see a computer's hand.
            seat=table.seating.index(None) if table.phase == "lobby" else None,
            device=device,
            tally_of=_former_self(table, name, device),
        )


def _former_self(table: Table, name: str, device: Device | None) -> PersonId | None:
    """By the device; on one that is shared, by the name too."""
    former = [person for person in table.gone.values() if person.device == device]
    if len(former) > 1 or any(person.device == device for person in table.people.values()):
        former = [person for person in former if names.looks_like(person.name, name)]
    return former[-1].id if former else None


class Leave(Change):
    type: Literal["leave"]

    def decide(self, at: Situation) -> records.Left | records.ClaimEnded:
        for owner, claim in at.table.claims.items():
            if claim.token_hash == at.sender.token_hash:
                return records.ClaimEnded(owner)
        if at.person.id != at.table.host:
            return records.Left(at.person.id, at.table.host)
        heirs = at.table.heirs_of_host()
        present = [heir for heir in heirs if heir in at.presence.connected]
        return records.Left(at.person.id, next(iter(present or heirs), None))


class Remove(Change):
    type: Literal["remove"]
    id: str

    def decide(self, at: Situation) -> records.Record | WatcherRemoved:
        table = at.table
        for watcher in at.presence.watchers:
            if watcher.id == self.id and watcher.device and _bans(at, watcher.device):
                return records.Barred(watcher.device, watcher.name)
            if watcher.id == self.id:
                return {"type": "remove", "id": self.id}
        if owner := table.claimed_by(self.id):
            return records.ClaimEnded(owner, _bans(at, table.claims[owner].device))
        if self.id not in table.people or self.id == at.person.id:
            raise Refusal("not_allowed", "There is no such guest at this table.")
        return records.Left(self.id, table.host, _bans(at, table.people[self.id].device))


def _bans(at: Situation, device: Device | None) -> bool:
    """Any device but the host's own. Others who share it keep their seats, by their tokens."""
    if device is None or device == at.person.device:
        return False
    if len(at.table.bars) >= MOST_BANS:
        message = f"This table keeps out {MOST_BANS} devices already. Lock it, and let one back in."
        raise Refusal("not_allowed", message)
    return True


class Readmit(Change):
    type: Literal["readmit"]
    id: str

    def decide(self, at: Situation) -> records.Readmitted | None:
        return records.Readmitted(self.id) if self.id in at.table.bars else None


class Rename(Change):
    type: Literal["rename"]
    id: str
    name: str

    def subject(self, table: Table) -> PersonId:
        return self.id

    def decide(self, at: Situation) -> records.Renamed | None:
        people = at.table.people
        if self.id not in people:
            raise Refusal("not_allowed", "There is no such player at this table.")
        if not (name := names.checked(self.name, at.policy.max_name_length)):
            raise Refusal("bad_message", "name: may not be blank")
        name = names.distinct(name, (one.name for one in people.values() if one.id != self.id))
        return records.Renamed(self.id, name) if name != people[self.id].name else None


class Lock(Change):
    type: Literal["lock"]
    value: bool

    def decide(self, at: Situation) -> records.Locked | None:
        if self.value == at.table.locked:
            return None
        watchers = {one.device for one in at.presence.watchers if one.device and self.value}
        return records.Locked(self.value, sorted(watchers))


class TakeOver(Change):
    type: Literal["take_over"]

    def decide(self, at: Situation) -> records.HostPassed | None:
        if at.person.id == at.table.host:
            return None
        lost_at = lobby_lost_at(at.table, at.presence, at.policy)
        if lost_at is None or at.now < lost_at:
            raise Refusal(
                "not_allowed", "Only a lobby whose host has long been away can be taken over."
            )
        return records.HostPassed(at.person.id)
