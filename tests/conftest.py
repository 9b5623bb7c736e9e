from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.support.redis import Redis
from tests.support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def stop_and_check(server):
    server.stop()
    assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that need no settings of their own."""
    server = Server(tmp_path_factory.mktemp("server"), rate_limits="off").start()
    yield server
    stop_and_check(server)


@pytest.fixture
def url(server):
    return server.url


@pytest.fixture
def start_server(tmp_path):
    servers = []

    def start(**settings):
        servers.append(Server(tmp_path / f"server{len(servers)}", **settings))
        return servers[-1].start()

    yield start
    with ExitStack() as stack:
        for server in servers:
            stack.callback(stop_and_check, server)


@pytest.fixture
def redis(tmp_path):
    redis = Redis(tmp_path / "redis").start()
    yield redis
    redis.kill()
