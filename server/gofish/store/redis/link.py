"""The connection to one Redis or Valkey primary, which the store and the bus share."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, Protocol

import redis
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from gofish.store.batcher import Batcher, Outcomes
from gofish.store.contract import StoreDown

FORMAT = 1
FORMAT_KEY = "gofish:format"
TIMEOUTS: dict[str, Any] = {"socket_timeout": 2, "socket_connect_timeout": 2}
# A repeated append would conflict with itself, and so pass for someone else's.
OPTIONS = {**TIMEOUTS, "retry": Retry(NoBackoff(), 0)}
# What a message on a table's channel is: its first byte after the sender's name.
RECORD, PRESENCE, SIGNAL = b"R", b"P", b"S"

Command = tuple[str | bytes | int, ...]


def key_of(code: str, part: str) -> str:
    # The braces are a hash tag, which keeps all of a table's keys in one cluster slot.
    return f"gofish:{{{code}}}:{part}"


def name_of(url: str) -> str:
    """The address without its password."""
    scheme, _, rest = url.partition("://")
    return f"{scheme}://{rest.rpartition('@')[2].partition('?')[0]}"


def _without_details(answers: list[Any]) -> list[Any]:
    """Only the kind of each error is kept: its text quotes the command, and so perhaps a deck."""
    return [StoreDown(type(a).__name__) if isinstance(a, Exception) else a for a in answers]


class Links(Protocol):
    """One server, or the shards of a cluster."""

    @property
    def links(self) -> "Collection[RedisLink]": ...

    def link_of(self, code: str) -> "RedisLink": ...

    async def close(self) -> None: ...


class RedisLink:
    """`process` is this process's name among those that share the store."""

    publish = "PUBLISH"
    checks_last_record = False
    """Costs Redis a fifth more for each append, so it is kept for where failovers are routine."""

    def __init__(self, url: str, process: bytes) -> None:
        self.process = process
        self.client = Redis.from_url(url, **OPTIONS)
        self.name = name_of(url)
        self.format_key = FORMAT_KEY
        self.leases_key = "gofish:processes"
        self._database = self.client.connection_pool.connection_kwargs.get("db", 0)
        self._commands: Batcher[Command, Any] = Batcher(self._start)

    @property
    def own_channel(self) -> bytes:
        return self.channel_of(f"process:{self.process.decode()}")

    def channel_of(self, code: str) -> bytes:
        # Unlike keys, channels are shared by all the databases of a server.
        return f"gofish:{self._database}:{code}".encode()

    @property
    def links(self) -> "Collection[RedisLink]":
        return [self]

    def link_of(self, code: str) -> "RedisLink":
        return self

    async def tell_again(self, code: str) -> None:
        """A script's news had no listener. On one server, that means that nobody follows it."""

    async def call(self, *command: str | bytes | int) -> Any:
        """Raises StoreDown."""
        return await self._commands.submit(command)

    async def subscribe(self, pubsub: PubSub, channels: Collection[bytes]) -> None:
        if channels:
            await pubsub.subscribe(*channels)

    async def unsubscribe(self, pubsub: PubSub, channels: Collection[bytes]) -> None:
        if channels:
            await pubsub.unsubscribe(*channels)

    async def close(self) -> None:
        await self._commands.drain()
        with suppress(redis.RedisError):
            await self.client.aclose()

    def _start(self, commands: list[Command], then: Callable[[Outcomes[Any]], None]) -> None:
        async def send() -> None:
            try:
                answers = await self._pipeline(commands)
            except Exception as failure:
                then(failure)
            else:
                then(_without_details(answers))

        self._sending = asyncio.create_task(send())

    async def _pipeline(self, commands: list[Command]) -> list[Any]:
        pipeline = self.client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        try:
            answers = await pipeline.execute(raise_on_error=False)
        except (redis.RedisError, OSError) as error:
            raise StoreDown(str(error)) from error
        if any(isinstance(answer, redis.ReadOnlyError) for answer in answers):
            # It has been demoted, and its address may by now lead to the new primary.
            with suppress(redis.RedisError, OSError):
                await self.client.connection_pool.disconnect()
        return answers
