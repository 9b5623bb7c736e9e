"""Where `docker compose` runs: what the steps need of it, and this machine's own engine."""

import os
import secrets
import shlex
import subprocess
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import free_port

SERVER_PORT, CLUSTER_PORT, HTTPS_PORT = 8000, 8080, 443
COMMAND_SECONDS = 3600


class Machine(ABC):
    """A folder for the project's files, on a machine with a Docker engine."""

    def __init__(self) -> None:
        # For each port that compose.yaml publishes, the one on our loopback that leads to it.
        self.ports: dict[int, int] = {
            port: free_port() for port in (SERVER_PORT, CLUSTER_PORT, HTTPS_PORT)
        }

    @abstractmethod
    def shell(self, script: str) -> list[str]:
        """The command that runs a shell script in the project's folder."""

    def attempt(self, script: str, stdin: bytes = b"") -> tuple[int, str, str]:
        done = subprocess.run(
            self.shell(script), input=stdin, capture_output=True, timeout=COMMAND_SECONDS
        )
        return done.returncode, done.stdout.decode().strip(), done.stderr.decode().strip()

    def run(self, script: str, stdin: bytes = b"") -> str:
        status, output, errors = self.attempt(script, stdin)
        if status:
            raise AssertionError(f"exit status {status} from: {script}\n{output}\n{errors}")
        return output

    def url(self, port: int = SERVER_PORT) -> str:
        return f"http://127.0.0.1:{self.ports[port]}"


class LocalEngine(Machine):
    """Keeps clear of the user's own containers, volumes, ports and settings."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.project = folder / "project"
        self.project.mkdir()
        override = folder / "override.yaml"
        override.write_text(
            f"""
            services:
              caddy:
                ports: !override ["127.0.0.1:{self.ports[HTTPS_PORT]}:443"]
            networks:
              public: !override {{}}
            """
        )
        self.variables = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("COMPOSE_", "GOFISH_", "HTTPS_DOMAIN"))
        } | {
            "COMPOSE_PROJECT_NAME": f"gofish-check-{secrets.token_hex(4)}",
            "COMPOSE_FILE": f"compose.yaml:{override}",
            "PORT": f"127.0.0.1:{self.ports[SERVER_PORT]}",
            "CLUSTER_PORT": f"127.0.0.1:{self.ports[CLUSTER_PORT]}",
        }

    def shell(self, script: str) -> list[str]:
        variables = [f"{name}={value}" for name, value in self.variables.items()]
        return [
            "env",
            "-i",
            *variables,
            "sh",
            "-ec",
            f"cd {shlex.quote(str(self.project))}\n{script}",
        ]


def has_engine() -> bool:
    probe = "docker info && docker compose version"
    return subprocess.run(["sh", "-c", probe], capture_output=True).returncode == 0


@contextmanager
def local_engine() -> Iterator[LocalEngine]:
    with tempfile.TemporaryDirectory() as folder:
        yield LocalEngine(Path(folder))
