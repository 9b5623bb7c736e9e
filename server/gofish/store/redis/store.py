"""The shared store: a Redis stream for each table, which expires by itself."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from math import ceil
from typing import Any

from gofish.store.contract import ALL, Conflict, Done, Store, StoreDown
from gofish.store.redis.link import FORMAT, RECORD, Link, Topology, key_of

# An entry's id is its position plus one. Publishing in the same script means that no process
# can die between storing a record and telling the others. Returns how many heard, or -1.
_APPEND = """
local position, body, keep_ms, after, publish, channel, message = unpack(ARGV)
if redis.call('XLEN', KEYS[1]) ~= tonumber(position) then return -1 end
if after ~= '' and redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1][2][2] ~= after then
    return -1
end
redis.call('XADD', KEYS[1], (position + 1) .. '-0', 'r', body)
redis.call('PEXPIRE', KEYS[1], keep_ms)
return redis.call(publish, channel, message)
"""
# WAIT covers only what came before its own connection's last write. So that it covers records
# that others wrote, a reader writes too, by setting the expiry to what it already is.
_READ = """
local start, most, will_wait = unpack(ARGV)
local entries = redis.call('XRANGE', KEYS[1], (start + 1) .. '-0', '+', 'COUNT', most)
for i, entry in ipairs(entries) do entries[i] = entry[2][2] end
local expiry = redis.call('PEXPIRETIME', KEYS[1])
if will_wait == '1' and expiry > 0 then redis.call('PEXPIREAT', KEYS[1], expiry) end
return entries
"""


async def read_records(link: Link, code: str, start: int, most: int) -> list[bytes]:
    """Returns once a replica has them too, if one is in reach."""
    arguments = key_of(code, "records"), start, most, int(link.node.waits_for_replica)
    return list(await link.call("EVAL", _READ, 1, *arguments, replicated=True))


class RedisStore(Store):
    def __init__(self, topology: Topology) -> None:
        self._topology = topology
        self._appends: set[asyncio.Task[None]] = set()

    def begin_append(
        self, code: str, position: int, body: bytes, keep_seconds: float, after: bytes, then: Done
    ) -> None:
        async def append() -> None:
            try:
                await self._append(code, position, body, keep_seconds, after)
            except Exception as failure:
                then(failure)
            else:
                then(None)

        self._appends.add(task := asyncio.create_task(append()))
        task.add_done_callback(self._appends.discard)

    async def _append(
        self, code: str, position: int, body: bytes, keep_seconds: float, after: bytes
    ) -> None:
        link = self._topology.link_of(code)
        if link.node.waits_for_replica:
            # The message goes out before a replica has the record, so it only says where to read.
            message = b"%b%d" % (link.notice_prefix, position)
        else:
            message = b"%b%b%d %b" % (link.process, RECORD, position, body)
        record = key_of(code, "records"), position, body, _ms(keep_seconds), after
        news = link.publish, link.channel_of(code), message
        try:
            listeners = await link.call("EVAL", _APPEND, 1, *record, *news, replicated=True)
        except StoreDown:
            link.disown_notices()
            raise
        if listeners < 0:
            raise Conflict
        if position and not listeners:
            await link.republish(code)

    async def read(self, code: str, start: int = 0, most: int = ALL) -> list[bytes]:
        return await read_records(self._topology.link_of(code), code, start, most)

    async def length(self, code: str) -> int:
        return int(await self._call(code, "XLEN", key_of(code, "records")))

    async def keep(self, code: str, keep_seconds: float) -> None:
        await self._call(code, "PEXPIRE", key_of(code, "records"), _ms(keep_seconds))

    async def delete(self, codes: Collection[str], *, scrub: bool = False) -> None:
        for code in codes:
            link = self._topology.link_of(code)
            await link.call("DEL", key_of(code, "records"), replicated=True)

    async def sweep(self, in_use: Collection[str], next_in_seconds: float) -> None:
        # Redis does the expiring, so all there is to do is hold it off until well after next time.
        grace = _ms(3 * next_in_seconds)
        await asyncio.gather(
            *(
                self._call(code, "PEXPIRE", key_of(code, part), grace, "GT")
                for code in in_use
                for part in ("records", "presence")
            )
        )

    async def probe(self) -> None:
        """One shard is enough: taking every server out of service would stall the others too."""
        writes = [
            asyncio.create_task(link.call("SET", link.format_key, FORMAT, "NX"))
            for link in self._topology.links
        ]
        # Collects the failures that come after the first success.
        asyncio.gather(*writes, return_exceptions=True)
        for write in asyncio.as_completed(writes):
            with suppress(StoreDown):
                await write
                return
        raise StoreDown("no primary takes writes")

    async def close(self) -> None:
        await self._topology.close()

    async def _call(self, code: str, *command: str | int) -> Any:
        return await self._topology.link_of(code).call(*command)


def _ms(seconds: float) -> int:
    return ceil(1000 * seconds)
