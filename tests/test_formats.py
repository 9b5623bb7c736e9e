"""What a release stored opens whole."""

import asyncio
import shutil

from tests.support.client import Client, http
from tests.support.formats import each_sample, read, store_from
from tests.support.redis import Redis
from tests.support.server import gofish

# These follow from who is connected, which is not stored.
PRESENCE = {"away", "covered", "countdown"}


def assert_holds(now, then, path=""):
    """A later release may add fields, but not lose or change one."""
    if isinstance(then, dict):
        for name in then.keys() - PRESENCE:
            assert_holds(now[name], then[name], f"{path}.{name}")
    elif isinstance(then, list):
        for index, (one_now, one_then) in enumerate(zip(now, then, strict=True)):
            assert_holds(one_now, one_then, f"{path}[{index}]")
    else:
        assert now == then, path


async def check_and_play_on(url, expected):
    clients = []
    for seen in expected["seen"]:
        clients.append(client := await Client.enter(url, seen["ticket"]))
        assert_holds(client.view, seen["view"])
        assert_holds(client.events, seen["events"])
    replay = await http.get(f"{url}/api/replays/{expected['replay']['game']}")
    assert_holds(replay.json(), expected["replay"])
    friends = [client for client in clients if client.view["paused"]]
    for host in (friend for friend in friends if friend.view["hosting"]):
        await host.send(type="resume")
    for friend in friends:
        await friend.until(lambda view: not view["paused"])
    assert all(view["result"] for view in await asyncio.gather(*(f.play() for f in friends)))


@each_sample
async def test_a_database(sample, start_server, tmp_path):
    server = start_server(store=store_from(sample, tmp_path), rate_limits="off")
    await check_and_play_on(server.url, read(sample / "tables.json"))


@each_sample
async def test_a_redis(sample, start_server, tmp_path):
    redis = Redis(tmp_path / "redis", fsync=None)
    shutil.copy(sample / "redis.rdb", redis.folder / "dump.rdb")
    try:
        # Only now, or Redis would load an empty append-only file in place of the dump.
        redis.start().client.config_set("appendonly", "yes")
        server = start_server(store=redis.url, rate_limits="off")
        await check_and_play_on(server.url, read(sample / "redis.json"))
        server.stop()
    finally:
        redis.kill()


@each_sample
def test_a_replay_file(sample):
    seal = read(sample / "replay.json")["seal"]
    done = gofish("verify", sample / "replay.json", "--seal", seal)
    assert (done.returncode, done.stdout[:8]) == (0, "Verified")
