"""The time by which tables are deleted, which cannot be undone."""

import time
from collections import deque

# A day, at the usual sweep a minute.
_READINGS = 1440


class ExpiryClock:
    """Follows the calendar back at once, but forward only when many readings have agreed.

    `last_known` is when the file was last written. The time since then counts as a leap too,
    since a machine that starts with a wrong clock looks like one that was off for long.
    """

    def __init__(self, last_known: float) -> None:
        self._offsets = deque([last_known - time.monotonic()], maxlen=_READINGS)

    def read(self) -> float:
        steady = time.monotonic()
        self._offsets.append(time.time() - steady)
        return steady + min(self._offsets)
