"""How long one table's moves wait while another address sends all that it can."""

import asyncio
import multiprocessing
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx

from bench import floods
from bench.plan import Plan
from bench.rig import Rig, ours

_PAUSE = 0.1


async def fair(plan: Plan) -> None:
    print("One table's longest wait, and the server's growth, under each flood from one address")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as flooder:
        for name in floods.FLOODS:
            for side, revision in plan.servers.items():
                async with ours(revision=revision, rate_limits="on") as rig:
                    figures = await _measure(rig, flooder, name, max(1, 6 * plan.scale))
                print(f"  {name:<12}{side:<8}{figures}", flush=True)


async def _measure(rig: Rig, flooder: ProcessPoolExecutor, name: str, seconds: float) -> str:
    # As a player does before playing. FastAPI builds its routes during the first request.
    async with httpx.AsyncClient() as http:
        (await http.get(rig.servers[0].url)).raise_for_status()
    await rig.grow_to(1)
    rig.reset()
    memory = most_memory = rig.memory()
    disk = _stored_bytes(rig)
    flood = asyncio.wrap_future(flooder.submit(floods.run, name, rig.ports[0], seconds))
    while not flood.done():
        await rig.play(0.5, _PAUSE)
        most_memory = max(most_memory, rig.memory())
    await flood
    figures, megabytes = rig.figures(), (most_memory - memory) / 2**20
    stored = (_stored_bytes(rig) - disk) / 2**20
    return (
        f"{figures.longest_ms:6.0f} ms {megabytes:5.0f} MB, {stored:5.1f} MB stored,"
        f" {figures.errors} errors"
    )


def _stored_bytes(rig: Rig) -> int:
    database: Path = rig.servers[0].database
    with closing(sqlite3.connect(database)) as db:
        [[size]] = db.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
    return int(size)
