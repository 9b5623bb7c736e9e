"""Debian root file systems, made once and kept in the user's cache folder."""

import shutil
from pathlib import Path

from environment import run
from platformdirs import user_cache_path

CACHE = user_cache_path("gofish-container")
# The release whose Python is the Dockerfile's.
SUITE = "trixie"


def debian_root(name: str, packages: list[str]) -> Path:
    root, unfinished = CACHE / name, CACHE / f"{name}.unfinished"
    if not root.exists():
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(parents=True)
        include = f"--include={','.join(packages)}"
        # In a mount namespace of its own, so that a failure leaves nothing mounted.
        run("unshare", "--mount", "debootstrap", "--variant=minbase", include, SUITE, unfinished)
        shutil.rmtree(unfinished / "var/cache/apt/archives")
        unfinished.rename(root)
    return root
