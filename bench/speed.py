"""Measures the server beside a bare relay, the floor. docs/performance.md has the method."""

import argparse
import asyncio
import gc
import multiprocessing
import resource
import statistics
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, nullcontext
from math import ceil
from random import Random
from threading import Barrier
from typing import Any, NamedTuple

import uvloop

from bench import revision
from bench.fairness import fair
from bench.load import Soloist, Tally
from bench.plan import FLOOR, OURS, Plan
from bench.rig import Figures, Rig, floor, ours, percentile_ms, typical_frame
from bench.school import school
from gofish.config.settings import Settings
from gofish.table.options import THINKING_SECONDS

HUMAN_PAUSE = 2.0
_BUSY_SLICE_SECONDS = 0.4
# A shared machine changes speed within seconds, so many short slices give a steadier ratio.
_SHORT_SLICES = 30
_LONG_SLICES = 5
_FIRST_TABLES = 25
_TURN_SECONDS = 600


def prepare_process() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    # A collection in this process would pass for latency in the server.
    gc.set_threshold(1_000_000)


def report(figure: str, value: float, base: float, unit: str, base_name: str = FLOOR) -> None:
    print(
        f"  {figure:<34}{value:9.2f} {unit:<3} {base_name:<7} {base:9.2f}  {value / base:5.2f}x",
        flush=True,
    )


def report_sides(figure: str, values: dict[str, float], unit: str) -> None:
    for name, value in values.items():
        if name != OURS:
            report(figure, values[OURS], value, unit, name)


def compare(sides: dict[str, Figures]) -> None:
    for figure, field, unit in [
        ("CPU per ask", "cpu_us", "us"),
        ("median latency", "median_ms", "ms"),
        ("p99 latency", "p99_ms", "ms"),
        ("longest wait", "longest_ms", "ms"),
    ]:
        report_sides(figure, {name: getattr(one, field) for name, one in sides.items()}, unit)
    for name, figures in sides.items():
        print(f"  {name}: {figures.asks:,} asks, {figures.errors} errors", flush=True)


def report_noise(rigs: dict[str, Rig]) -> None:
    """Slices that disagree show that something else was using the machine."""
    costs = {name: [cpu / asks for cpu, asks in rig.slices] for name, rig in rigs.items()}
    our_costs = costs.pop(OURS)
    for name, theirs in costs.items():
        ratios = [our / their for our, their in zip(our_costs, theirs, strict=True)]
        quartiles = " ".join(f"{ratio:.2f}x" for ratio in statistics.quantiles(ratios))
        print(f"  quartiles of the slices' CPU per ask, against {name}: {quartiles}", flush=True)


def side(plan: Plan, name: str, frame: bytes) -> AbstractAsyncContextManager[Rig]:
    return floor(frame) if name == FLOOR else ours(revision=plan.servers[name])


@asynccontextmanager
async def every_side(plan: Plan) -> AsyncIterator[dict[str, Rig]]:
    frame = await typical_frame()
    async with AsyncExitStack() as stack:
        yield {
            name: await stack.enter_async_context(side(plan, name, frame)) for name in plan.sides
        }


def kilobytes_per_table(rig: Rig, memory_of_first_tables: int) -> float:
    """The first tables also pay for imports and caches, so memory is counted from them on."""
    return (rig.memory() - memory_of_first_tables) / (len(rig.tables) - _FIRST_TABLES) / 1024


async def alternate(plan: Plan, rigs: list[Rig], pause: float = 0) -> None:
    """Slices in turn, so that whatever else the machine is doing falls on all alike."""
    for rig in rigs:
        rig.reset()
    for _ in range(max(2, round(_SHORT_SLICES * plan.scale))):
        for rig in rigs:
            gc.collect()
            await rig.play(pause or _BUSY_SLICE_SECONDS, pause)


async def side_by_side(plan: Plan, rigs: dict[str, Rig], pause: float) -> None:
    await alternate(plan, [*rigs.values()], pause)
    compare({name: rig.figures() for name, rig in rigs.items()})
    report_noise(rigs)


async def busy(plan: Plan) -> None:
    print("50 tables with no pauses")
    async with every_side(plan) as rigs:
        for rig in rigs.values():
            await rig.grow_to(50)
        await side_by_side(plan, rigs, pause=0)


async def paced(plan: Plan) -> None:
    print(f"250 tables, each asking every {HUMAN_PAUSE:.0f} s")
    async with every_side(plan) as rigs:
        before = {}
        for name, rig in rigs.items():
            await rig.grow_to(_FIRST_TABLES)
            before[name] = rig.memory()
            await rig.grow_to(250, Settings().ping_seconds)
        await side_by_side(plan, rigs, HUMAN_PAUSE)
        sizes = {name: kilobytes_per_table(rig, before[name]) for name, rig in rigs.items()}
        report_sides("memory per table", sizes, "KB")


async def empty(plan: Plan) -> None:
    print("An empty server")
    async with every_side(plan) as rigs:
        await asyncio.sleep(1)
        rests = await asyncio.gather(*(rig.rest(30 * plan.scale) for rig in rigs.values()))
    shares, wake_ups = zip(*rests, strict=True)
    report_sides("share of a core", dict(zip(rigs, shares, strict=True)), "%")
    report_sides("wake-ups a second", dict(zip(rigs, wake_ups, strict=True)), "")


