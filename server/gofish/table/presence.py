"""Who is connected to a table. An input, like the time: it is never stored."""

from dataclasses import dataclass

from gofish.table.records import Device, PersonId
from gofish.table.state import Table


@dataclass(slots=True)
class Attendee:
    """Whoever sends a command: a socket, or an HTTP request."""

    id: str = ""
    token_hash: str | None = None
    name: str = ""
    """What a watcher called themselves."""
    visible: bool = True
    device: Device | None = None


class Presence:
    def __init__(self) -> None:
        self.connected: set[PersonId] = set()
        self.watchers: list[Attendee] = []
        self.away_since: dict[PersonId, float] = {}
        self.lapsed_votes: set[PersonId] = set()
        """Of those who voted, went away and have come back."""
        self.attended_since: float | None = None
        """Since when the table's timers have had someone to run for; None while it waits."""

    def update(self, table: Table, attendees: list[Attendee], now: float) -> None:
        present = [(table.owners.get(one.token_hash), one) for one in attendees]
        self.connected = {person.id for person, _ in present if person}
        self.watchers = [one for one in attendees if one.token_hash is None]
        self.away_since = {
            person: self.away_since.get(person, now)
            for person in table.people
            if person not in self.connected
        }
        self.lapsed_votes &= table.votes
        # Among friends, one hidden page pauses nobody else.
        attending = (person for person, one in present if one.visible or table.mode == "friends")
        if not any(person and person.id in table.members for person in attending):
            self.attended_since = None
        elif self.attended_since is None:
            self.attended_since = now

    def expect(self, table: Table, attendee: Attendee) -> None:
        """Call before `update` first counts a socket."""
        person = table.owners.get(attendee.token_hash)
        if person and person.id in table.votes and person.id not in self.connected:
            self.lapsed_votes.add(person.id)

    def restart_waits(self, now: float) -> None:
        if self.attended_since is not None:
            self.attended_since = now
