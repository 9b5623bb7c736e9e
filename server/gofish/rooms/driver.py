"""Runs a room on the event loop: gives it its inputs and the time, and carries out its effects."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any, Protocol, TypeVar, TypeVarTuple, overload

from gofish.faults import details_of
from gofish.net.scheduler import RunQueue
from gofish.replay.finished import Finished
from gofish.rooms import archive, effects
from gofish.rooms.clock import Timer
from gofish.rooms.failures import (
    Diverged,
    Unreadable,
    log_failure,
    no_such_table,
    reloading,
    unreadable,
)
from gofish.rooms.room import Room
from gofish.rooms.services import Services
from gofish.store.contract import Conflict, StoreDown
from gofish.table import records
from gofish.table.commands.base import Change, Command, Query
from gofish.table.commands.visits import Knock
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from gofish.table.signals import Signal
from gofish.table.state import Table

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_ARCHIVE_RETRY_SECONDS = 2
_PLAY = (records.Dealt, records.Asked, records.Answered, records.Drew, records.CalledOff)


class PeerLink(Protocol):
    """The table's other processes."""

    def share_signal(self, signal: Signal) -> None: ...

    def share_attendance(self) -> None: ...


class _Waiter:
    """The `Caller` of a command whose reply is awaited."""

    def __init__(self, attendee: Attendee) -> None:
        self.attendee = attendee
        self.outcome: asyncio.Future[object] = asyncio.get_running_loop().create_future()

    def reply(self, outcome: object) -> None:
        if not self.outcome.done():
            self.outcome.set_result(outcome)


