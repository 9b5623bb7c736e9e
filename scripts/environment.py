"""Keeps .venv and node_modules in step with their pins, using only Python's standard library."""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a command, and stop with one line if it fails."""
    if subprocess.call(command, cwd=cwd):
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def prepare(*groups: str) -> None:
    """Install these files of requirements/, and this checkout, unless that has been done."""
    for group in ("build", *groups):
        pins = ROOT / "requirements" / f"{group}.txt"
        if _is_stale(group, pins):
            _ensure_pip()
            print(f"Installing {pins.relative_to(ROOT)} into .venv ...", flush=True)
            # The files list every dependency, each with its hashes.
            _pip_install("--require-hashes", "--requirement", pins)
            _mark_fresh(group, pins)
    if _is_stale("project", ROOT / "pyproject.toml"):
        _pip_install("--no-build-isolation", "--editable", ROOT)
        _mark_fresh("project", ROOT / "pyproject.toml")


def prepare_node() -> None:
    """Install the client's linters, unless that has been done."""
    pins = ROOT / "package-lock.json"
    if _is_stale("node", pins) or not (ROOT / "node_modules").exists():
        run("npm", "ci", "--silent")
        _mark_fresh("node", pins)


def enter() -> None:
    """Go on running this script inside .venv, able to import the tests' helpers."""
    if Path(sys.prefix) != VENV:
        prepare("run", "dev")
        os.execv(PYTHON, [str(PYTHON), *sys.argv])
    sys.path.insert(0, str(ROOT))


def _pip_install(*arguments: str | Path) -> None:
    run(
        PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "--no-deps", *arguments
    )


def _fingerprint(source: Path) -> str:
    # The checkout's path counts too: an editable install does not survive a move.
    return hashlib.sha256(bytes(ROOT) + source.read_bytes()).hexdigest()


def _is_stale(name: str, source: Path) -> bool:
    stamp = VENV / f"{name}.stamp"
    return not (PYTHON.exists() and stamp.exists() and stamp.read_text() == _fingerprint(source))


def _mark_fresh(name: str, source: Path) -> None:
    (VENV / f"{name}.stamp").write_text(_fingerprint(source))


def _ensure_pip() -> None:
    if PYTHON.exists() and not subprocess.call(
        [PYTHON, "-c", "import pip"], stderr=subprocess.DEVNULL
    ):
        return
    has_ensurepip = importlib.util.find_spec("ensurepip") is not None
    venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=has_ensurepip)
    if has_ensurepip:
        return
    # Debian and Ubuntu leave ensurepip out. Their pip wheel can be fetched without root.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fetch = ["apt-get", "-qq", "download", "python3-pip-whl"]
        if not shutil.which("apt-get") or subprocess.call(fetch, cwd=folder):
            sys.exit("This Python lacks ensurepip. On Debian or Ubuntu, install python3-venv.")
        run("dpkg-deb", "--extract", next(folder.glob("*.deb")), folder)
        wheel = next(folder.rglob("pip-*.whl"))
        run(PYTHON, wheel / "pip", "install", "-q", "--no-index", wheel)
