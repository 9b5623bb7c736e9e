#!/usr/bin/env python3
"""Install all that the checks need, then run them. Other arguments go to pytest."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from environment import PYTHON, ROOT, prepare, prepare_node, run

CHROMIUM = "chromium-headless-shell"
# Each program that the checks run, and the Debian package that has it.
PROGRAMS = {
    "caddy": "caddy",
    CHROMIUM: CHROMIUM,
    "firefox-esr": "firefox-esr",
    "git": "git",
    "nginx": "nginx-light",
    "node": "nodejs",
    "npm": "npm",
    "openssl": "openssl",
    "promtool": "prometheus",
    "redis-server": "redis-server",
    "strace": "strace",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
NOTO_SANS = Path("/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf")

CORES = min(os.cpu_count() or 1, 8)
# Tests that drive other processes often wait, so one more worker keeps the cores busy.
WORKERS = CORES + 1
WHOLE = [f"--numprocesses={WORKERS}"]
QUICK = [f"--numprocesses={CORES}", "-m", "in_process", "--hypothesis-profile=quick"]

Command = list[str | Path]
NODE_TOOLS = ROOT / "node_modules" / ".bin"
LINTERS: dict[str, Command] = {
    "mypy": [PYTHON, "-m", "mypy"],
    "ruff check": [PYTHON, "-m", "ruff", "check"],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
    "lint-imports": [PYTHON.with_name("lint-imports"), "--no-logo"],
    "biome": [NODE_TOOLS / "biome", "ci", "--error-on-warnings"],
    "tsc": [NODE_TOOLS / "tsc"],
    "write_protocol.py": [PYTHON, "scripts/write_protocol.py", "--check"],
    "the client's tests": ["node", "--test", *sorted(ROOT.glob("tests/client/*.test.js"))],
}


def distribution() -> list[str]:
    with suppress(OSError):
        release = platform.freedesktop_os_release()
        return [release["ID"], *release.get("ID_LIKE", "").split()]
    return []


def install_system_packages() -> None:
    os.environ["PATH"] += f"{os.pathsep}/usr/sbin"
    missing = {package for program, package in PROGRAMS.items() if not shutil.which(program)}
    if os.environ.get("CHROMIUM"):
        missing.discard(CHROMIUM)
    if shutil.which("firefox"):
        missing.discard("firefox-esr")
    if "firefox-esr" in missing and "ubuntu" in distribution():
        missing ^= {"firefox-esr", "firefox"}
    # The layout tests measure text, so they need the same font everywhere.
    if "debian" in distribution() and not NOTO_SANS.exists():
        missing.add("fonts-noto-core")
    if missing and "debian" not in distribution():
        sys.exit(f"The checks need these system packages: {', '.join(sorted(missing))}")
    # Ubuntu has Chromium only as a snap, so there Playwright fetches its own.
    needs_browser = "ubuntu" in distribution() and CHROMIUM in missing
    if packages := sorted(missing - {CHROMIUM} if needs_browser else missing):
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        apt = ["sudo", *apt] if os.geteuid() else apt
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *packages)
    prepare("run", "dev")
    if needs_browser:
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "--only-shell", "chromium")


def passes(name: str) -> bool:
    """Run a linter. It shares the terminal with others, so it is heard only if it fails."""
    done = subprocess.run(LINTERS[name], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        print(f"\n{name} failed:\n{done.stdout.decode(errors='replace')}", flush=True)
    return not done.returncode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--quick", action="store_true", help="only the linters and the tests that start no process"
    )
    options, for_pytest = parser.parse_known_args()
    install_system_packages()
    prepare_node()
    tests: Command = [PYTHON, "-m", "pytest", *(QUICK if options.quick else WHOLE), *for_pytest]
    with ThreadPoolExecutor(CORES) as pool:
        linted = pool.map(passes, LINTERS)
        passed = {"pytest": not subprocess.call(tests, cwd=ROOT)}
        passed.update(zip(LINTERS, linted, strict=True))
    if failed := [name for name in passed if not passed[name]]:
        sys.exit(f"Failed: {', '.join(failed)}")
    print(f"Passed: {', '.join(passed)}")


if __name__ == "__main__":
    main()
