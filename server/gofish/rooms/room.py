"""One table in memory: an input and the time go in, and effects come out. It never waits."""

from functools import partial
from math import inf
from random import Random

import orjson

from gofish.config.settings import Settings
from gofish.net.token_bucket import TokenBucket
from gofish.protocol import inbound, views
from gofish.replay.finished import Finished
from gofish.rooms import commands
from gofish.rooms.audience import Audience
from gofish.rooms.effects import (
    Archive,
    Caller,
    Dismiss,
    Effect,
    Renew,
    Reply,
    Send,
    ShareAttendance,
    ShareSignal,
    Signal,
    Viewer,
)
from gofish.rooms.journal import Change, Journal
from gofish.rooms.writer import Decide, Failure, Writer
from gofish.table import play, records, seating
from gofish.table.autopilot import Autopilot
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from gofish.table.timers import AT_ONCE, Due, Waits, next_due

_PHRASE_BURST = 4


class Room:
    """After any input, `settle` starts whatever comes next, and returns all the effects.

    An input that is refused raises Refusal. One that finds the store at odds with memory raises
    Diverged or Unreadable, and the room is then of no more use.
    """

    def __init__(self, journal: Journal, settings: Settings, rng: Random, now: float) -> None:
        self.table = journal.table
        self._waits = Waits(settings.takeover_seconds, settings.lobby_takeover_seconds)
        self.audience = Audience(self.table, self._waits, now)
        self._journal = journal
        self._writer = Writer(journal)
        self._settings = settings
        self._autopilot = Autopilot(rng)
        self._talk = TokenBucket(_PHRASE_BURST, settings.phrases_per_minute / 60)
        self._effects: list[Effect] = []
        self._due: Due | None = None
        self._is_cut_off = False

    # From sockets and routes

    def enter(self, viewer: Viewer, now: float) -> None:
        """The answer comes with its snapshot."""
        token_hash = viewer.attendee.token_hash
        if token_hash is None:
            seating.require_welcome(self.table, viewer.attendee.device)
            if len(self.audience.presence.watchers) >= self._settings.max_watchers:
                raise Refusal("table_full", "This table has as many watchers as it can take.")
        else:
            seating.require_known(self.table, token_hash)
            self._effects.append(Renew())
        self._effects += [*self.audience.add(viewer, now), ShareAttendance()]

    def exit(self, viewer: Viewer, now: float) -> None:
        self._effects += [*self.audience.drop(viewer, now), ShareAttendance()]

    def receive(self, viewer: Viewer, message: inbound.ClientMessage, now: float) -> None:
        table, sender = self.table, viewer.attendee
        # By name, since checking a pydantic model's class is slow.
        match message.type:
            case "ask":
                decide = partial(commands.ask, table, sender, message)
                self._effects += self._writer.submit((decide, viewer, now))
                return
            case "ping":
                self._effects.append(Send({viewer: b'{"type":"pong"}'}))
            case "hello":
                raise Refusal("bad_message", "Send hello once, first.")
            case "visible":
                sender.visible = message.value
                self._effects += [*self.audience.review(now), ShareAttendance()]
            case "say":
                seat = self._speaker(sender, now)
                self._signal({"type": "say", "seat": seat, "phrase": message.phrase}, now)
            case "hint":
                hint = self._autopilot.hint(table, commands.require_person(table, sender))
                self._effects.append(Send({viewer: orjson.dumps(views.advice(table, hint))}))
            case "remove" if watcher := self._watcher(message.id):
                seating.require_host(table, commands.require_person(table, sender))
                if watcher.device and seating.may_bar(table, watcher.device):
                    self.request(viewer, partial(records.Barred, watcher.device, watcher.name), now)
                    return
                self._signal({"type": "remove", "id": message.id}, now)
            case _:
                self.request(viewer, partial(self._decide, sender, message, now), now)
                return
        self._effects.append(Reply(viewer))

    def request(self, caller: Caller, decide: Decide, now: float) -> None:
        self._effects += self._writer.submit((decide, caller, now))

    def refresh(self, caller: Caller, now: float) -> None:
        """The answer comes once the room has all that is in the store."""
        self._writer.is_behind = True
        self.request(caller, lambda: None, now)

    # From the store and the clock

    def stored(self, now: float) -> None:
        change, caller = self._writer.stored(now)
        self._announce(change, now)
        if caller:
            self._effects.append(Reply(caller))

    def not_stored(self, failure: Failure, now: float) -> None:
        self._effects.append(self._writer.not_stored(failure))

    def read(self, bodies: list[bytes], now: float) -> None:
        for change in self._journal.catch_up(bodies, now):
            self._announce(change, now)
        self._effects += self._writer.caught_up(bodies[1:], now)

    def not_read(self, now: float) -> None:
        self._effects += self._writer.not_read(now)

    def ring(self, now: float) -> None:
        self._writer.alarm_at = inf

    def wake(self, now: float) -> None:
        """The process was suspended, so everyone has their time again."""
        self.audience.presence.restart_waits(now)
        self._effects.append(self.audience.tell(now))

    # From other processes

    def hear_record(self, position: int, body: bytes, now: float) -> None:
        if change := self._writer.hear(position, body, now):
            self._announce(change, now)

    def hear_signal(self, signal: Signal, now: float) -> None:
        self._effects += self.audience.obey(signal, now)

    def hear_attendance(self, elsewhere: list[Attendee], now: float) -> None:
        self._effects += self.audience.see_elsewhere(elsewhere, now)

    def hear_of_outage(self, is_cut_off: bool, now: float) -> None:
        self._is_cut_off = is_cut_off
        self._effects += self.audience.show_stalled(is_cut_off or self._writer.is_stuck, now)

    # Out

    def settle(self, now: float) -> list[Effect]:
        if not self._writer.is_busy or self.audience.newcomers:
            self._plan(now)
        effects, self._effects = self._effects, []
        return effects

    def close(self, refusal: Refusal) -> list[Effect]:
        """The last input. Viewers reconnect, to a room that is loaded afresh."""
        told = [effect for effect in self._effects if isinstance(effect, Send | Reply | Dismiss)]
        return [*told, *self._writer.give_up(refusal), *self.audience.dismiss(refusal)]

    def _plan(self, now: float) -> None:
        writer, audience = self._writer, self.audience
        takeover = self._waits.takeover
        self._due = next_due(self.table, audience.presence, takeover) if audience.viewers else None
        due_at = self._due.at if self._due else inf
        if not writer.is_busy and (self._due or not writer.is_at_rest()):
            self._effects += writer.plan(due_at, self._act, now)
            self._effects += audience.show_stalled(self._is_cut_off or writer.is_stuck, now)
        # A solo deal, or a seat handed back, belongs in the first view.
        if audience.newcomers and (writer.is_stuck or due_at != AT_ONCE):
            self._effects += audience.greet_newcomers(now)

    def _act(self) -> records.Record:
        assert self._due
        return self._autopilot.act(self.table, self.audience.presence, self._due)

    def _announce(self, change: Change, now: float) -> None:
        record, facts = change
        self._effects += self.audience.announce(record, facts, now)
        if facts and self.table.phase == "over":
            self._effects.append(Archive(Finished.at(self.table)))

    def _decide(
        self, sender: Attendee, command: inbound.Command, now: float
    ) -> records.Record | None:
        table, presence, pilot = self.table, self.audience.presence, self._autopilot
        if command.type in commands.PROLONGING and table.seq >= self._settings.max_table_changes:
            raise Refusal("not_allowed", "This table has had a very long life. Open a new one.")
        return commands.decide(
            table, presence, sender, command, commands.Circumstances(pilot, self._waits, now)
        )

    def _watcher(self, id: str) -> Attendee | None:
        return next((one for one in self.audience.presence.watchers if one.id == id), None)

    def _speaker(self, sender: Attendee, now: float) -> int:
        """The seat of someone who may talk now."""
        person = commands.require_person(self.table, sender)
        seat = play.require_seat(self.table, person)
        if self._settings.rate_limits and not self._talk.take(person.id, now):
            raise Refusal("rate_limited", "Wait a moment before saying more.")
        return seat

    def _signal(self, signal: Signal, now: float) -> None:
        self.hear_signal(signal, now)
        self._effects.append(ShareSignal(signal))
