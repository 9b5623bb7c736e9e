"""Who is at a table, and how the records about people change that."""

from typing import TypeVar, assert_never

from gofish.engine.cards import RANKS
from gofish.table import records
from gofish.table.names import COMPUTERS, COMPUTERS_BY_SEAT, distinct
from gofish.table.records import PersonId
from gofish.table.refusal import Refusal, RevokeReason
from gofish.table.snapshot import Ban, Claim, Person, Player, Snapshot

PeopleChange = (
    records.Joined
    | records.Left
    | records.Barred
    | records.Readmitted
    | records.Renamed
    | records.Moved
    | records.Locked
    | records.HandsOn
    | records.Voted
    | records.VoteLapsed
    | records.Covered
    | records.HostPassed
    | records.Claimed
    | records.ClaimAnswered
    | records.ClaimSeconded
    | records.ClaimEnded
)
T = TypeVar("T")

OPENER = "p0"
"""The id of whoever opened the table."""

_MOST_REMEMBERED = 24


def _remember(latest: dict[str, T], key: str, value: T) -> None:
    latest[key] = value
    if len(latest) > _MOST_REMEMBERED:
        del latest[next(iter(latest))]


class Roster(Snapshot):
    """The part of a `Table` that needs neither the game nor the time."""

    def claim_with(self, token_hash: str | None) -> Claim | None:
        return next((c for c in self.claims.values() if c.token_hash == token_hash), None)

    def claimed_by(self, claim: str) -> PersonId | None:
        """Whose place the claim with this id is for."""
        return next((owner for owner, one in self.claims.items() if one.id == claim), None)

    def knows(self, token_hash: str) -> bool:
        return token_hash in self.owners or bool(self.claim_with(token_hash))

    def has_admitted(self, token_hash: str) -> bool:
        """For a request that may be a repeat. A token that was revoked must stay so."""
        if why := self.farewells.get(token_hash):
            raise Refusal("bad_token", "That request's ticket has since been given up.", why)
        return self.knows(token_hash)

    def is_barred(self, device: records.Device | None) -> bool:
        return any(bar.device == device for bar in self.bars.values())

    def seat_of(self, person: PersonId | None) -> int | None:
        return self.people[person].seat if person else None

    def person_in(self, seat: int) -> Person | None:
        person = self.seating[seat]
        return self.people[person] if person else None

    def heirs_of_host(self) -> list[PersonId]:
        """Round the table from the host's seat. The latecomers only if nobody else is left."""
        start = self.seat_of(self.host) or 0
        in_turn = self.seating[start:] + self.seating[:start]
        dealt_in = [*in_turn, self.organiser and self.organiser.id]
        return [person for person in dealt_in if person and person != self.host] or [
            person.id for person in self.latecomers if person.id != self.host
        ]

    def require_friends(self) -> None:
        if self.mode == "solo":
            raise Refusal("solo_table", "This table is one person's game against computers.")

    def require_welcome(self, device: records.Device | None) -> None:
        """For someone who would watch."""
        if self.class_code:
            raise Refusal("locked", "This table belongs to a class, and is closed to anyone else.")
        if self.is_barred(device):
            raise Refusal("removed", "The host has removed you from this table.", "barred")
        if self.locked and device not in (*self.watchers_at_lock, *self.readmitted):
            raise Refusal("locked", "The host has locked this table.")

    def is_locked_to(self, device: records.Device | None) -> bool:
        """Whether the lock keeps this device from a seat."""
        return self.locked and device not in self.readmitted

    def require_open(self, device: records.Device | None) -> None:
        """For someone who would have a seat."""
        self.require_friends()
        self.require_welcome(device)
        if self.is_locked_to(device):
            raise Refusal("locked", "The host has locked this table.")

    def _change_people(self, record: PeopleChange) -> None:
        match record:
            case records.Joined():
                self._admit(record)
            case records.Left():
                self._dismiss(record)
            case records.Barred():
                self._ban(record.device, record.name)
            case records.Readmitted():
                device = self.bars[record.bar].device
                self.bars = {id: ban for id, ban in self.bars.items() if ban.device != device}
                if self.locked:
                    self.readmitted.append(device)
            case records.Renamed():
                self.people[record.person].name = record.name
            case records.Moved():
                self._end_claim(record.person, "refused")
                self._rekey(self.people[record.person], record, "moved")
            case records.Locked():
                self.locked, self.watchers_at_lock = record.value, record.watchers
                self.readmitted = []
            case records.HandsOn():
                self.people[record.person].hands_on = record.value
            case records.Voted():
                self.votes.add(record.person)
            case records.VoteLapsed():
                self.votes.discard(record.person)
            case records.Covered():
                self.people[record.person].covered = record.value
            case records.HostPassed():
                self.host = record.person
            case records.Claimed():
                self._claim(record)
            case records.ClaimAnswered() if record.approved:
                self._rekey(self.people[record.person], self.claims.pop(record.person), "claimed")
            case records.ClaimAnswered():
                self._end_claim(record.person, "refused")
            case records.ClaimSeconded():
                self.claims[record.person].is_seconded = True
            case records.ClaimEnded():
                if record.barred and (claimant := self.claims[record.person].device):
                    self._ban(claimant, "")
                self._end_claim(record.person, "barred" if record.barred else "left")
            case _:
                assert_never(record)

    def _derive(self) -> None:
        """Work out once what every ask's views would otherwise work out again."""
        self.owners: dict[str | None, Person] = {p.token_hash: p for p in self.people.values()}
        """The people, by the hashes of their tokens."""
        for person in self.people.values():
            person.seat = self.seating.index(person.id) if person.id in self.seating else None
        self.players = [self._player_in(seat) for seat in range(len(self.seating))]
        self.hands_on = [
            p.seat
            for p in self.people.values()
            if p.hands_on and not p.covered and p.seat is not None
        ]
        self.covered = [person.id for person in self.people.values() if person.covered]
        self.sitters = [person for person in self.people.values() if person.sits]
        self.latecomers = [person for person in self.sitters if person.seat is None]
        """Those who get a seat at the next deal, if they are there for it."""
        self.organiser = next((person for person in self.people.values() if not person.sits), None)
        """Whoever opened the table to host it without playing."""
        opener = self.people.get(OPENER) if self.options.little_ones else None
        self.lasting_host = self.organiser or opener
        """Has the role again whenever connected. A child who cannot read should not keep it."""
        self.has_stand_in = self.organiser is not None and self.organiser.id != self.host
        dealt_in = {
            person.id
            for person in self.people.values()
            if person.seat is not None or not person.sits
        }
        self.members = dealt_in or set(self.people)
        """Those whom the table plays for. A latecomer has no say while one of them is left."""

    def _player_in(self, seat: int) -> Player:
        if person := self.person_in(seat):
            return Player(person.id, person.name, person.face, "human")
        name = COMPUTERS_BY_SEAT[len(self.seating)][seat]
        taken = (person.name for person in self.people.values())
        return Player(
            name.lower(), distinct(name, taken), name.lower(), "computer" if self.dealt else "open"
        )

    def _admit(self, joined: records.Joined) -> None:
        person = Person(
            joined.person, joined.name, joined.face, joined.token_hash, joined.device, joined.sits
        )
        self.people[person.id] = person
        if joined.seat is not None:
            self.seating[joined.seat] = person.id
        self.host = self.host or person.id
        if joined.tally_of:
            del self.gone[joined.tally_of]
            for tally in (self.wins, self.books):
                tally[person.id] = tally.pop(joined.tally_of, 0)

    def _dismiss(self, left: records.Left) -> None:
        person = self.people.pop(left.person)
        self.seating = [None if one == person.id else one for one in self.seating]
        self._end_claim(person.id, "refused")
        self.votes.discard(person.id)
        self.host = left.host
        _remember(self.farewells, person.token_hash, "barred" if left.barred else "left")
        if person.device:
            _remember(self.gone, person.id, person)
        if person.device and left.barred:
            self._ban(person.device, person.name)
        kept = {*self.people, *self.gone, *(name.lower() for name in COMPUTERS)}
        self.wins = {who: count for who, count in self.wins.items() if who in kept}
        self.books = {who: count for who, count in self.books.items() if who in kept}

    def _ban(self, device: records.Device, name: str) -> None:
        self.bars[f"b{self.seq}"] = Ban(device, name)

    def _claim(self, claimed: records.Claimed) -> None:
        self._end_claim(claimed.person, "overtaken")
        picture = RANKS[self.claims_made % len(RANKS)]
        self.claims_made += 1
        self.claims[claimed.person] = Claim(
            claimed.claim, claimed.token_hash, claimed.device, claimed.even_if_connected, picture
        )

    def _end_claim(self, person: PersonId, why: RevokeReason) -> None:
        if claim := self.claims.pop(person, None):
            _remember(self.farewells, claim.token_hash, why)

    def _rekey(self, person: Person, new: Claim | records.Moved, why: RevokeReason) -> None:
        _remember(self.farewells, person.token_hash, why)
        person.token_hash, person.device = new.token_hash, new.device
