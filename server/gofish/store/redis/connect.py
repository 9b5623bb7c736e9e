"""Opens a `redis://` store, which may be one server or any node of a cluster."""

import secrets
from contextlib import suppress
from urllib.parse import urlsplit

import redis

from gofish.store.contract import Bus, Store, StoreRefused
from gofish.store.redis.bus import RedisBus
from gofish.store.redis.cluster import FAILURES, Cluster, Ranges, ranges_in
from gofish.store.redis.cluster_bus import ClusterBus
from gofish.store.redis.link import FORMAT, FORMAT_KEY, TIMEOUTS, RedisLink, name_of
from gofish.store.redis.store import RedisStore


def open_redis(url: str) -> tuple[Store, Bus]:
    """Fails by name, and without the password, if the server is not ours to use."""
    try:
        found, ranges = _inspect(url)
    except FAILURES as error:
        hint = ", which must be version 7 or newer" if "syntax error" in str(error) else ""
        raise StoreRefused(f"cannot use {name_of(url)}{hint}: {error}") from None
    except (ValueError, TypeError):
        raise StoreRefused("--store: expected redis://[USER:PASSWORD@]HOST[:PORT][/DB]") from None
    if found not in (None, str(FORMAT).encode()):
        raise StoreRefused(
            f"{name_of(url)} holds format {found!r}, and this version reads {FORMAT}"
        )
    process = secrets.token_hex(6).encode()
    if ranges:
        cluster = Cluster(url, process, ranges)
        return RedisStore(cluster), ClusterBus(cluster)
    link = RedisLink(url, process)
    return RedisStore(link), RedisBus(link)


def _inspect(url: str) -> tuple[object, Ranges]:
    """The stored format, and for a cluster, where its slots are."""
    with redis.Redis.from_url(url, **TIMEOUTS) as server:
        if not _is_in_a_cluster(server):
            return _claim(server, "PUBLISH"), []
    with redis.RedisCluster.from_url(url, require_full_coverage=False, **TIMEOUTS) as cluster:
        ranges = ranges_in(cluster.cluster_slots(), urlsplit(url).hostname or "")
        return _claim(cluster, "SPUBLISH"), ranges


def _is_in_a_cluster(server: redis.Redis) -> bool:
    # INFO would need rights that a Redis user is not asked to have.
    with suppress(redis.ResponseError):
        server.cluster("MYID")
        return True
    return False


def _claim(client: redis.Redis | redis.RedisCluster, publish: str) -> object:
    found = client.set(FORMAT_KEY, FORMAT, nx=True, get=True)
    # A new Redis user has no channels, and would store moves but then fail to tell of them.
    client.eval("redis.call(ARGV[1], KEYS[1], '')", 1, FORMAT_KEY, publish)
    return found
