"""Measures the server beside the floor and the release. docs/performance.md has the method."""

import argparse
import asyncio
import gc
import multiprocessing
import resource
import statistics
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from math import ceil
from random import Random
from threading import Barrier
from typing import Any, NamedTuple

import uvloop

from bench.fairness import fair
from bench.load import Soloist, Tally
from bench.rig import Figures, Rig, floor, ours, percentile_ms, typical_frame
from gofish.config.settings import Settings
from gofish.table.options import THINKING_SECONDS

HUMAN_PAUSE = 2.0
ROUNDS = 5
SIDES = ("ours", "release", "floor")
_FIRST_TABLES = 25
_TURN_SECONDS = 600


def prepare_process() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # A collection in this process would pass for latency in the server.
    gc.set_threshold(1_000_000)


def report(figure: str, value: float, base: float, unit: str, base_name: str = "floor") -> None:
    print(
        f"  {figure:<34}{value:9.2f} {unit:<3} {base_name:<7} {base:9.2f}  {value / base:5.2f}x",
        flush=True,
    )


def compare(our: Figures, released: Figures, bare: Figures) -> None:
    for figure, field, unit in [
        ("CPU per ask", "cpu_us", "us"),
        ("median latency", "median_ms", "ms"),
        ("p99 latency", "p99_ms", "ms"),
        ("longest wait", "longest_ms", "ms"),
    ]:
        report_both(figure, [getattr(side, field) for side in (our, released, bare)], unit)
    print(f"  {our.asks:,} asks, {our.errors} errors", flush=True)


def report_both(figure: str, values: list[float], unit: str) -> None:
    our, released, bare = values
    report(figure, our, bare, unit)
    report("", our, released, unit, "release")


def side(name: str, frame: bytes) -> AbstractAsyncContextManager[Rig]:
    return floor(frame) if name == "floor" else ours(released=name == "release")


async def alternate(rigs: list[Rig], seconds: float, pause: float = 0) -> None:
    """Slices in turn, so that whatever else the machine is doing falls on all alike."""
    for rig in rigs:
        rig.reset()
    for _ in range(ROUNDS):
        for rig in rigs:
            gc.collect()
            await rig.play(seconds, pause)


async def side_by_side(tables: int, seconds: float, pause: float) -> None:
    frame = await typical_frame()
    async with AsyncExitStack() as stack:
        rigs = [await stack.enter_async_context(side(name, frame)) for name in SIDES]
        for rig in rigs:
            await rig.grow_to(tables, Settings().ping_seconds if pause else 0)
        await alternate(rigs, seconds, pause)
        compare(*(rig.figures() for rig in rigs))


async def busy(scale: float) -> None:
    print("50 tables with no pauses")
    await side_by_side(50, 3 * scale, pause=0)


async def paced(scale: float) -> None:
    print(f"250 tables, each asking every {HUMAN_PAUSE:.0f} s")
    await side_by_side(250, max(HUMAN_PAUSE, 10 * scale), HUMAN_PAUSE)


async def empty(scale: float) -> None:
    print("An empty server")
    async with ours() as our, ours(released=True) as released:
        await asyncio.sleep(1)
        now, before = await asyncio.gather(our.rest(30 * scale), released.rest(30 * scale))
    report("share of a core", now[0], before[0], "%", "release")
    report("wake-ups a second", now[1], before[1], "", "release")


class Crowd(NamedTuple):
    figures: Figures
    kilobytes: float
    collection_ms: float


async def crowd_side(
    name: str, frame: bytes, counts: list[int], scale: float, barrier: Barrier
) -> list[Crowd]:
    """One server's part of `crowd`."""

    async def in_turn(work: Coroutine[None, None, None]) -> None:
        for turn in SIDES:
            if turn == name:
                gc.collect()
                await work
            await asyncio.to_thread(barrier.wait, _TURN_SECONDS)

    results = []
    async with side(name, frame) as rig:
        # The first tables also pay for imports and caches, so memory is counted from them on.
        await in_turn(rig.grow_to(_FIRST_TABLES))
        before = rig.memory()
        for count in counts:
            # A whole number of ping intervals, at about 60 tables a second.
            intervals = ceil(count / 625)
            await in_turn(rig.grow_to(count, intervals * Settings().ping_seconds))
            rig.reset()
            for _ in range(ROUNDS):
                await in_turn(rig.play(max(HUMAN_PAUSE, 6 * scale), HUMAN_PAUSE))
            await in_turn(asyncio.sleep(0))
            kilobytes = (rig.memory() - before) / (count - _FIRST_TABLES) / 1024
            collection_ms = rig.full_collection_ms() if rig.servers else 0
            results.append(Crowd(rig.figures(), kilobytes, collection_ms))
        await in_turn(asyncio.sleep(0))
    return results


