"""Checks at start-up that a primary is set to keep what it is given."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, NamedTuple

import redis

from gofish.store.contract import StoreRefused
from gofish.store.redis.node import TIMEOUTS, name_of

_FIELDS = {"maxmemory_policy", "aof_enabled", "connected_slaves"}


class Report(NamedTuple):
    warnings: list[str]
    has_replica: bool | None = None
    """None if that could not be seen."""
    may_wait: bool = True


def have_replicas(reports: Collection[Report]) -> bool | None:
    """Whether there is any replica to wait for. None if there may be."""
    if not all(report.may_wait for report in reports):
        return False
    if any(report.has_replica for report in reports):
        return True
    return None if any(report.has_replica is None for report in reports) else False


def check_durability(url: str) -> Report:
    """Raises StoreRefused for a primary that is seen to be unsafe."""
    try:
        with redis.Redis.from_url(url, **TIMEOUTS) as server:
            info = _unless_refused(server.info) or {}
            config = _unless_refused(server.config_get, "appendfsync") or {}
            may_wait = _unless_refused(server.wait, 0, 1) is not None
    except (redis.ConnectionError, redis.TimeoutError):
        # One shard that is away does not keep a server from the others.
        return Report(["This primary did not answer, so its settings were not checked"])
    if fault := fault_in(info):
        raise StoreRefused(f"{name_of(url)} {fault}")
    has_replica = info["connected_slaves"] > 0 if "connected_slaves" in info else None
    warnings = []
    if not info.keys() >= _FIELDS:
        warnings.append(
            "Cannot see whether Redis evicts keys, or has an append-only file or a replica:"
            " give its user +info, or check by hand"
        )
    if not has_replica and config.get("appendfsync", "always") != "always":
        warnings.append("A power cut can lose the latest moves: set appendfsync always")
    if not may_wait:
        warnings.append("Redis refuses WAIT, so a failover can lose moves: give its user +wait")
    return Report(warnings, has_replica, may_wait)


def fault_in(info: dict[str, Any]) -> str | None:
    """What the answer to INFO shows to be wrong, and how to mend it."""
    if int(str(info.get("redis_version", 7)).partition(".")[0]) < 7:
        return f"is version {info['redis_version']}: upgrade it to 7 or newer"
    if info.get("role") == "slave":
        return "is a replica: give --store the address of its primary"
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        return f"evicts tables when it is full ({policy}): set maxmemory-policy noeviction"
    if info.get("aof_enabled") == 0 and info.get("connected_slaves") == 0:
        return (
            "would lose its tables in a crash:"
            " set appendonly yes and appendfsync always, or give it a replica"
        )
    return None


def _unless_refused(command: Callable[..., Any], *arguments: str | int) -> Any:
    """None if it is refused, as it may be by an ACL or a managed service."""
    with suppress(redis.ResponseError):
        return command(*arguments)
    return None
