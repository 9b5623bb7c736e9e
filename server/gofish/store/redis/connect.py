"""Opens a `redis://` or `rediss://` store, which may be one server or any node of a cluster."""

import logging
import secrets
from contextlib import suppress

import redis
from redis.exceptions import RedisClusterException

from gofish.store.contract import Bus, Store, StoreRefused
from gofish.store.redis.bus import RedisBus
from gofish.store.redis.cluster import Cluster, SlotRange, address_in, parse_slots, url_at
from gofish.store.redis.cluster_bus import ClusterBus
from gofish.store.redis.durability import check_durability, have_replicas
from gofish.store.redis.link import FORMAT, FORMAT_KEY, Link
from gofish.store.redis.node import TIMEOUTS, Node, name_of
from gofish.store.redis.store import RedisStore

log = logging.getLogger(__name__)


def open_redis(url: str) -> tuple[Store, Bus]:
    """Fails by name, and without the password, if the server is not ours to use."""
    try:
        ranges = _cluster_slots(url)
        primaries = sorted({url_at(url, one.primary) for one in ranges}) or [url]
        reports = {name_of(primary): check_durability(primary) for primary in primaries}
        _claim(url, is_cluster=bool(ranges))
    except (redis.RedisError, RedisClusterException, OSError) as error:
        raise StoreRefused(f"cannot use {name_of(url)}: {error}") from None
    except (ValueError, TypeError):
        raise StoreRefused("--store: expected redis://[USER:PASSWORD@]HOST[:PORT][/DB]") from None
    for name, report in reports.items():
        for warning in report.warnings:
            log.warning(warning, extra={"primary": name})
    has_replicas = have_replicas(reports.values())
    process = secrets.token_hex(6).encode()
    if ranges:
        cluster = Cluster(url, process, ranges, has_replicas)
        return RedisStore(cluster), ClusterBus(cluster)
    link = Link(Node(url, has_replicas), process)
    return RedisStore(link), RedisBus(link)


def _cluster_slots(url: str) -> list[SlotRange]:
    """Empty for a single server. Managed clusters refuse most other CLUSTER commands."""
    with redis.Redis.from_url(url, **TIMEOUTS) as server, suppress(redis.ResponseError):
        return parse_slots(server.execute_command("CLUSTER", "SLOTS"), address_in(url))
    return []


def _claim(url: str, *, is_cluster: bool) -> None:
    """Marks an empty store with our format, and refuses one that has another."""
    with (
        redis.RedisCluster.from_url(url, require_full_coverage=False, **TIMEOUTS)
        if is_cluster
        else redis.Redis.from_url(url, **TIMEOUTS)
    ) as client:
        found = client.set(FORMAT_KEY, FORMAT, nx=True, get=True)
        # A new Redis user has no channels, and would store moves but then fail to tell of them.
        publish = "SPUBLISH" if is_cluster else "PUBLISH"
        client.eval("redis.call(ARGV[1], KEYS[1], '')", 1, FORMAT_KEY, publish)
    if found not in (None, str(FORMAT).encode()):
        raise StoreRefused(
            f"{name_of(url)} holds format {found!r}, and this version reads {FORMAT}"
        )
