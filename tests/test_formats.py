"""What a release stored opens whole."""

import asyncio
import shutil

from tests.support import classes
from tests.support.classes import Pupil, report_rows, seat_all, tries_in_report, tries_of
from tests.support.client import Client, error_of, eventually, http, post
from tests.support.formats import assert_holds, each_sample, read, store_from
from tests.support.redis import Redis
from tests.support.server import gofish


async def check_view(url, seen):
    client = await Client.enter(url, seen["ticket"])
    assert_holds(client.view, seen["view"])
    assert_holds(client.events, seen["events"])
    return client


async def check_replay(url, replay):
    assert_holds((await http.get(f"{url}/api/replays/{replay['game']}")).json(), replay)


async def check_tables_and_play_on(url, tables):
    clients = [await check_view(url, seen) for seen in tables]
    friends = [client for client in clients if client.view["paused"]]
    for host in (friend for friend in friends if friend.view["hosting"]):
        await host.send(type="resume")
    for friend in friends:
        await friend.until(lambda view: not view["paused"])
    assert all(view["result"] for view in await asyncio.gather(*(f.play() for f in friends)))


async def check_class_and_play_on(url, saved):
    ticket, seen = saved["teacher"]["ticket"], saved["teacher"]["view"]
    teacher = await Client.enter(url, ticket)
    await teacher.until(lambda view: len(view["tables"]) == len(seen["tables"]))
    assert_holds((await Client.enter(url, ticket)).view, seen)
    pupils = []
    for one in saved["pupils"]:
        pupils.append(pupil := await Pupil(one["view"]["name"], one["ticket"]).enter(url))
        await pupil.sit(seen["round"])
        assert_holds(pupil.lobby.view, one["view"])
        await check_view(url, one["table"])
    assert_holds(await report_rows(url, ticket), saved["report"])

    before = await tries_in_report(url, ticket)
    await teacher.send(type="resume")
    for pupil in pupils:
        await pupil.table.until(lambda view: not view["paused"])
    await asyncio.gather(*(pupil.play(pupil.table.view["move"] + 2) for pupil in pupils))
    await teacher.send(type="start")
    await seat_all(pupils, seen["round"] + 1)
    assert await tries_in_report(url, ticket) == before + tries_of(pupils)


async def check_deleted_class(url, ticket):
    """Loading it finishes the deletion, and a request that meets that is told to try again."""

    async def lasting_error():
        answer = await classes.post(url, f"/{ticket['code']}/report", {"token": ticket["token"]})
        return answer.status_code != 503 and error_of(answer)

    assert await eventually(lasting_error) == (404, "no_such_table")


async def check_pass(url, saved):
    answer = await post(url, f"/{saved['ticket']['code']}/moves", {"pass": saved["secret"]})
    assert (answer.status_code, answer.json()["seat"]) == (201, saved["ticket"]["seat"])


async def check_request(url, saved):
    headers = {"idempotency-key": saved["key"]}
    other = await post(url, "", saved["body"] | {"name": "Another"}, headers=headers)
    assert error_of(other) == (422, "bad_message")
    assert_holds((await post(url, "", saved["body"], headers=headers)).json(), saved["ticket"])


CHECKS = {
    "seen": check_tables_and_play_on,
    "called_off": check_view,
    "replay": check_replay,
    "recall_replay": check_replay,
    "class": check_class_and_play_on,
    "deleted_class": check_deleted_class,
    "pass": check_pass,
    "request": check_request,
}


async def check_store(url, expected):
    for name, saved in expected.items():
        await CHECKS[name](url, saved)


@each_sample
async def test_a_database(sample, start_server, tmp_path):
    server = start_server(store=store_from(sample, tmp_path), rate_limits="off")
    await check_store(server.url, read(sample / "tables.json"))


@each_sample
async def test_a_redis(sample, start_server, tmp_path):
    redis = Redis(tmp_path / "redis", fsync=None)
    shutil.copy(sample / "redis.rdb", redis.folder / "dump.rdb")
    try:
        # Only now, or Redis would load an empty append-only file in place of the dump.
        redis.start().client.config_set("appendonly", "yes")
        server = start_server(store=redis.url, rate_limits="off")
        await check_store(server.url, read(sample / "redis.json"))
        server.stop()
    finally:
        redis.kill()


@each_sample
def test_the_replay_files(sample):
    for file in [sample / "replay.json", *sample.glob("replay-*.json")]:
        done = gofish("verify", file, "--seal", read(file)["seal"])
        assert (done.returncode, done.stdout[:8]) == (0, "Verified"), file