def run_crowd_side(*arguments: Any) -> list[Crowd]:
    prepare_process()
    return uvloop.run(crowd_side(*arguments))


async def crowd(scale: float) -> None:
    counts = [max(50, round(250 * scale)), max(75, round(2500 * scale))]
    frame, spawn = await typical_frame(), multiprocessing.get_context("spawn")
    # A generator for each side, since one process may not be allowed 30,000 sockets.
    with spawn.Manager() as manager, ProcessPoolExecutor(len(SIDES), spawn) as pool:
        barrier = manager.Barrier(len(SIDES))
        work = [pool.submit(run_crowd_side, name, frame, counts, scale, barrier) for name in SIDES]
        results = await asyncio.gather(*map(asyncio.wrap_future, work))
    for count, *sides in zip(counts, *results, strict=True):
        print(f"{count:,} tables, each asking every {HUMAN_PAUSE:.0f} s")
        report_both("memory per table", [one.kilobytes for one in sides], "KB")
        report("a full collection", sides[0].collection_ms, sides[1].collection_ms, "ms", "release")
        compare(*(one.figures for one in sides))
    smaller, larger = results[0]
    print("From the smaller crowd to the larger")
    report("CPU per ask", larger.figures.cpu_us, smaller.figures.cpu_us, "us", "before")
    report("memory per table", larger.kilobytes, smaller.kilobytes, "KB", "before")


async def experts(scale: float) -> None:
    count, pause, rng = round(200 * scale), THINKING_SECONDS["normal"], Random(1)
    print(f"{round(250 * scale)} tables at a human pace, beside {count} tables of Experts")
    async with ours() as our:
        await our.grow_to(round(250 * scale))
        soloists = [Soloist(rng, pause=0, plays_again=True) for _ in range(count)]
        for soloist in soloists:
            await soloist.sit(our.ports[0], seats=4, level="expert")
        tallies = {True: Tally(), False: Tally()}
        for _ in range(ROUNDS):
            for visible, our.tally in tallies.items():
                # A hidden page holds its computers. Spread out, so that they do not start as one.
                for soloist in soloists:
                    soloist.show(visible)
                    await asyncio.sleep(pause * scale / count if visible else 0)
                await our.play(max(1, 10 * scale), HUMAN_PAUSE)
        report(
            "p99 latency",
            percentile_ms(tallies[True], 99),
            percentile_ms(tallies[False], 99),
            "ms",
            "without",
        )
        print(f"  {sum(soloist.computer_asks for soloist in soloists):,} asks by Experts")


async def churn(scale: float) -> None:
    step, rng, sizes = round(5000 * scale), Random(1), []
    print(f"{10 * step:,} games played and left")
    async with ours() as our:

        async def play(games: int) -> None:
            for _ in range(games):
                soloist = Soloist(rng, pause=0, plays_again=False)
                await soloist.sit(our.ports[0], level="easy", pace="instant")
                await asyncio.wait_for(soloist.finished, 60)

        for done in range(step, 10 * step + 1, step):
            await asyncio.gather(*(play(step // 50) for _ in range(50)))
            sizes.append(our.memory() / 2**20)
            print(f"  {done:>6,} games {sizes[-1]:7.1f} MB", flush=True)
        report("memory at the end", sizes[-1], statistics.mean(sizes[1:3]), "MB", "warm")


async def shared(scale: float) -> None:
    print("50 tables with no pauses on Redis; with three processes, every table is on all three")
    frame = await typical_frame()
    async with (
        ours(1, "always") as one,
        ours(3, "always") as three,
        ours(3, "always", is_cluster=True) as sharded,
        floor(frame) as bare,
    ):
        rigs = {"1 process": one, "3 processes": three, "3 processes, cluster": sharded}
        for rig in (*rigs.values(), bare):
            await rig.grow_to(50)
        await alternate([*rigs.values(), bare], 2 * scale)
        for name, rig in rigs.items():
            figures = rig.figures()
            report(f"CPU per ask, {name} and Redis", figures.cpu_us, bare.figures().cpu_us, "us")
            each = " + ".join(f"{us:.1f}" for us in figures.store_cpu_us)
            print(f"    Redis's part {each} us, primaries first; {figures.errors} errors")


SCENARIOS: dict[str, Callable[[float], Awaitable[None]]] = {
    "busy": busy,
    "paced": paced,
    "empty": empty,
    "fair": fair,
    "crowd": crowd,
    "experts": experts,
    "redis": shared,
    "churn": churn,
}


async def run(names: list[str], scale: float) -> None:
    for name in names:
        await SCENARIOS[name](scale)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, default=list(SCENARIOS))
    parser.add_argument(
        "--scale", type=float, default=1, help="shrink sizes and times, down to 0.02"
    )
    arguments = parser.parse_args()
    prepare_process()
    uvloop.run(run(arguments.only, arguments.scale))


if __name__ == "__main__":
    main()
