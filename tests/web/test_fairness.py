"""Who goes first. The benchmark's `fair` part measures how long the others then wait."""

import asyncio
import threading
from contextlib import asynccontextmanager
from functools import partial

from gofish.api.readiness import Readiness
from gofish.api.worker import Requester, Worker
from gofish.net.scheduler import Scheduler
from gofish.store.sqlite.store import SqliteStore


async def test_a_crowded_lane_keeps_its_order_and_does_not_hold_up_another():
    scheduler, done = Scheduler(slice_seconds=1), []

    async def request(address, number):
        await scheduler[address].wait(0.25)
        done.append((address, number))

    await asyncio.gather(*(request("flood", n) for n in range(100)), request("pupil", 0))
    assert done.index(("pupil", 0)) <= 4
    assert [number for address, number in done if address == "flood"] == list(range(100))


async def test_a_lane_that_has_used_its_slice_goes_on_later_even_past_a_fault():
    run_queue, done, faults = Scheduler(slice_seconds=1e-9)["address"], [], []
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(lambda _, context: faults.append(type(context["exception"])))
    for job in (partial(done.append, 1), partial(int, "x"), partial(done.append, 2)):
        run_queue.run(job)
    assert done == [1]
    await run_queue.wait(0)
    loop.set_exception_handler(None)
    assert (done, faults) == ([1, 2], [ValueError])


def requester(address):
    return Requester(address, asyncio.get_running_loop().create_future())


@asynccontextmanager
async def kept_busy(worker):
    """Nothing else is done by the worker until the block ends."""
    release = threading.Event()
    job = asyncio.create_task(
        worker.make(requester("busy"), "busy", lambda: b"%d" % release.wait())
    )
    try:
        await asyncio.sleep(0)
        yield
    finally:
        release.set()
        await job


async def test_long_work_is_done_off_the_loop_once_and_by_turns():
    worker, done = Worker(jobs_per_address=9, jobs=9, cache_bytes=3), []

    def job(key):
        assert threading.current_thread() is not threading.main_thread()
        done.append(key)
        return key.encode()

    def make(address, key):
        return worker.make(requester(address), key, partial(job, key))

    answers = await asyncio.gather(*(make("flood", key) for key in "aaabcd"), make("pupil", "z"))
    assert (b"".join(answers), "".join(done)) == (b"aaabcdz", "azbcd")
    for key in ("d", "a", "larger than the cache"):
        assert await make("pupil", key) == key.encode()
    assert done[5:] == ["a", "larger than the cache"]


async def test_a_full_queue_refuses_at_once_but_those_who_want_the_same_share_a_place():
    worker = Worker(jobs_per_address=2, jobs=4, cache_bytes=99)
    asked = [*(("school", key) for key in "abaaac"), ("home", "d"), ("late", "e")]
    async with kept_busy(worker):
        jobs = [asyncio.create_task(worker.make(requester(a), k, k.encode)) for a, k in asked]
        await asyncio.sleep(0)
        refused = {n: job.exception().code for n, job in enumerate(jobs) if job.done()}
    assert refused == {5: "rate_limited", 7: "unavailable"}
    assert await asyncio.gather(*jobs[:5], jobs[6]) == [key.encode() for key in "abaaad"]
    assert await worker.make(requester("late"), "e", b"e".strip) == b"e"


async def test_work_is_dropped_once_all_who_wanted_it_have_gone():
    worker, done = Worker(jobs_per_address=9, jobs=9, cache_bytes=99), []
    leaver, stayer = requester("home"), requester("home")

    def make(who, key):
        return asyncio.create_task(worker.make(who, key, lambda: done.append(key) or b""))

    async with kept_busy(worker):
        dropped, wanted = [make(leaver, key) for key in "abc"], make(stayer, "b")
        await asyncio.sleep(0)
        leaver.gone.set_result(None)
        refusals = await asyncio.gather(*dropped, return_exceptions=True)
        await asyncio.sleep(0)
    await wanted
    assert ([refusal.code for refusal in refusals], done) == (["unavailable"] * 3, ["b"])


async def test_those_who_ask_for_readiness_together_share_a_write(tmp_path):
    store, probes = SqliteStore(tmp_path / "tables.db"), []
    probe = store.probe
    store.probe = lambda: probes.append(1) or probe()
    readiness = Readiness(store)
    assert all(await asyncio.gather(*(readiness.store_is_up() for _ in range(100))))
    assert len(probes) == 1
    await store.close()
