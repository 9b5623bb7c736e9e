"""Leaves what no short run of an ordinary server would, by running one with three changes."""

import sys
from typing import Any

from formats.tables import pass_for, seen_with
from tests.support.classes import gather_class
from tests.support.client import Client, open_table

_MOST_ASKS = 5
# A pass lasts a century, a game is called off early, and a deleted class stays as after a crash.
# No release could file so short a game, so it is left as if its replay had expired.
_CHANGED = f"""
import runpy
from unittest.mock import patch
patch("gofish.rooms.passes.SECONDS", 100 * 365 * 86400).start()
patch("gofish.table.timers.MOST_ASKS", {_MOST_ASKS}).start()
patch("gofish.rooms.archive.mark").start()
patch("gofish.rooms.archive.save").start()
patch("gofish.rooms.reconciler.Reconciler.wake").start()
runpy.run_module("gofish")
"""
COMMAND = [sys.executable, "-c", _CHANGED]


async def leave_rare_states(url: str) -> dict[str, Any]:
    """For a server that `COMMAND` started."""
    called_off = await open_table(url)
    me = await Client.enter(url, called_off)
    await me.play(lambda view: view["move"] >= _MOST_ASKS)
    await me.until(lambda view: view["result"])
    mover = await open_table(url, mode="friends", name="Noor")
    deleted, teacher, _ = await gather_class([url], 0)
    await teacher.send(type="delete")
    await teacher.send(type="ping")
    assert await teacher.error() == "no_such_table"
    return {
        "called_off": await seen_with(url, called_off),
        "pass": {"ticket": mover, "secret": await pass_for(url, mover)},
        "deleted_class": deleted,
    }
