"""Tells from a test's code and fixtures whether it starts another process."""

import inspect
from functools import cache
from types import CodeType

# Servers, commands and browsers are all started through one of these.
_STARTERS = {"subprocess", "create_subprocess_exec", "async_playwright"}


def starts_a_process(test):
    """Follows names through the tests' own code, so it may count a branch that is never taken."""
    # Fixtures are defined in the test's module or in a conftest.py, which is a plugin.
    homes = [test.module, *filter(_is_ours, test.config.pluginmanager.get_plugins())]
    # A parameter may name one too, for `request.getfixturevalue`.
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else []
    wanted = [*test.fixturenames, *(value for value in parameters if isinstance(value, str))]
    fixtures = [vars(home).get(name) for home in homes for name in wanted]
    waiting, seen = [*filter(_is_ours, [test.function, test.cls, *fixtures])], set()
    while waiting:
        if (thing := waiting.pop()) not in seen:
            seen.add(thing)
            names, used = _uses_of(thing)
            if names & _STARTERS:
                return True
            waiting += used
    return False


def _is_ours(thing):
    name = thing.__name__ if inspect.ismodule(thing) else getattr(thing, "__module__", None)
    return (callable(thing) or inspect.ismodule(thing)) and str(name).startswith("tests.")


@cache
def _uses_of(thing):
    """The names in its code, and the tests' functions, classes and modules that it refers to."""
    if inspect.isclass(thing):
        return set(), [*filter(_is_ours, [*thing.__bases__, *vars(thing).values()])]
    if inspect.ismodule(thing):
        return set(), [*filter(_is_ours, vars(thing).values())]
    function = inspect.unwrap(thing.hypothesis.inner_test if "hypothesis" in dir(thing) else thing)
    if not inspect.isfunction(function):
        return set(), [*filter(_is_ours, [type(function)])]
    names = _names_in(function.__code__) | set(inspect.signature(function).parameters)
    return names, [*filter(_is_ours, map(function.__globals__.get, names))]


def _names_in(code):
    inner = (_names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return set(code.co_names).union(*inner)
