#!/usr/bin/env python3
"""Run the tests on other Pythons, but for browsers, benchmarks and training.

Other arguments go to pytest. Needs micromamba, which fetches each Python from conda-forge into
.pythons/, and the system packages that scripts/check.py installs.
"""

import argparse
import shutil
import sys

from check import WORKERS
from environment import ROOT, run

# The image's, and the newest on which our dependencies install.
VERSIONS = ["3.13", "3.14"]
SELECTION = ["--ignore=tests/browser", "-k", "not bench and not training"]


def check(version: str, for_pytest: list[str]) -> None:
    folder = ROOT / ".pythons" / version
    python = folder / "bin/python"
    if not python.exists():
        wanted = ["--channel", "conda-forge", f"python={version}", "pip"]
        run("micromamba", "create", "--quiet", "--yes", "--prefix", folder, *wanted)
    install = [str(python), "-m", "pip", "install", "-q", "--no-deps", "--root-user-action=ignore"]
    for group in ("build", "run", "dev"):
        run(*install, "--require-hashes", "--requirement", f"requirements/{group}.txt")
    run(*install, "--no-build-isolation", "--editable", ROOT)
    run(python, "-m", "pytest", *SELECTION, f"--numprocesses={WORKERS}", *for_pytest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--python", action="append", help=f"default: {' and '.join(VERSIONS)}")
    options, for_pytest = parser.parse_known_args()
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba first.")
    for version in options.python or VERSIONS:
        check(version, for_pytest)


if __name__ == "__main__":
    main()
