"""The one writer of a table: decide, append, tell, arm the next timer."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from gofish.allowance import Allowance
from gofish.engine.events import Fact
from gofish.protocol import inbound
from gofish.rooms import commands
from gofish.rooms.audience import Audience, removed
from gofish.rooms.journal import Journal
from gofish.rooms.services import Services, Timer
from gofish.rooms.viewer import Viewer
from gofish.table import play, records, seating
from gofish.table.autopilot import Autopilot
from gofish.table.presence import Attendee
from gofish.table.records import Record
from gofish.table.refusal import Refusal
from gofish.table.timers import AT_ONCE, Due, next_due

Decision = TypeVar("Decision", bound=Record | None)

_FIRST_RETRY_SECONDS = 0.25
_LONGEST_RETRY_SECONDS = 2.0
_PHRASE_BURST = 4
# Event loops round timers to the millisecond, so one may fire a little early.
_EARLY_SECONDS = 0.002


class Room:
    def __init__(self, journal: Journal, services: Services) -> None:
        self.table = journal.table
        self.audience = Audience(self.table, services)
        self._journal = journal
        self._services = services
        self._autopilot = Autopilot(services.rng)
        self._talk = Allowance(_PHRASE_BURST, services.settings.phrases_per_minute / 60)
        self._writing = asyncio.Lock()
        self._timer: Timer | None = None
        self._timer_task: asyncio.Task[None] | None = None
        self._retry_seconds = _FIRST_RETRY_SECONDS
        self._closed = False
        journal.listener = self._announce

    async def refresh(self) -> None:
        """Learn what other processes have stored. While the store is away, memory will do."""
        async with self._writing:
            with suppress(Refusal):
                await self._journal.catch_up()

    async def enter(self, viewer: Viewer) -> None:
        """Admit a socket and send it a snapshot, or refuse it. Pair with `exit`."""
        await self.refresh()
        async with self._writing:
            self._check_admission(viewer.attendee)
            self.audience.add(viewer)
            # A solo deal, or a seat handed back, belongs in the first view.
            with suppress(Refusal):
                while (due := self._next_due()) and due.at == AT_ONCE:
                    await self._journal.append(self._autopilot.act(self.table, due))
            if not viewer.closed:
                self.audience.greet(viewer)
            self._arm()

    def exit(self, viewer: Viewer) -> None:
        self.audience.drop(viewer)
        self._arm()

    async def handle(self, viewer: Viewer, message: inbound.ClientMessage) -> None:
        """Act on a socket's message, or raise the Refusal to answer it with."""
        sender, presence = viewer.attendee, self.audience.presence
        match message:
            case inbound.Ping():
                viewer.send({"type": "pong"})
            case inbound.Hello():
                raise Refusal("bad_message", "Send hello once, first.")
            case inbound.Visible():
                sender.visible = message.value
                self.audience.recount()
                self._arm()
            case inbound.Say():
                self._say(sender, message.phrase)
            case inbound.Remove() if any(one.id == message.id for one in presence.watchers):
                self._remove_watcher(sender, message.id)
            case _:
                rng = self._services.rng
                await self.change(
                    lambda: commands.decide(self.table, presence, sender, message, rng)
                )

    async def change(self, decide: Callable[[], Decision]) -> Decision:
        """Store and announce what `decide` returns. It runs again if the table moves on."""
        started = self._services.clock.now()
        async with self._writing:
            record = decide()
            while record is not None and not await self._journal.append(record):
                record = decide()
        if self._services.metrics and isinstance(record, records.Asked):
            self._services.metrics.count_ask(self._services.clock.now() - started)
        return record

    async def close(self) -> None:
        self._closed = True
        self._arm()
        if self._timer_task:
            await self._timer_task

    def _check_admission(self, attendee: Attendee) -> None:
        if attendee.token_hash is None:
            seating.require_unlocked(self.table)
            if len(self.audience.presence.watchers) >= self._services.settings.max_watchers:
                raise Refusal("table_full", "This table has as many watchers as it can take.")
        elif not self.table.knows(attendee.token_hash):
            raise Refusal("bad_token", "That token has no seat at this table.")

    def _say(self, sender: Attendee, phrase: inbound.Phrase) -> None:
        person = commands.require_person(self.table, sender)
        seat = play.require_seat(self.table, person)
        now = self._services.clock.now()
        if self._services.settings.rate_limits and not self._talk.take(person.id, now):
            raise Refusal("rate_limited", "Wait a moment before saying more.")
        self.audience.tell(talk=[{"type": "say", "seat": seat, "phrase": phrase}])

    def _remove_watcher(self, sender: Attendee, watcher: str) -> None:
        seating.require_host(self.table, commands.require_person(self.table, sender))
        for viewer in list(self.audience.viewers):
            if viewer.attendee.id == watcher:
                viewer.close(removed())
                self.exit(viewer)

    def _announce(self, record: Record, facts: list[Fact]) -> None:
        self.audience.stalled = False
        if not isinstance(record, records.Asked):
            self.audience.recount()
        self.audience.tell(facts)
        self._arm()

    def _next_due(self) -> Due | None:
        return next_due(
            self.table, self.audience.presence, self._services.settings.takeover_seconds
        )

    def _arm(self, at_least: float = 0) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._closed or self._timer_task:
            return
        clock = self._services.clock
        if due := self._next_due():
            self._timer = clock.call_later(max(at_least, due.at - clock.now()), self._on_timer)
        else:
            self.audience.set_stalled(False)

    def _on_timer(self) -> None:
        self._timer = None
        self._timer_task = asyncio.create_task(self._do_what_is_due())

    async def _do_what_is_due(self) -> None:
        wait = 0.0
        try:
            await self.change(self._record_due)
            self._retry_seconds = _FIRST_RETRY_SECONDS
        except Refusal:
            self.audience.set_stalled(True)
            wait = self._retry_seconds
            self._retry_seconds = min(2 * wait, _LONGEST_RETRY_SECONDS)
        finally:
            self._timer_task = None
        self._arm(wait)

    def _record_due(self) -> Record | None:
        due = self._next_due()
        if due is None or due.at > self._services.clock.now() + _EARLY_SECONDS:
            return None
        return self._autopilot.act(self.table, due)
