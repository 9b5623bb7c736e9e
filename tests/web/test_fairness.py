"""Who goes first. The benchmark's `fair` part measures how long the others then wait."""

import asyncio
import threading
from functools import partial

from gofish.api import worker
from gofish.api.readiness import Readiness
from gofish.api.worker import Worker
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


async def test_long_work_is_done_off_the_loop_once_and_by_turns(monkeypatch):
    monkeypatch.setattr(worker, "_KEPT_BYTES", 4)
    shop, done = Worker(), []

    def job(key):
        assert threading.current_thread() is not threading.main_thread()
        done.append(key)
        return key.encode()

    asked = [*(("flood", key) for key in "aaabcd"), ("pupil", "z")]
    answers = await asyncio.gather(*(shop.make(who, k, partial(job, k)) for who, k in asked))
    assert (b"".join(answers), "".join(done)) == (b"aaabcdz", "azbcd")
    for key in "da":
        await shop.make("pupil", key, partial(job, key))
    assert "".join(done) == "azbcda"


async def test_those_who_ask_for_readiness_together_share_a_write(tmp_path):
    store, probes = SqliteStore(tmp_path / "tables.db"), []
    probe = store.probe
    store.probe = lambda: probes.append(1) or probe()
    readiness = Readiness(store)
    assert all(await asyncio.gather(*(readiness.store_is_up() for _ in range(100))))
    assert len(probes) == 1
    await store.close()
