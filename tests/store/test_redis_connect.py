"""What a server accepts as its Redis, what it refuses, and what it says."""

import subprocess

import pytest

from gofish.store.contract import StoreRefused
from gofish.store.redis.connect import open_redis
from gofish.store.redis.durability import fault_in
from tests.support.cluster import Cluster
from tests.support.redis import Redis, wait_until
from tests.support.scattered import finish_together, scatter
from tests.support.server import fails_with, free_port

UNSAFE = [
    ("maxmemory-policy", "volatile-lru", "noeviction", "set maxmemory-policy noeviction"),
    ("maxmemory-policy", "allkeys-lfu", "noeviction", "set maxmemory-policy noeviction"),
    ("appendonly", "no", "yes", "set appendonly yes and appendfsync always, or give it a replica"),
]


def refusal_of(url):
    with pytest.raises(StoreRefused) as refused:
        open_redis(url)
    return str(refused.value)


async def works(url):
    store, _ = open_redis(url)
    await store.append("A", await store.length("A"), b"record", 60)
    await store.close()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), "always", has_replicas=False) as cluster:
        yield cluster


@pytest.mark.parametrize(("setting", "unsafe", "safe", "mend"), UNSAFE)
async def test_an_unsafe_redis_is_refused_until_it_is_mended(
    redis, caplog, setting, unsafe, safe, mend
):
    url = redis.add_user()
    redis.client.config_set(setting, unsafe)
    assert refusal_of(url).endswith(mend)
    assert not redis.client.keys()
    redis.client.config_set(setting, safe)
    await works(url)
    assert not caplog.messages


@pytest.mark.parametrize(("setting", "unsafe", "safe", "mend"), UNSAFE[1:])
async def test_one_unsafe_shard_is_named(cluster, setting, unsafe, safe, mend):
    url, *_ = [node.add_user() for node in cluster.nodes]
    shard = cluster.primaries[-1]
    shard.client.config_set(setting, unsafe)
    refusal = refusal_of(url)
    shard.client.config_set(setting, safe)
    assert f":{shard.port}" in refusal and refusal.endswith(mend)
    await works(url)


async def test_a_shard_that_is_away_does_not_stop_a_server_from_starting(cluster, caplog):
    needed = cluster.primaries[0], cluster.primary_of("gofish:format")
    away = next(node for node in cluster.primaries if node not in needed)
    with away.frozen():
        store, _ = open_redis(cluster.url)
    await store.close()
    [record] = caplog.records
    assert "not checked" in record.message and record.primary.endswith(f":{away.port}")


def test_a_refusal_is_one_line_without_the_password(redis):
    redis.client.config_set("maxmemory-policy", "volatile-lru")
    line = fails_with("serve", "--port", "0", "--store", redis.add_user())
    assert "set maxmemory-policy noeviction" in line and "PASSWORD" not in line


def test_other_refusals_name_their_cause(redis):
    nowhere = refusal_of(f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert nowhere.startswith("cannot use redis://127.0.0.1") and "hunter2" not in nowhere
    assert "channel" in refusal_of(redis.add_user("resetchannels"))
    redis.client.set("gofish:format", 2)
    assert "holds format" in refusal_of(redis.url)
    redis.client.config_set("maxmemory", 1)
    assert "maxmemory" in refusal_of(redis.url)
    assert "7 or newer" in fault_in(redis.client.info() | {"redis_version": "6.2.14"})
    assert not fault_in(redis.client.info() | {"redis_version": "10.0.0"})
    redis.client.replicaof("127.0.0.1", free_port())
    assert "is a replica" in refusal_of(redis.url)


async def test_what_is_in_doubt_is_logged(redis, caplog):
    redis.client.config_set("appendfsync", "everysec")
    await works(redis.url)
    await works(redis.add_user("-info", "-wait"))
    mends = ["set appendfsync always", "give its user +info", "give its user +wait"]
    for message, mend in zip(caplog.messages, mends, strict=True):
        assert mend in message


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    """A private CA, and a certificate from it for 127.0.0.1."""
    folder = tmp_path_factory.mktemp("tls")
    new = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 2"
    for options in (
        "-subj /CN=ca -keyout ca.key -out ca.pem -addext keyUsage=keyCertSign",
        "-subj /CN=redis -keyout redis.key -out redis.pem -CA ca.pem -CAkey ca.key"
        " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    ):
        subprocess.run(f"{new} {options}".split(), cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(params=["single", "cluster"])
def tls_url(request, certificates, tmp_path):
    port = free_port()
    flags = ["--tls-port", str(port), "--tls-auth-clients", "no"]
    for name, file in (("cert", "redis.pem"), ("key", "redis.key"), ("ca-cert", "ca.pem")):
        flags += [f"--tls-{name}-file", certificates / file]
    if request.param == "cluster":
        flags += f"--cluster-enabled yes --tls-cluster yes --cluster-port {free_port()}".split()
    with Redis(tmp_path / "redis", flags=flags) as redis:
        if request.param == "cluster":
            redis.client.execute_command("cluster", "addslotsrange", 0, 16383)
            wait_until(lambda: b"state:ok" in redis.client.execute_command("cluster", "info"))
        yield f"rediss://127.0.0.1:{port}"


async def test_tls_is_verified_and_a_private_ca_can_be_named(
    tls_url, certificates, start_server, monkeypatch
):
    trusting = f"{tls_url}?ssl_ca_certs={certificates}/ca.pem"
    assert "certificate verify failed" in refusal_of(tls_url)
    assert "mismatch" in refusal_of(trusting.replace("127.0.0.1", "localhost"))
    assert "No such file" in refusal_of(f"{trusting}.absent")
    servers = [start_server(store=trusting)]
    # As for a public CA, which the system trusts.
    monkeypatch.setenv("SSL_CERT_FILE", str(certificates / "ca.pem"))
    servers.append(start_server(store=tls_url))
    _, clients = await scatter(servers, seats=2)
    await finish_together(clients)
