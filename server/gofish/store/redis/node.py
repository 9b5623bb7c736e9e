"""The connection to one Redis server: sends commands in batches, and waits for its replica."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import redis
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AskError, MovedError

from gofish.store.batcher import Batcher, Outcomes
from gofish.store.contract import StoreDown

log = logging.getLogger(__name__)

TIMEOUTS: dict[str, Any] = {"socket_timeout": 2, "socket_connect_timeout": 2}
# A replica that takes longer than this is out of reach.
_WAIT_SECONDS = 3
_WAIT = ("WAIT", 1, 1000 * _WAIT_SECONDS)

Command = tuple[str | bytes | int, ...]


class Request(NamedTuple):
    command: Command
    replicated: bool = False
    """Answer only once a replica has what the command wrote."""
    asking: bool = False
    """The command follows a cluster's ASK redirect."""


class Redirect(StoreDown):
    """A cluster's node did not run the command, and names the node that will."""

    def __init__(self, error: AskError) -> None:
        super().__init__(type(error).__name__)
        self.host, self.port = error.node_addr
        self.asking = not isinstance(error, MovedError)


def name_of(url: str) -> str:
    """The address without its password."""
    scheme, _, rest = url.partition("://")
    return f"{scheme}://{rest.rpartition('@')[2].partition('?')[0]}"


class Node:
    """`has_replica` is None where that is not known. The first wait then finds out."""

    def __init__(self, url: str, has_replica: bool | None) -> None:
        self.name = name_of(url)
        self.waits_for_replica = has_replica is not False
        self.expects_replica = has_replica is True
        # No retries: a repeated append would conflict with itself, and pass for someone else's.
        options = {**TIMEOUTS, "retry": Retry(NoBackoff(), 0)}
        self.client = Redis.from_url(url, **options)
        options["socket_timeout"] += _WAIT_SECONDS
        self._waiting_client = Redis.from_url(url, **options)
        # Apart, so that a slow replica holds up no heartbeat, presence or table talk.
        self._replicated: Batcher[Request, Any] = Batcher(self._start_batch)
        self._others: Batcher[Request, Any] = Batcher(self._start_batch)
        self._batches: set[asyncio.Task[None]] = set()

    @property
    def is_missing_replica(self) -> bool:
        return self.expects_replica and not self.waits_for_replica

    async def send(self, request: Request) -> Any:
        """Raises StoreDown."""
        return await (self._replicated if request.replicated else self._others).submit(request)

    async def check_replica(self, key: str) -> None:
        """Notices a replica come or go. It has a connection of its own, so no move waits for it."""
        with suppress(StoreDown):
            written, replicas = await self._pipeline([("SET", key, "", "EX", 60), _WAIT])
            if not isinstance(written, StoreDown):
                self._note_replicas(replicas)

    async def close(self) -> None:
        await self._replicated.drain()
        await self._others.drain()
        await self._disconnect()

    async def _disconnect(self) -> None:
        for client in (self.client, self._waiting_client):
            with suppress(redis.RedisError, OSError):
                await client.connection_pool.disconnect()

    def _start_batch(self, requests: list[Request], then: Callable[[Outcomes[Any]], None]) -> None:
        async def run() -> None:
            try:
                answers = await self._send_batch(requests)
            except Exception as failure:
                then(failure)
            else:
                then(answers)

        self._batches.add(task := asyncio.create_task(run()))
        task.add_done_callback(self._batches.discard)

    async def _send_batch(self, requests: list[Request]) -> list[Any]:
        commands: list[Command] = []
        places = []
        for request in requests:
            if request.asking:
                commands.append(("ASKING",))
            places.append(len(commands))
            commands.append(request.command)
        if self.waits_for_replica and requests[0].replicated:
            *answers, replicas = await self._pipeline([*commands, _WAIT])
            self._note_replicas(replicas)
        else:
            answers = await self._pipeline(commands)
        return [answers[place] for place in places]

    async def _pipeline(self, commands: list[Command]) -> list[Any]:
        """Runs them on one connection, which matters: WAIT counts that connection's writes."""
        client = self._waiting_client if commands[-1] == _WAIT else self.client
        pipeline = client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        try:
            answers = await pipeline.execute(raise_on_error=False)
        except (redis.RedisError, OSError) as error:
            raise StoreDown(f"{self.name}: {error}") from error
        if any(isinstance(answer, redis.ReadOnlyError) for answer in answers):
            # It has been demoted, and its address may by now lead to the new primary.
            await self._disconnect()
        return [_failure(a) if isinstance(a, Exception) else a for a in answers]

    def _note_replicas(self, replicas: int | StoreDown) -> None:
        """Takes WAIT's answer. That is an error if the primary was demoted in the meantime."""
        if isinstance(replicas, StoreDown):
            raise replicas
        was_missing = self.is_missing_replica
        self.waits_for_replica = replicas > 0
        self.expects_replica |= replicas > 0
        details = {"primary": self.name}
        if self.is_missing_replica and not was_missing:
            log.error("No replica is in reach, so play goes on without one", extra=details)
        elif was_missing and not self.is_missing_replica:
            log.warning("A replica is in reach again", extra=details)


def _failure(error: Exception) -> StoreDown:
    """Keeps only the kind of error: its text quotes the command, and so perhaps a deck."""
    return Redirect(error) if isinstance(error, AskError) else StoreDown(type(error).__name__)
