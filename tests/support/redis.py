"""A real redis-server, with the persistence settings that docs/redis.md asks for."""

import re
import signal
import subprocess
import time
from contextlib import contextmanager

import redis

from tests.support.server import ROOT, free_port, wait_for_port


def wait_until(check):
    deadline = time.monotonic() + 60
    while not check():
        assert time.monotonic() < deadline, "Redis did not settle"
        time.sleep(0.05)


class Redis:
    def __init__(self, folder, fsync="always", flags=()):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.fsync = fsync
        self.flags = flags
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)

    def start(self):
        address = ["--bind", "127.0.0.1", "--port", str(self.port)]
        log = ["--appendonly", "yes", "--appendfsync", self.fsync] if self.fsync else []
        quick = ["--save", "", "--repl-diskless-sync-delay", "0"]
        self.process = subprocess.Popen(
            ["redis-server", *address, *log, *quick, *self.flags],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
        )
        wait_for_port(self.port, self.process)
        while self.client.info("persistence")["loading"]:
            time.sleep(0.02)
        return self

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def replication(self):
        return self.client.info("replication")

    def add_user(self, *changes):
        """Runs the manual's own ACL line, with any changes after it. Returns the user's URL."""
        line = re.search(r"^ACL SETUSER .*", (ROOT / "docs/redis.md").read_text(), re.MULTILINE)[0]
        self.client.execute_command(*line.split(), *changes)
        return self.url.replace("//", "//gofish:PASSWORD@")

    def wait_for_replica(self):
        """Until one has all that was written so far."""
        self.client.publish("anything", "makes the offset move")
        wait_until(lambda: self.client.wait(1, 100))

    @contextmanager
    def frozen(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.client.close()
