"""The viewers of a room: who has come, who has been greeted, and who is no longer welcome."""

from abc import ABC, abstractmethod

from gofish.rooms.effects import Dismiss, Effect, Renew, Reply, Viewer
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal

_SOCKETS_PER_TOKEN = 16


class Audience(ABC):
    def __init__(self) -> None:
        self.effects: list[Effect] = []
        """What the room and its parts want done, in order."""
        self.viewers: list[Viewer] = []
        self.newcomers: list[Viewer] = []
        """They count as present, but hear nothing before they are greeted."""
        self.is_stalled = False
        self._elsewhere: list[Attendee] = []

    def require_room_for(self, token_hash: str, most: int = _SOCKETS_PER_TOKEN) -> None:
        if sum(viewer.attendee.token_hash == token_hash for viewer in self.viewers) >= most:
            raise Refusal("rate_limited", "This seat is open in too many tabs. Close one.")

    def add(self, viewer: Viewer, now: float) -> None:
        if viewer.attendee.token_hash:
            self.effects.append(Renew())
        self.viewers.append(viewer)
        self.newcomers.append(viewer)
        self.review(now)

    def drop(self, viewer: Viewer, now: float) -> None:
        self._forget(viewer)
        self.review(now)

    def see_elsewhere(self, attendees: list[Attendee], now: float) -> None:
        """Those who are connected through other processes."""
        self._elsewhere = attendees
        self.review(now)

    def greet_newcomers(self, now: float) -> None:
        newcomers, self.newcomers = self.newcomers, []
        self._greet(newcomers, now)
        self.effects += map(Reply, newcomers)

    def dismiss(self, refusal: Refusal) -> None:
        """Those who were already in are told why only if it is no use to come back."""
        is_final = refusal.code == "no_such_table"
        for viewer in list(self.viewers):
            self._remove(viewer, refusal if is_final or viewer in self.newcomers else None)

    @abstractmethod
    def review(self, now: float) -> None:
        """Tell of any change in who is here."""

    @abstractmethod
    def tell(self, now: float) -> None:
        """Bring everyone who has been greeted up to date."""

    @abstractmethod
    def _greet(self, viewers: list[Viewer], now: float) -> None: ...

    @abstractmethod
    def _why_unwelcome(self, attendee: Attendee) -> Refusal | None: ...

    def _attendees(self) -> list[Attendee]:
        """Everyone who is connected, once the sockets whose token was revoked are dismissed."""
        for viewer in list(self.viewers):
            if refusal := self._why_unwelcome(viewer.attendee):
                self._remove(viewer, refusal)
        elsewhere = [one for one in self._elsewhere if not self._why_unwelcome(one)]
        return [viewer.attendee for viewer in self.viewers] + elsewhere

    def _remove(self, viewer: Viewer, refusal: Refusal | None) -> None:
        self._forget(viewer)
        self.effects.append(Dismiss(viewer, refusal))

    def _forget(self, viewer: Viewer) -> None:
        for group in (self.viewers, self.newcomers):
            if viewer in group:
                group.remove(viewer)
