"""File operations whose result survives a power cut."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

UNFINISHED = ".unfinished"


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def make_folder(folder: Path, mode: int = 0o777) -> None:
    missing = [part for part in (folder, *folder.parents) if not part.exists()]
    folder.mkdir(mode, parents=True, exist_ok=True)
    for made in missing:
        sync_folder(made.parent)


def sync_folder(folder: Path) -> None:
    """A file's name is part of its folder, which Windows cannot open."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def put_in_place(finished: Path, path: Path) -> None:
    with finished.open("r+b") as file:
        os.fsync(file)
    finished.replace(path)
    sync_folder(path.parent)


@contextmanager
def creating(path: Path) -> Iterator[Path]:
    """Gives an empty, private file to fill, which takes the name `path` only once it is whole."""
    unfinished = beside(path, UNFINISHED)
    unfinished.unlink(missing_ok=True)
    unfinished.touch(mode=0o600)
    try:
        yield unfinished
        put_in_place(unfinished, path)
    finally:
        unfinished.unlink(missing_ok=True)


def save(source: BinaryIO, path: Path) -> None:
    with creating(path) as unfinished, unfinished.open("wb") as file:
        shutil.copyfileobj(source, file)
