"""Whether the store takes writes. Finding out is a write, so those who ask together share one."""

import asyncio
import time

from gofish.store.contract import Store, StoreDown

_SECONDS_BETWEEN_PROBES = 0.25


class Readiness:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._probing = asyncio.Lock()
        self._probed_at = 0.0
        self._is_up = False

    async def store_is_up(self) -> bool:
        """By a probe that began after this call."""
        asked_at = time.monotonic()
        async with self._probing:
            if self._probed_at <= asked_at:
                await asyncio.sleep(self._probed_at + _SECONDS_BETWEEN_PROBES - time.monotonic())
                self._probed_at = time.monotonic()
                try:
                    await self._store.probe()
                    self._is_up = True
                except StoreDown:
                    self._is_up = False
            return self._is_up
