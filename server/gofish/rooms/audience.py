"""The viewers of one table, and what each of them is to be told."""

from collections.abc import Sequence

from gofish.engine.events import Fact
from gofish.protocol import views
from gofish.protocol.outbound import PublicView
from gofish.rooms.effects import Dismiss, Effect, Reply, Send, Viewer
from gofish.table import records
from gofish.table.policy import Policy
from gofish.table.presence import Attendee, Presence
from gofish.table.refusal import Refusal
from gofish.table.signals import Said, Signal
from gofish.table.state import Table


class Audience:
    """It adds what it wants done to `effects`."""

    def __init__(self, table: Table, policy: Policy, effects: list[Effect], now: float) -> None:
        self.viewers: list[Viewer] = []
        self.newcomers: list[Viewer] = []
        """They count as present, but hear nothing before they are greeted."""
        self.presence = Presence()
        self.is_stalled = False
        self._table = table
        self._policy = policy
        self._effects = effects
        self._elsewhere: list[Attendee] = []
        self._greeted: dict[Viewer, views.Identity] = {}
        self._options = views.options_of(table, with_words=False)
        self._recount(now)

    def add(self, viewer: Viewer, now: float) -> None:
        self.presence.expect(self._table, viewer.attendee)
        self.viewers.append(viewer)
        self.newcomers.append(viewer)
        self.review(now)

    def drop(self, viewer: Viewer, now: float) -> None:
        self._forget(viewer)
        self.review(now)

    def see_elsewhere(self, attendees: list[Attendee], now: float) -> None:
        """Those who are connected to this table through other processes."""
        self._elsewhere = attendees
        self.review(now)

    def review(self, now: float) -> None:
        """Tell everyone if who is here has changed."""
        before = self._attendance()
        self._recount(now)
        if self._attendance() != before:
            self.tell(now)

    def greet_newcomers(self, now: float) -> None:
        newcomers, self.newcomers = self.newcomers, []
        self._greet(newcomers, now)
        self._effects += map(Reply, newcomers)

    def announce(self, record: records.Record, facts: list[Fact], now: float) -> None:
        """Tell everyone of a record that has just been stored and folded in."""
        if isinstance(record, records.Asked):
            self.tell(now, facts)
            return
        self._recount(now)
        self._options = views.options_of(self._table, with_words=False)
        # Seated in mid-game, by a claim: it needs the game so far as that seat saw it.
        reseated = []
        for viewer, before in list(self._greeted.items()):
            self._greeted[viewer] = views.identity_of(self._table, viewer.attendee)
            if self._greeted[viewer].seat != before.seat and not facts:
                reseated.append(viewer)
                del self._greeted[viewer]
        listed, dealt = isinstance(record, records.Configured), isinstance(record, records.Dealt)
        view = views.add_words(self._view(now), self._table, listed=listed, dealt=dealt)
        self._effects.append(Send(views.states(self._table, view, self._greeted, facts)))
        if reseated:
            self._greet(reseated, now)

    def obey(self, signal: Signal, now: float) -> None:
        if signal["type"] == "say":
            self.tell(now, event=signal)
        elif signal["type"] == "knock":
            table = self._table
            hosts = {viewer: who for viewer, who in self._greeted.items() if who.id == table.host}
            self._effects.append(Send(views.states(table, self._view(now), hosts, event=signal)))
        else:
            self._remove([one for one in self.viewers if one.attendee.id == signal["id"]])
            self.review(now)

    def dismiss(self, refusal: Refusal) -> None:
        """Only those who were still on their way in are told why."""
        self._effects += (Dismiss(viewer, refusal) for viewer in self.newcomers)
        self._effects += map(Dismiss, self._greeted)
        self.viewers, self.newcomers, self._greeted = [], [], {}

    def tell(self, now: float, facts: Sequence[Fact] = (), event: Said | None = None) -> None:
        view = self._view(now)
        self._effects.append(Send(views.states(self._table, view, self._greeted, facts, event)))

    def _greet(self, viewers: list[Viewer], now: float) -> None:
        table, facts = self._table, self._table.game.facts if self._table.game else []
        identities = {viewer: views.identity_of(table, viewer.attendee) for viewer in viewers}
        self._greeted |= identities
        view = views.add_words(self._view(now), table, listed=True, dealt=True)
        self._effects.append(Send(views.states(table, view, identities, facts, snapshot=True)))

    def _view(self, now: float) -> PublicView:
        view = views.public_view(self._table, self._options, self.presence, self._policy, now)
        if self.is_stalled:
            view["stalled"] = True
        return view

    def _recount(self, now: float) -> None:
        """Bring presence up to date, without the sockets whose token was revoked."""
        self._remove([viewer for viewer in self.viewers if not self._is_welcome(viewer.attendee)])
        here = [viewer.attendee for viewer in self.viewers]
        self.presence.update(self._table, [*here, *filter(self._is_welcome, self._elsewhere)], now)

    def _attendance(self) -> tuple[set[str], set[str]]:
        return self.presence.connected, {watcher.id for watcher in self.presence.watchers}

    def _is_welcome(self, attendee: Attendee) -> bool:
        if attendee.token_hash:
            return self._table.knows(attendee.token_hash)
        return not self._table.is_barred(attendee.device)

    def _remove(self, viewers: list[Viewer]) -> None:
        for viewer in viewers:
            self._forget(viewer)
            table, attendee = self._table, viewer.attendee
            why = table.farewells.get(attendee.token_hash or "")
            if not attendee.token_hash and table.is_barred(attendee.device):
                why = "barred"
            refusal = Refusal("removed", "You are no longer at this table.", why)
            self._effects.append(Dismiss(viewer, refusal))

    def _forget(self, viewer: Viewer) -> None:
        for group in (self.viewers, self.newcomers):
            if viewer in group:
                group.remove(viewer)
        self._greeted.pop(viewer, None)
