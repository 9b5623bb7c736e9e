"""A server under measurement, with its tables."""

import asyncio
import os
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil

from bench.load import FloorTable, Table, Tally
from bench.revision import Revision
from tests.support.cluster import Cluster
from tests.support.redis import Redis
from tests.support.server import ROOT, Server, free_port, wait_for_port

_CORES = list(range(os.cpu_count() or 1))
_AT_A_TIME = 25
_OVERDUE_SECONDS = 60
# About half a game, so that a table holds what it holds on average.
_WARM_UP_ASKS = 30
_GOFISH_THAT_TIMES_A_COLLECTION = """
import gc, signal, time
def collect(*_):
    started = time.thread_time()
    gc.collect()
    print(1000 * (time.thread_time() - started), flush=True)
signal.signal(signal.SIGUSR1, collect)
from gofish.cli import main
main()
"""


class Figures(NamedTuple):
    cpu_us: float
    store_cpu_us: list[float]
    median_ms: float
    p99_ms: float
    longest_ms: float
    asks: int
    errors: int


class Rig:
    def __init__(self, kind: type[Table], ports: Sequence[int], pids: Sequence[int]) -> None:
        self.ports = ports
        self.tables: list[Table] = []
        self.servers: list[Any] = []
        self._kind = kind
        self._processes = [psutil.Process(pid) for pid in pids]
        self._rng = Random(1)
        # A lone server gets one core for all its threads, and the load gets another.
        is_lone = len(pids) == 1
        for process in self._processes:
            for thread in process.threads():
                os.sched_setaffinity(thread.id, _CORES[:1] if is_lone else _CORES)
        os.sched_setaffinity(0, _CORES[-1:])
        self.reset()

    def reset(self) -> None:
        self.tally = Tally()
        self.cpu_seconds = [0.0] * len(self._processes)
        self.slices: list[tuple[float, int]] = []
        """The CPU seconds and the asks of each call of `play`."""

    def memory(self) -> int:
        return sum(process.memory_info().rss for process in self._processes)

    async def grow_to(self, count: int, seconds: float = 0) -> None:
        """Tables arrive evenly over `seconds`. If they came together, so would all their pings."""
        places = asyncio.Semaphore(_AT_A_TIME)

        async def arrive(table: Table) -> None:
            await table.sit(self.ports)
            # Unequal, so that the tables do not all end their games together.
            asks = self._rng.randint(1, 2 * _WARM_UP_ASKS)
            await table.play(Tally(), seconds=inf, pause=0, asks=asks)
            self.tables.append(table)
            places.release()

        new, start = count - len(self.tables), time.monotonic()
        async with asyncio.TaskGroup() as arrivals:
            for number in range(new):
                await asyncio.sleep(start + seconds * number / new - time.monotonic())
                await places.acquire()
                arrivals.create_task(arrive(self._kind(self._rng)))

    async def play(self, seconds: float, pause: float = 0) -> None:
        """Play for a while, adding to the tally and the CPU time."""
        before, asks_before = self._cpu(), len(self.tally.latencies)
        async with asyncio.timeout(seconds + _OVERDUE_SECONDS):
            await asyncio.gather(
                *(
                    table.play(self.tally, seconds=seconds, pause=pause, asks=inf)
                    for table in self.tables
                )
            )
        spent = [end - start for start, end in zip(before, self._cpu(), strict=True)]
        for index, cpu_seconds in enumerate(spent):
            self.cpu_seconds[index] += cpu_seconds
        self.slices.append((sum(spent), len(self.tally.latencies) - asks_before))

    def figures(self) -> Figures:
        asks = len(self.tally.latencies)
        each = [1e6 * seconds / asks for seconds in self.cpu_seconds]
        median, p99 = percentile_ms(self.tally, 50), percentile_ms(self.tally, 99)
        longest = 1000 * max(self.tally.latencies)
        return Figures(
            sum(each), each[len(self.servers) :], median, p99, longest, asks, self.tally.errors
        )

    async def rest(self, seconds: float) -> tuple[float, float]:
        """With nobody playing: the percentage of a core, and the wake-ups a second."""
        [process] = self._processes
        before = self._cpu()[0], process.num_ctx_switches().voluntary
        await asyncio.sleep(seconds)
        cpu, wake_ups = self._cpu()[0], process.num_ctx_switches().voluntary
        return 100 * (cpu - before[0]) / seconds, (wake_ups - before[1]) / seconds

    def full_collection_ms(self) -> float:
        """The longest pause that Python's collector could make now."""
        self._processes[0].send_signal(signal.SIGUSR1)
        return float(self.servers[0].process.stdout.readline())

    def close(self) -> None:
        for table in self.tables:
            for seat in table.seats:
                seat.transport.disconnect()

    def _cpu(self) -> list[float]:
        # The scheduler's own count: the usual one is sampled, and misses much of a light load.
        threads = [Path(f"/proc/{p.pid}/task").glob("*/schedstat") for p in self._processes]
        return [sum(int(file.read_text().split()[0]) for file in files) / 1e9 for files in threads]


