"""The samples in tests/formats/, each written by a release."""

import json
import shutil

import pytest

from tests.support.server import ROOT

each_sample = pytest.mark.parametrize(
    "sample", sorted((ROOT / "tests/formats").iterdir()), ids=lambda folder: folder.name
)

# These follow from who is connected, which is not stored.
PRESENCE = {"away", "covered", "countdown"}


def read(path):
    return json.loads(path.read_text())


def store_from(sample, folder):
    return f"sqlite:///{shutil.copy(sample / 'tables.db', folder)}"


def assert_holds(now, then, path=""):
    """A later release may add fields, but not lose or change one."""
    if isinstance(then, dict):
        for name in then.keys() - PRESENCE:
            assert_holds(now[name], then[name], f"{path}.{name}")
    elif isinstance(then, list):
        for index, (one_now, one_then) in enumerate(zip(now, then, strict=True)):
            assert_holds(one_now, one_then, f"{path}[{index}]")
    else:
        assert now == then, path
