"""The shared store: a Redis stream for each table, which expires by itself."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from math import ceil
from typing import Any

from gofish.store.contract import ALL, Conflict, Done, Store, StoreDown
from gofish.store.redis.link import FORMAT, RECORD, Links, key_of

# An entry's id is its position plus one. Publishing in the same script means that no process
# can die between storing a record and telling the others. Returns how many heard.
_APPEND = """
if redis.call('XLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return -1 end
if ARGV[7] and redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1][2][2] ~= ARGV[7] then
    return -1
end
redis.call('XADD', KEYS[1], (ARGV[1] + 1) .. '-0', 'r', ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
return redis.call(ARGV[4], ARGV[5], ARGV[6] .. ARGV[1] .. ' ' .. ARGV[2])
"""
_READ = """
local entries = redis.call('XRANGE', KEYS[1], (ARGV[1] + 1) .. '-0', '+', 'COUNT', ARGV[2])
for i, entry in ipairs(entries) do entries[i] = entry[2][2] end
return entries
"""


class RedisStore(Store):
    def __init__(self, redis: Links) -> None:
        self._redis = redis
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
        link = self._redis.link_of(code)
        news = link.publish, link.channel_of(code), link.process + RECORD
        record = key_of(code, "records"), position, body, _ms(keep_seconds)
        last = [after] if after and link.checks_last_record else []
        listeners = await link.call("EVAL", _APPEND, 1, *record, *news, *last)
        if listeners < 0:
            raise Conflict
        if position and not listeners:
            await link.tell_again(code)

    async def read(self, code: str, start: int = 0, most: int = ALL) -> list[bytes]:
        return list(await self._call(code, "EVAL", _READ, 1, key_of(code, "records"), start, most))

    async def length(self, code: str) -> int:
        return int(await self._call(code, "XLEN", key_of(code, "records")))

    async def keep(self, code: str, keep_seconds: float) -> None:
        await self._call(code, "PEXPIRE", key_of(code, "records"), _ms(keep_seconds))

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
            for link in self._redis.links
        ]
        # Collects the failures that come after the first success.
        asyncio.gather(*writes, return_exceptions=True)
        for write in asyncio.as_completed(writes):
            with suppress(StoreDown):
                await write
                return
        raise StoreDown("no primary takes writes")

    async def close(self) -> None:
        await self._redis.close()

    async def _call(self, code: str, *command: str | int) -> Any:
        return await self._redis.link_of(code).call(*command)


def _ms(seconds: float) -> int:
    return ceil(1000 * seconds)
