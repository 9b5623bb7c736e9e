import os
import sys
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.support import examples
from tests.support.processes import starts_a_process
from tests.support.redis import Redis
from tests.support.server import Server

# Containers often turn the bytecode cache off. Each of hundreds of servers would then compile anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile(
    "seeded",
    max_examples=examples.FULL,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=examples.QUICK)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for test in items:
        if not starts_a_process(test):
            test.add_marker("in_process")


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
