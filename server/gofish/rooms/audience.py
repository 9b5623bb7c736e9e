"""The viewers of one table, and what each of them is to be told."""

from collections.abc import Sequence

from gofish.engine.events import Fact
from gofish.protocol import views
from gofish.protocol.outbound import PublicView, Said
from gofish.rooms.effects import Dismiss, Effect, Reply, Send, Signal, Viewer
from gofish.table import records
from gofish.table.presence import Attendee, Presence
from gofish.table.refusal import Refusal
from gofish.table.state import Table
from gofish.table.timers import Waits


class Audience:
    def __init__(self, table: Table, waits: Waits, now: float) -> None:
        self.viewers: list[Viewer] = []
        self.newcomers: list[Viewer] = []
        """They count as present, but hear nothing before they are greeted."""
        self.presence = Presence()
        self._table = table
        self._waits = waits
        self._elsewhere: list[Attendee] = []
        self._greeted: dict[Viewer, views.Vantage] = {}
        self._options = views.encoded_options(table)
        self.is_stalled = False
        self._recount(now)

    def add(self, viewer: Viewer, now: float) -> list[Effect]:
        self.presence.expect(self._table, viewer.attendee)
        self.viewers.append(viewer)
        self.newcomers.append(viewer)
        return self.review(now)

    def drop(self, viewer: Viewer, now: float) -> list[Effect]:
        self._forget(viewer)
        return self.review(now)

    def see_elsewhere(self, attendees: list[Attendee], now: float) -> list[Effect]:
        """Those who are connected to this table through other processes."""
        self._elsewhere = attendees
        return self.review(now)

    def review(self, now: float) -> list[Effect]:
        """Tell everyone if who is here has changed."""
        before = self._attendance()
        effects = self._recount(now)
        return effects if self._attendance() == before else [*effects, self.tell(now)]

    def greet_newcomers(self, now: float) -> list[Effect]:
        newcomers, self.newcomers = self.newcomers, []
        return [self._greet(newcomers, now), *map(Reply, newcomers)]

    def announce(self, record: records.Record, facts: list[Fact], now: float) -> list[Effect]:
        """Tell everyone of a record that has just been stored and folded in."""
        if type(record) is records.Asked:
            return [self.tell(now, facts)]
        effects = self._recount(now)
        self._options = views.encoded_options(self._table)
        # Seated in mid-game, by a claim: it needs the game so far as that seat saw it.
        reseated = []
        for viewer, (seat_before, _) in list(self._greeted.items()):
            self._greeted[viewer] = seat, _ = views.vantage_of(self._table, viewer.attendee)
            if seat != seat_before and not facts:
                reseated.append(viewer)
                del self._greeted[viewer]
        listed, dealt = type(record) is records.Configured, type(record) is records.Dealt
        view = views.add_words(self._view(now), self._table, listed=listed, dealt=dealt)
        effects.append(Send(views.states(self._table, view, self._greeted, facts)))
        return [*effects, self._greet(reseated, now)] if reseated else effects

    def obey(self, signal: Signal, now: float) -> list[Effect]:
        if signal["type"] == "say":
            return [self.tell(now, said=signal)]
        unwanted = [viewer for viewer in self.viewers if viewer.attendee.id == signal["id"]]
        return [*map(self._remove, unwanted), *self.review(now)]

    def show_stalled(self, is_stalled: bool, now: float) -> list[Effect]:
        if is_stalled == self.is_stalled:
            return []
        self.is_stalled = is_stalled
        return [self.tell(now)]

    def dismiss(self, refusal: Refusal) -> list[Effect]:
        """Only those who were still on their way in are told why."""
        effects: list[Effect] = [Dismiss(viewer, refusal) for viewer in self.newcomers]
        effects += map(Dismiss, self._greeted)
        self.viewers, self.newcomers, self._greeted = [], [], {}
        return effects

    def tell(self, now: float, facts: Sequence[Fact] = (), said: Said | None = None) -> Send:
        return Send(views.states(self._table, self._view(now), self._greeted, facts, said))

    def _greet(self, viewers: list[Viewer], now: float) -> Send:
        table, facts = self._table, self._table.game.facts if self._table.game else []
        vantages = {viewer: views.vantage_of(table, viewer.attendee) for viewer in viewers}
        self._greeted |= vantages
        view = views.add_words(self._view(now), table, listed=True, dealt=True)
        return Send(views.states(table, view, vantages, facts, snapshot=True))

    def _view(self, now: float) -> PublicView:
        view = views.public_view(self._table, self._options, self.presence, self._waits, now)
        if self.is_stalled:
            view["stalled"] = True
        return view

    def _recount(self, now: float) -> list[Effect]:
        """Bring presence up to date, without the sockets whose token was revoked."""
        revoked = [viewer for viewer in self.viewers if not self._is_welcome(viewer.attendee)]
        effects: list[Effect] = [*map(self._remove, revoked)]
        attendees = [viewer.attendee for viewer in self.viewers] + [
            *filter(self._is_welcome, self._elsewhere)
        ]
        self.presence.update(self._table, attendees, now)
        return effects

    def _attendance(self) -> tuple[set[str], set[str]]:
        return self.presence.connected, {watcher.id for watcher in self.presence.watchers}

    def _is_welcome(self, attendee: Attendee) -> bool:
        if attendee.token_hash:
            return self._table.knows(attendee.token_hash)
        return not self._table.is_barred(attendee.device)

    def _remove(self, viewer: Viewer) -> Dismiss:
        self._forget(viewer)
        table, attendee = self._table, viewer.attendee
        why = table.farewells.get(attendee.token_hash or "")
        if not attendee.token_hash and table.is_barred(attendee.device):
            why = "barred"
        return Dismiss(viewer, Refusal("removed", "You are no longer at this table.", why))

    def _forget(self, viewer: Viewer) -> None:
        for group in (self.viewers, self.newcomers):
            if viewer in group:
                group.remove(viewer)
        self._greeted.pop(viewer, None)
