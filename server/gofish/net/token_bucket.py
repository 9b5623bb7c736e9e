"""Token buckets, for the rate limits."""

from collections.abc import Hashable


class TokenBucket:
    """Allows `burst` uses at once for each key, and gives them back at `per_second`."""

    __slots__ = ("_burst_seconds", "_full_at", "_prune_at", "_seconds_each")

    def __init__(self, burst: float, per_second: float) -> None:
        self._seconds_each = 1 / per_second
        self._burst_seconds = (burst - 1) / per_second
        self._full_at: dict[Hashable, float] = {}
        self._prune_at = 1024

    def is_spent(self, key: Hashable, now: float) -> bool:
        # The margin keeps rounding from costing the last use of a burst.
        return self._full_at.get(key, now) - now > self._burst_seconds + 1e-6

    def give_back(self, key: Hashable) -> None:
        """Undo the latest use."""
        if key in self._full_at:
            self._full_at[key] -= self._seconds_each

    def take(self, key: Hashable, now: float, uses: int = 1) -> bool:
        """Use some, if any is left. What was not there is owed."""
        if self.is_spent(key, now):
            return False
        self._full_at[key] = max(now, self._full_at.get(key, now)) + uses * self._seconds_each
        if len(self._full_at) > self._prune_at:
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._prune_at = 1024 + 2 * len(self._full_at)
        return True
