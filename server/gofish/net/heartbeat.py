"""Finds the sockets whose peer has gone: one that is quiet is pinged, and must then answer."""

import asyncio
import time
from typing import Protocol

from gofish.process.gc_tuning import count_ping

# Checks fall on steps of their interval, so that many share one wake-up, but none waits for long.
# A timer for each socket costs 53 µs an interval, against 5 µs: 8% of an ask at a human pace.
_FEWEST_STEPS = 16
_SOCKETS_PER_STEP = 32


class Pingable(Protocol):
    def quiet_for(self, now: float) -> float: ...

    def ping(self) -> None: ...

    def abort(self) -> None: ...


class Heartbeat:
    def __init__(self, interval: float) -> None:
        self._interval = interval
        self._steps: dict[float, dict[Pingable, bool]] = {}
        """By time, those to check then, and whether each has been pinged."""
        self._step_of: dict[Pingable, dict[Pingable, bool]] = {}

    def watch(self, socket: Pingable) -> None:
        self._check({socket: False})

    def forget(self, socket: Pingable) -> None:
        self._step_of.pop(socket, {}).pop(socket, None)

    def _ring(self, at: float) -> None:
        self._check(self._steps.pop(at))

    def _check(self, sockets: dict[Pingable, bool]) -> None:
        interval, now = self._interval, time.monotonic()
        # A power of two, so that the steps stay in line as the crowd changes.
        steps = 2 ** (len(self._step_of) // _SOCKETS_PER_STEP).bit_length()
        step = interval / max(steps, _FEWEST_STEPS)
        for socket, was_pinged in sockets.items():
            quiet = socket.quiet_for(now)
            if was_pinged and quiet > interval * 1.5:
                socket.abort()
                continue
            if pings := quiet > interval - 2 * step:
                socket.ping()
                count_ping()
            at = (now + (interval if pings else interval - quiet)) // step * step
            if at not in self._steps:
                self._steps[at] = {}
                asyncio.get_running_loop().call_later(at - now, self._ring, at)
            self._step_of[socket] = self._steps[at]
            self._steps[at][socket] = pings
