"""What the rooms of one process share. Tests swap in their own clock and generator."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Protocol

from gofish.metrics import Metrics
from gofish.settings import Settings
from gofish.store.contract import Bus, Store


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    metrics: Metrics | None = None
    bus: Bus | None = None
    clock: Clock = field(default_factory=Clock)
    rng: Random = field(default_factory=SystemRandom)