def percentile_ms(tally: Tally, percent: int) -> float:
    return 1000 * statistics.quantiles(tally.latencies, n=100)[percent - 1]


@asynccontextmanager
async def ours(
    processes: int = 1,
    redis_fsync: str = "",
    *,
    is_cluster: bool = False,
    revision: Revision | None = None,
    rate_limits: str = "off",
) -> AsyncIterator[Rig]:
    """`gofish serve` as it comes but for the rate limits. Redis's processes come after it."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        settings, store_pids = {"rate_limits": rate_limits, "log_level": "warning"}, []
        python = revision.python if revision else sys.executable
        command = [python, "-c", _GOFISH_THAT_TIMES_A_COLLECTION]
        if is_cluster:
            cluster = stack.enter_context(Cluster(folder / "cluster", redis_fsync))
            settings["store"], store_pids = cluster.url, [n.process.pid for n in cluster.nodes]
        elif redis_fsync:
            redis = Redis(folder / "redis", redis_fsync).start()
            stack.callback(redis.kill)
            settings["store"], store_pids = redis.url, [redis.process.pid]
        else:
            # Every revision must do the same durable work, whatever its default was.
            settings["sqlite_sync"] = "full"
        servers = [Server(folder / str(n), command, **settings).start() for n in range(processes)]
        for server in servers:
            stack.callback(server.kill)
        rig = Rig(Table, [s.port for s in servers], [s.process.pid for s in servers] + store_pids)
        rig.servers = servers
        stack.callback(rig.close)
        yield rig
        for server in servers:
            if server.log:
                sys.exit(f"The server logged a fault:\n{server.log}")


async def typical_frame() -> bytes:
    """The frame of a real game whose size is nearest the mean, and that can be answered."""
    frames = []
    async with ours() as rig:
        await rig.grow_to(1)
        for _ in range(500):
            await rig.tables[0].play(Tally(), seconds=inf, pause=0, asks=1)
            frames += [seat.frame for seat in rig.tables[0].seats]
    mean = statistics.mean(map(len, frames))
    playable = [frame for frame in frames if b'"hand":[]' not in frame and b'"playing"' in frame]
    return min(playable, key=lambda frame: abs(len(frame) - mean))


@asynccontextmanager
async def floor(frame: bytes) -> AsyncIterator[Rig]:
    with TemporaryDirectory() as folder:
        port, frame_file = free_port(), Path(folder) / "frame.json"
        frame_file.write_bytes(frame)
        command = [sys.executable, "-m", "bench.floor", str(port), str(frame_file)]
        with subprocess.Popen(command, cwd=ROOT) as process:  # noqa: ASYNC220
            try:
                wait_for_port(port, process)
                rig = Rig(FloorTable, [port], [process.pid])
                yield rig
                rig.close()
            finally:
                process.kill()
