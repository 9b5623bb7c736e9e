"""A checkout on a machine, worked with the manual's own commands."""

import asyncio
import re

from environment import ROOT

from container.machine import Machine
from container.sources import PATHS


def from_manual(page: str, pattern: str) -> str:
    """The page's one shell block that matches."""
    blocks = re.findall(r"```sh\n(.*?)\n```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    [block] = [block for block in blocks if re.search(pattern, block)]
    # As in a terminal, a line that fails does not stop the next.
    return f"set +e\n{block}"


START = from_manual("deployment.md", "compose up -d$")
# For this name, Caddy signs its own certificate and asks no public authority.
START_HTTPS = from_manual("deployment.md", "up -d caddy").replace("fish.example.org", "localhost")
START_CLUSTER = from_manual("redis.md", "up -d balancer")
BACK_UP = from_manual("storage.md", "gofish backup")
RESTORE = from_manual("storage.md", "gofish restore")
UPGRADE = f"{START} --build"


class Project:
    def __init__(self, machine: Machine, settings: list[str]) -> None:
        self.machine = machine
        self._settings = settings

    async def run(self, script: str, stdin: bytes = b"") -> str:
        # On a thread, so that open sockets go on answering pings.
        return await asyncio.to_thread(self.machine.run, script, stdin)

    async def attempt(self, script: str) -> tuple[int, str, str]:
        return await asyncio.to_thread(self.machine.attempt, script)

    async def check_out(self, archive: bytes) -> None:
        await self.run(f"rm -rf {' '.join(PATHS)}; tar -x", archive)

    async def configure(self, *settings: str) -> None:
        await self.run("cat > .env", "\n".join([*settings, *self._settings, ""]).encode())

    async def inspect(self, service: str, field: str) -> str:
        return await self.run(
            f"docker inspect -f '{{{{.{field}}}}}' $(docker compose ps --all --quiet {service})"
        )

    async def remove(self, *options: str) -> None:
        down = "docker compose --profile '*' down --volumes --remove-orphans"
        await self.run(" ".join([down, *options]))
