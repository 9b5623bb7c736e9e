"""Another revision of this repository, installed so that it can be measured beside this one."""

import subprocess
import sys
import sysconfig
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.support.server import ROOT


class Revision(NamedTuple):
    name: str
    python: str
    """An interpreter whose `gofish` is that revision's, with the libraries that it pinned."""


@contextmanager
def installed(name: str) -> Iterator[Revision]:
    archive = subprocess.run(["git", "archive", name], cwd=ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"--against: this clone has no revision {name}")
    with TemporaryDirectory() as folder:
        source, environment = Path(folder, "source"), Path(folder, "environment")
        source.mkdir()
        subprocess.run(["tar", "-x"], cwd=source, input=archive.stdout, check=True)
        venv.create(environment, symlinks=True)
        # Our own libraries come last on its path, so pip fetches only those whose pins differ.
        [libraries] = environment.glob("lib/*/site-packages")
        (libraries / "shared.pth").write_text(sysconfig.get_path("purelib"))
        python = str(environment / "bin/python")
        install = [python, "-m", "pip", "install", "-q", "--disable-pip-version-check", "--no-deps"]
        for what in (["-r", "requirements/run.txt"], ["--no-build-isolation", "."]):
            subprocess.run([*install, *what], cwd=source, check=True)
        yield Revision(name, python)
