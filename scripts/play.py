#!/usr/bin/env python3
"""Install Go Fish into .venv if need be, then run `gofish serve` with these arguments."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Go Fish needs Python 3.11 or newer.")

import os
import subprocess

from environment import PYTHON, prepare

prepare("run")
command = [str(PYTHON), "-m", "gofish", "serve", *sys.argv[1:]]
if os.name == "posix":
    os.execv(PYTHON, command)
sys.exit(subprocess.call(command))
