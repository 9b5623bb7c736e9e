"""The files that a host would check out: today's, and the last release's."""

import subprocess

from environment import ROOT

RELEASE, RELEASE_COMMIT = "0.2.0", "e3a34b3"
PATHS = [
    *("Dockerfile", ".dockerignore", "compose.yaml", "deploy"),
    *("pyproject.toml", "README.md", "requirements", "server", "client"),
]


def archive_of_checkout() -> bytes:
    return subprocess.check_output(["tar", "-c", "--exclude=__pycache__", *PATHS], cwd=ROOT)


def archive_of_release() -> bytes:
    return subprocess.check_output(["git", "archive", RELEASE_COMMIT, *PATHS], cwd=ROOT)


def file_of_release(path: str) -> str:
    return subprocess.check_output(["git", "show", f"{RELEASE_COMMIT}:{path}"], cwd=ROOT, text=True)
