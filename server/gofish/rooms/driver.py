"""Runs a room on the event loop: gives it its inputs and the time, and carries out its effects."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from math import inf
from typing import Protocol

from gofish.faults import details_of
from gofish.net.scheduler import RunQueue
from gofish.replay.finished import Finished
from gofish.rooms import archive, effects
from gofish.rooms.clock import Timer
from gofish.rooms.effects import Append, Reply, Send
from gofish.rooms.journal import Diverged, Unreadable
from gofish.rooms.repository import log_failure, unreadable
from gofish.rooms.room import Room
from gofish.rooms.services import Services
from gofish.rooms.writer import Decide
from gofish.store.contract import Conflict, StoreDown
from gofish.table.refusal import Refusal

log = logging.getLogger(__name__)

Input = Callable[[float], None]
"""One of the room's methods, with all its arguments but the time."""

_ARCHIVE_RETRY_SECONDS = 2


def reloading() -> Refusal:
    return Refusal("unavailable", "The table is being reloaded. Try again.")


class PeerLink(Protocol):
    """The table's other processes."""

    def share_signal(self, signal: effects.Signal) -> None: ...

    def share_attendance(self) -> None: ...


class _Waiter:
    def __init__(self) -> None:
        self.answered: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()

    def answer(self, refusal: Refusal | None) -> None:
        if not self.answered.done():
            self.answered.set_result(refusal)


class Driver:
    """`on_broken` asks the room's owner to close it, which only the owner does."""

    def __init__(
        self, code: str, room: Room, services: Services, on_broken: Callable[[Refusal], None]
    ) -> None:
        self.code = code
        self.room = room
        self.peers: PeerLink | None = None
        self._services = services
        self._on_broken: Callable[[Refusal], None] | None = on_broken
        self._alarm: Timer | None = None
        self._append: Append | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def give(self, input: Input, caller: effects.Caller | None = None) -> None:
        """Give the room an input. A caller gets an answer, whatever happens."""
        refusal, now = None, self._services.clock.now()
        try:
            if self._on_broken is None:
                raise reloading()
            input(now)
            caller = None
            self._perform(self.room.settle(now))
        except Refusal as refused:
            # Its traceback holds this frame, and the two would wait for the collector.
            refusal = refused.with_traceback(None)
        except Exception as fault:
            refusal = self._break(fault)
        if caller:
            caller.answer(refusal)

    async def call(self, input: Callable[[effects.Caller, float], None]) -> None:
        """Give the room an input, and wait for its answer. Raises Refusal."""
        waiter = _Waiter()
        self.give(partial(input, waiter), waiter)
        if refusal := await waiter.answered:
            raise Refusal(refusal.code, refusal.message, refusal.reason)

    async def change(self, decide: Decide) -> None:
        """Store and announce what `decide` returns. Raises Refusal."""
        await self.call(lambda caller, now: self.room.request(caller, decide, now))

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        """Run work for as long as the room lasts. If it dies, so does the room."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_ended)

    def archive(self, game: Finished) -> None:
        self.spawn(self._archive(game))

    def close(self, refusal: Refusal) -> None:
        self._on_broken = self.peers = None
        self._set_alarm(inf)
        for task in self._tasks:
            task.cancel()
        self._perform(self.room.close(refusal))

    def _perform(self, todo: list[effects.Effect]) -> None:
        # Every ask has these three, and `match` is slow to tell classes apart.
        for effect in todo:
            if type(effect) is Send:
                for viewer, message in effect.messages.items():
                    viewer.send(message)
            elif type(effect) is Reply:
                effect.caller.answer(effect.refusal)
            elif type(effect) is Append:
                keep = self._services.expiry[effect.phase, self.room.table.mode]
                self._services.store.begin_append(
                    self.code, effect.position, effect.body, keep, effect.after, self._appended
                )
                self._append = effect
            else:
                self._perform_rare(effect)

    def _perform_rare(self, effect: effects.Effect) -> None:
        table = self.room.table
        match effect:
            case effects.SetAlarm():
                self._set_alarm(effect.at)
            case effects.Read():
                self.spawn(self._read(effect.start))
            case effects.Dismiss():
                effect.viewer.close(effect.refusal)
            case effects.Archive():
                self.archive(effect.game)
            case effects.Renew() if self._services.settings.lasts_from_use(table.phase, table.mode):
                self.spawn(self._renew())
            case effects.ShareSignal() if self.peers:
                self.peers.share_signal(effect.signal)
            case effects.ShareAttendance() if self.peers:
                self.peers.share_attendance()

    def _appended(self, failure: Exception | None) -> None:
        if failure is None:
            append, metrics = self._append, self._services.metrics
            self._give_in_turn(self.room.stored)
            if metrics and append:
                if append.asked_at is not None:
                    metrics.count_ask(self._services.clock.now() - append.asked_at)
                elif append.is_deal:
                    metrics.games_started.inc()
        elif isinstance(failure, Conflict):
            self._give_in_turn(partial(self.room.not_stored, "conflict"))
        elif isinstance(failure, StoreDown):
            log_failure(failure)
            self._give_in_turn(partial(self.room.not_stored, "unknown"))
        else:
            self._break(failure)

    async def _read(self, start: int) -> None:
        try:
            bodies = await self._services.store.read(self.code, start)
        except StoreDown as failure:
            log_failure(failure)
            self._give_in_turn(self.room.not_read)
        else:
            self._give_in_turn(partial(self.room.read, bodies))

    def _set_alarm(self, at: float) -> None:
        clock = self._services.clock
        if self._alarm:
            self._alarm.cancel()
        ring = partial(self._give_in_turn, self.room.ring)
        self._alarm = None if at == inf else clock.call_later(max(0, at - clock.now()), ring)

    def _give_in_turn(self, input: Input) -> None:
        """What a table does by itself is charged to whoever has been there longest."""
        viewers = self.room.audience.viewers
        (viewers[0].run_queue if viewers else RunQueue()).run(self.give, input)

    async def _renew(self) -> None:
        table, services = self.room.table, self._services
        # The next change sets the expiry too.
        with suppress(StoreDown):
            await services.store.keep(self.code, services.expiry[table.phase, table.mode])

    async def _archive(self, game: Finished) -> None:
        expiry, mode = self._services.expiry, self.room.table.mode
        while True:
            try:
                is_new = await archive.save(game, self._services)
                # The last ask was stored with the expiry of a game under way.
                if is_new and expiry["over", mode] != expiry["playing", mode]:
                    await self._renew()
                return
            except StoreDown:
                await asyncio.sleep(_ARCHIVE_RETRY_SECONDS)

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