class Driver:
    """`on_broken` asks the room's owner to close it, which only the owner does."""

    def __init__(
        self,
        code: str,
        room: Room[Any, Any],
        services: Services,
        on_broken: Callable[[Refusal], None],
    ) -> None:
        self.code = code
        self.room = room
        self.peers: PeerLink | None = None
        self.on_reconcile: Callable[[], None] | None = None
        self.closed_with: Refusal | None = None
        self._services = services
        self._on_broken: Callable[[Refusal], None] | None = on_broken
        self._alarm: Timer | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def asks_played(self) -> int:
        return self.room.state.move if isinstance(self.room.state, Table) else 0

    @property
    def run_queue(self) -> RunQueue:
        """What a room does by itself is charged to whoever has been there longest."""
        viewers = self.room.audience.viewers
        return viewers[0].run_queue if viewers else RunQueue()

    def start(self) -> None:
        """Carry out what the room wants done as it is loaded."""
        self._perform(self.room.settle(self._services.clock.now()))

    def handle(self, caller: effects.Caller, command: Command) -> None:
        """Give the room a command. The caller gets a reply, whatever happens."""
        if failure := self.give(self.room.handle, caller, command):
            caller.reply(failure)

    @overload
    async def call(self, command: Query[T], sender: Attendee | None = None) -> T: ...
    @overload
    async def call(self, command: Change | Knock, sender: Attendee | None = None) -> None: ...
    async def call(self, command: Command, sender: Attendee | None = None) -> Any:
        """Give the room a command, and wait for its reply. Raises Refusal."""
        self.handle(waiter := _Waiter(sender or Attendee()), command)
        if isinstance(outcome := await waiter.outcome, Refusal):
            raise Refusal(outcome.code, outcome.message, outcome.reason)
        return outcome

    def give(
        self, method: Callable[[*Arguments, float], None], *arguments: *Arguments
    ) -> Refusal | None:
        """Call one of the room's inputs. Returns a refusal if the room is closed, or breaks."""
        if self.closed_with:
            return self.closed_with
        now = self._services.clock.now()
        try:
            method(*arguments, now)
            self._perform(self.room.settle(now))
        except Exception as fault:
            return self._break(fault)
        return None

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        """Run work for as long as the room lasts. If it dies, so does the room."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_ended)

    def close(self, refusal: Refusal) -> None:
        self.closed_with = refusal
        self._on_broken = self.peers = self.on_reconcile = None
        self._set_alarm(inf)
        for task in self._tasks:
            task.cancel()
        self._perform(self.room.close(refusal))

    async def archive(self, game: Finished) -> None:
        expiry, (_, mode) = self._services.expiry, self.room.lifetime()
        while True:
            try:
                is_new = await archive.save(game, self._services)
                # The last ask was stored with the expiry of a game under way.
                if is_new and expiry["over", mode] != expiry["playing", mode]:
                    await self.renew()
                return
            except StoreDown:
                await asyncio.sleep(_ARCHIVE_RETRY_SECONDS)

    def _perform(self, todo: list[effects.Effect]) -> None:
        for effect in todo:
            match effect:
                case effects.Send():
                    for viewer, message in effect.messages.items():
                        viewer.send(message)
                case effects.Reply():
                    effect.caller.reply(effect.outcome)
                case effects.Append():
                    self._append(effect)
                case effects.SetAlarm():
                    self._set_alarm(effect.at)
                case effects.Read():
                    self.spawn(self._read(effect.start))
                case effects.Dismiss():
                    effect.viewer.close(effect.refusal)
                case effects.Archive():
                    self.spawn(self.archive(effect.game))
                case effects.Mark():
                    self.spawn(archive.mark(effect.game, self._services))
                case effects.Renew() if self._services.settings.lasts_from_use(
                    *self.room.lifetime()
                ):
                    self.spawn(self.renew())
                case effects.Reconcile() if self.on_reconcile:
                    self.on_reconcile()
                case effects.ShareSignal() if self.peers:
                    self.peers.share_signal(effect.signal)
                case effects.ShareAttendance() if self.peers:
                    self.peers.share_attendance()

    def _append(self, append: effects.Append) -> None:
        keep = self._services.expiry[self.room.lifetime(append.record)]
        then = partial(self._appended, append)
        store = self._services.store
        store.begin_append(self.code, append.position, append.body, keep, append.after, then)

    def _appended(self, append: effects.Append, failure: Exception | None) -> None:
        if failure is None:
            self.run_queue.run(self._stored, append)
        elif isinstance(failure, Conflict):
            self._give_in_turn(self.room.not_stored, "conflict")
        elif isinstance(failure, StoreDown):
            log_failure(failure)
            self._give_in_turn(self.room.not_stored, "unknown")
        else:
            self._break(failure)

    def _stored(self, append: effects.Append) -> None:
        failure = self.give(self.room.stored)
        # Of all the processes at a table, only the one that stored a record counts it.
        if (metrics := self._services.metrics) and not failure:
            if isinstance(append.record, records.Asked):
                metrics.count_ask(self._services.clock.now() - append.requested_at)
            elif isinstance(append.record, records.Dealt):
                metrics.games_started.inc()
            if isinstance(append.record, _PLAY) and self.room.state.phase == "over":
                metrics.games_finished.inc()

    async def _read(self, start: int) -> None:
        store = self._services.store
        try:
            bodies = await store.read(self.code, start)
            is_deleted = not (bodies or await store.length(self.code))
        except StoreDown as failure:
            log_failure(failure)
            self._give_in_turn(self.room.not_read)
        else:
            if not is_deleted:
                self._give_in_turn(self.room.read, bodies)
            elif self._on_broken:
                self._on_broken(no_such_table())

    def _set_alarm(self, at: float) -> None:
        clock = self._services.clock
        if self._alarm:
            self._alarm.cancel()
        ring = partial(self._give_in_turn, self.room.ring)
        self._alarm = None if at == inf else clock.call_later(max(0, at - clock.now()), ring)

    def _give_in_turn(
        self, method: Callable[[*Arguments, float], None], *arguments: *Arguments
    ) -> None:
        self.run_queue.run(partial(self.give, method, *arguments))

    async def renew(self) -> None:
        services = self._services
        # The next change sets the expiry too.
        with suppress(StoreDown):
            await services.store.keep(self.code, services.expiry[self.room.lifetime()])

    def _task_ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (fault := task.exception()):
            self._break(fault)

    def _break(self, fault: BaseException) -> Refusal:
        refusal = unreadable(self.code, fault) if isinstance(fault, Unreadable) else reloading()
        if not isinstance(fault, Unreadable | Diverged):
            log.error("A room failed, and will be loaded afresh", extra=details_of(fault))
        if self._on_broken:
            self._on_broken(refusal)
        return refusal
