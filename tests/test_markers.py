"""`scripts/check.py --quick` runs the tests that are marked `in_process`."""

import pytest

from tests.support.server import fails_with


def is_marked(request):
    return request.node.get_closest_marker("in_process") is not None


def test_one_that_starts_nothing_is_marked(request, tmp_path):
    assert is_marked(request)


def test_one_whose_fixture_needs_a_server_is_not(request, url):
    assert not is_marked(request)


@pytest.mark.parametrize("name", ["tmp_path", "redis"])
def test_a_parameter_that_names_a_fixture_counts(request, name):
    assert is_marked(request) == (name == "tmp_path")


def test_so_does_a_command_that_a_helper_would_run(request):
    assert not is_marked(request), fails_with