class Crowd(NamedTuple):
    figures: Figures
    kilobytes: float
    collection_ms: float


async def crowd_side(
    plan: Plan, name: str, frame: bytes, counts: list[int], barrier: Barrier
) -> list[Crowd]:
    """One server's part of `crowd`."""

    async def in_turn(work: Coroutine[None, None, None]) -> None:
        for turn in plan.sides:
            if turn == name:
                gc.collect()
                await work
            await asyncio.to_thread(barrier.wait, _TURN_SECONDS)

    results = []
    async with side(plan, name, frame) as rig:
        await in_turn(rig.grow_to(_FIRST_TABLES))
        before = rig.memory()
        for count in counts:
            # A whole number of ping intervals, at about 60 tables a second.
            intervals = ceil(count / 625)
            await in_turn(rig.grow_to(count, intervals * Settings().ping_seconds))
            rig.reset()
            for _ in range(_LONG_SLICES):
                await in_turn(rig.play(max(HUMAN_PAUSE, 6 * plan.scale), HUMAN_PAUSE))
            await in_turn(asyncio.sleep(0))
            kilobytes = kilobytes_per_table(rig, before)
            collection_ms = rig.full_collection_ms() if rig.servers else 0
            results.append(Crowd(rig.figures(), kilobytes, collection_ms))
        await in_turn(asyncio.sleep(0))
    return results


def run_crowd_side(*arguments: Any) -> list[Crowd]:
    prepare_process()
    return uvloop.run(crowd_side(*arguments))


async def crowd(plan: Plan) -> None:
    counts = [max(50, round(250 * plan.scale)), max(75, round(2500 * plan.scale))]
    frame, spawn, names = await typical_frame(), multiprocessing.get_context("spawn"), plan.sides
    # A generator for each side, since one process may not be allowed 30,000 sockets.
    with spawn.Manager() as manager, ProcessPoolExecutor(len(names), spawn) as pool:
        barrier = manager.Barrier(len(names))
        work = [pool.submit(run_crowd_side, plan, name, frame, counts, barrier) for name in names]
        results = await asyncio.gather(*map(asyncio.wrap_future, work))
    for count, *crowds in zip(counts, *results, strict=True):
        sides = dict(zip(names, crowds, strict=True))
        print(f"{count:,} tables, each asking every {HUMAN_PAUSE:.0f} s")
        report_sides("memory per table", {name: sides[name].kilobytes for name in names}, "KB")
        for name in plan.servers:
            print(f"  {name}: a full collection takes {sides[name].collection_ms:.0f} ms")
        compare({name: sides[name].figures for name in names})
    smaller, larger = results[0]
    print("From the smaller crowd to the larger")
    report("CPU per ask", larger.figures.cpu_us, smaller.figures.cpu_us, "us", "before")
    report("memory per table", larger.kilobytes, smaller.kilobytes, "KB", "before")


async def experts(plan: Plan) -> None:
    scale = plan.scale
    count, pause, rng = round(200 * scale), THINKING_SECONDS["normal"], Random(1)
    print(f"{round(250 * scale)} tables at a human pace, beside {count} tables of Experts")
    async with ours() as our:
        await our.grow_to(round(250 * scale))
        soloists = [Soloist(rng, pause=0, plays_again=True) for _ in range(count)]
        for soloist in soloists:
            await soloist.sit(our.ports[0], seats=4, level="expert")
        tallies = {True: Tally(), False: Tally()}
        for _ in range(_LONG_SLICES):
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


async def churn(plan: Plan) -> None:
    step, rng, sizes = round(5000 * plan.scale), Random(1), []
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


async def shared(plan: Plan) -> None:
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
        await alternate(plan, [*rigs.values(), bare])
        for name, rig in rigs.items():
            figures = rig.figures()
            report(f"CPU per ask, {name} and Redis", figures.cpu_us, bare.figures().cpu_us, "us")
            each = " + ".join(f"{us:.1f}" for us in figures.store_cpu_us)
            print(f"    Redis's part {each} us, primaries first; {figures.errors} errors")


SCENARIOS: dict[str, Callable[[Plan], Awaitable[None]]] = {
    "busy": busy,
    "paced": paced,
    "empty": empty,
    "fair": fair,
    "school": school,
    "crowd": crowd,
    "experts": experts,
    "redis": shared,
    "churn": churn,
}


async def run(names: list[str], plan: Plan) -> None:
    for name in names:
        await SCENARIOS[name](plan)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, default=list(SCENARIOS))
    parser.add_argument(
        "--scale", type=float, default=1, help="shrink sizes and times, down to 0.02"
    )
    parser.add_argument(
        "--against", metavar="REVISION", help="also measure this commit, branch or tag"
    )
    arguments = parser.parse_args()
    prepare_process()
    with revision.installed(arguments.against) if arguments.against else nullcontext() as against:
        uvloop.run(run(arguments.only, Plan(arguments.scale, against)))


if __name__ == "__main__":
    main()
