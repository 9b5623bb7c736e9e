"""Every shell block of the manual is run. Long jobs get flags that shrink them."""

import asyncio
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import Client, open_table
from tests.support.manual import PAGES
from tests.support.server import ROOT, Server, environment

BLOCKS = [b for page in PAGES for b in re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL)]
DOCKER = [block for block in BLOCKS if "docker compose " in block]
LINES = [line for block in BLOCKS if block not in DOCKER for line in block.splitlines()]
READMES = [line for line in LINES if re.match(r"python3 scripts/(play|check)\.py", line)]
TOOLS = Path(sys.executable).parent

# Part of a command, the flags to add to it, and what it must then print.
TRIALS = {
    "gofish arena": ("--games 4", r"4 games a row"),
    "gofish verify": ("", r"^Verified"),
    "collector.py": ("", r"Collector: \d+ books"),
    "training.train": ("--games 0 --out {folder}/expert.json", r"^$"),
    "bench.recall": ("--games 2", r"4 seats: \d+%"),
    "bench.advice": ("--games 1", r" 8  games"),
    "bench.first_screen": ("--runs 1", r"Play shows \(s\) +\d"),
    "bench.smoothness": ("--asks 1 --slowdowns 1", r"frames on time.* 0 drawings while idle"),
    "bench.speed": (
        "--only busy churn --scale 0.01 --against HEAD",
        r"(?s)CPU per ask.* HEAD .* floor .*ours: [\d,]+ asks, 0 errors.*memory at the end",
    ),
}

# There is no engine here, so this runs what the container would, with a folder as its /data.
COMPOSE = """
docker() {
    verb=$2; shift 2
    while [ "${1#-}" != "$1" ]; do shift; done
    case $verb in
        exec | run) shift; "$@" ;;
        cp) cp "${1#gofish:}" "$2" ;;
        stop | start) ;;
        *) return 1 ;;
    esac
}
"""


def shell(script, cwd, **settings):
    env = environment(**settings) | {"PATH": f"{TOOLS}:{os.environ['PATH']}", "COLUMNS": "120"}
    done = subprocess.run(["sh", "-c", script], cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("line", [line for line in LINES if line not in READMES])
def test_a_command(line, url, tmp_path):
    [(flags, printed)] = [trial for part, trial in TRIALS.items() if part in line]
    for shown, here in [
        (".venv/bin/", ""),
        ("http://127.0.0.1:8000", url),
        ("game.json", "tests/formats/0.1.0/replay.json"),
    ]:
        line = line.replace(shown, here)
    assert re.search(printed, shell(f"{line} {flags.format(folder=tmp_path)}", ROOT))


async def test_the_readmes_two_commands(start_server):
    play, check = [shlex.split(line, comments=True) for line in READMES]
    assert " ".join(check) in (ROOT / ".ci/run").read_text()
    # The script adds `serve` itself.
    url = start_server(command=["sh", "-c", f'cd "{ROOT}" && exec {" ".join(play)} "$@"']).url
    assert (await (await Client.enter(url, await open_table(url))).play())["result"]


def test_docker_commands_name_services_that_compose_has():
    services = re.findall(r"^  (\w+):\n    ", (ROOT / "compose.yaml").read_text(), re.MULTILINE)
    named = re.findall(r"docker compose \w+(?: -[-\w]+)* (\w+)", "".join(DOCKER))
    assert {"gofish", "balancer", "caddy"} <= set(named) <= set(services)


async def test_backing_up_twice_and_restoring_brings_back_the_later_game(tmp_path):
    server = Server(tmp_path / "data").start()

    async def run(word):
        [block] = [block for block in DOCKER if word in block]
        script = COMPOSE + block.replace("/data", str(server.folder))
        await asyncio.to_thread(shell, script, tmp_path, **server.settings)

    try:
        ticket = await open_table(server.url)
        me = await Client.enter(server.url, ticket)
        await run("backup")
        await me.ask()
        backed_up = await me.until(lambda view: view["turn"] == 0)
        await run("backup")
        await me.ask()
        # Killed, so that a log is left behind for the restore to deal with.
        server.kill()
        whole = (tmp_path / "copy.db").read_bytes()
        (tmp_path / "copy.db").write_bytes(whole[:-1000])
        before = server.database.read_bytes()
        await run("restore")
        assert server.database.read_bytes() == before
        (tmp_path / "copy.db").write_bytes(whole)
        await run("restore")
        assert (await Client.enter(server.start().url, ticket)).view == backed_up
    finally:
        server.stop()
