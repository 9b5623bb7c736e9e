"""What each viewer of a table is to be told."""

from collections.abc import Sequence

from gofish.engine.events import Fact
from gofish.protocol import views
from gofish.rooms.audience import Audience
from gofish.rooms.effects import Send, Viewer
from gofish.table import records
from gofish.table.policy import Policy
from gofish.table.presence import Attendee, Presence
from gofish.table.refusal import Refusal, RevokeReason
from gofish.table.signals import Knocked, Said, Signal
from gofish.table.state import Table


def _removed(why: RevokeReason | None = None) -> Refusal:
    return Refusal("removed", "You are no longer at this table.", why)


class TableAudience(Audience):
    def __init__(self, table: Table, policy: Policy, now: float) -> None:
        super().__init__()
        self.presence = Presence()
        self._table = table
        self._policy = policy
        self._greeted: dict[Viewer, views.Identity] = {}
        self._table_json = views.table_json(table)
        self._recount(now)

    def add(self, viewer: Viewer, now: float) -> None:
        self.presence.expect(self._table, viewer.attendee)
        super().add(viewer, now)

    def review(self, now: float) -> None:
        before = self._attendance()
        self._recount(now)
        if self._attendance() != before:
            self.tell(now)

    def announce(self, record: records.Record, facts: list[Fact], now: float) -> None:
        """Tell everyone of a record that has just been stored and folded in."""
        if isinstance(record, records.Asked) and self._table.phase == "playing":
            self._send(self._greeted, now, facts)
            return
        self._recount(now)
        self._table_json = views.table_json(self._table)
        # Seated in mid-game, by a claim: it needs the game so far as that seat saw it.
        reseated = []
        for viewer, before in list(self._greeted.items()):
            self._greeted[viewer] = views.identity_of(self._table, viewer.attendee)
            if self._greeted[viewer].seat != before.seat and not facts:
                reseated.append(viewer)
                del self._greeted[viewer]
        listed, dealt = isinstance(record, records.Configured), isinstance(record, records.Dealt)
        self._send(self._greeted, now, facts, listed=listed, dealt=dealt)
        if reseated:
            self._greet(reseated, now)

    def obey(self, signal: Signal, now: float) -> None:
        if signal["type"] == "say":
            self._send(self._greeted, now, event=signal)
        elif signal["type"] == "knock":
            table = self._table
            hosts = {viewer: who for viewer, who in self._greeted.items() if who.id == table.host}
            self._send(hosts, now, event=signal)
        else:
            for viewer in [one for one in self.viewers if one.attendee.id == signal["id"]]:
                self._remove(viewer, _removed())
            self.review(now)

    def tell(self, now: float) -> None:
        self._send(self._greeted, now)

    def _greet(self, viewers: list[Viewer], now: float) -> None:
        table, facts = self._table, self._table.game.facts if self._table.game else []
        identities = {viewer: views.identity_of(table, viewer.attendee) for viewer in viewers}
        self._greeted |= identities
        self._send(identities, now, facts, listed=True, dealt=True, snapshot=True)

    def _send(
        self,
        viewers: dict[Viewer, views.Identity],
        now: float,
        facts: Sequence[Fact] = (),
        event: Said | Knocked | None = None,
        *,
        listed: bool = False,
        dealt: bool = False,
        snapshot: bool = False,
    ) -> None:
        table, table_json = self._table, self._table_json
        if listed or dealt:
            table_json = views.table_json(table, listed=listed, dealt=dealt)
        play = views.play_view(table, self._seats, self.presence, self._policy, now)
        if self.is_stalled:
            play["stalled"] = True
        messages = views.states(table, table_json, play, viewers, facts, event, snapshot=snapshot)
        self.effects.append(Send(messages))

    def _recount(self, now: float) -> None:
        self.presence.update(self._table, self._attendees(), now)
        self._seats = views.seat_views(self._table, self.presence)

    def _attendance(self) -> tuple[set[str], set[str]]:
        return self.presence.connected, {watcher.id for watcher in self.presence.watchers}

    def _why_unwelcome(self, attendee: Attendee) -> Refusal | None:
        table, token_hash = self._table, attendee.token_hash
        if token_hash:
            return None if table.knows(token_hash) else _removed(table.farewells.get(token_hash))
        return _removed("barred") if table.is_barred(attendee.device) else None

    def _forget(self, viewer: Viewer) -> None:
        super()._forget(viewer)
        self._greeted.pop(viewer, None)
