"""Reads the settings from the environment, as people and platforms really fill it."""

import difflib
import logging
import os
import re
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from gofish.config.settings import Settings, WrongSetting

log = logging.getLogger(__name__)

PREFIX = "GOFISH_"

_KNOWN = [name.upper() for name in Settings.model_fields]
# Kubernetes sets such variables for each Service whose name starts with "gofish".
_SERVICE_LINK = re.compile(
    r"(\w+_)?(SERVICE_(HOST|PORT\w*)=|PORT_\d+_(TCP|UDP|SCTP)|PORT=(tcp|udp|sctp)://)"
)


def load(flags: dict[str, Any]) -> Settings:
    """Flags win over GOFISH_* variables, and GOFISH_PORT wins over PORT."""
    given = {"port": ("PORT", port)} if (port := _tidy(os.environ.get("PORT", ""))) else {}
    for name, text in _ours():
        if name not in _KNOWN:
            _refuse_near_miss(name)
        # A passphrase is whatever it is: tidying one would lock out those who know it.
        elif value := text if name == "PASSPHRASE" else _tidy(text):
            given[name.lower()] = PREFIX + name, value
    given |= {name: (f"--{name}", value) for name, value in flags.items()}
    try:
        return Settings.model_validate({name: value for name, (_, value) in given.items()})
    except ValidationError as invalid:
        error = invalid.errors()[0]
        source, _ = given[str(error["loc"][0])]
        raise WrongSetting(f"{source}: {error['msg'].removeprefix('Value error, ')}") from None


def warn_of_slips() -> None:
    """Values are never logged: any of them may be a secret."""
    for name, text in _ours():
        if name not in _KNOWN:
            meant = _likeliest(name, cutoff=0.5)
            hint = f"; did you mean {PREFIX}{meant}?" if meant else "."
            log.warning("%s%s is no setting, and is ignored%s", PREFIX, name, hint)
        elif name == "PASSPHRASE" and text != _tidy(text):
            log.warning("%s%s includes the quotes or white space at its ends.", PREFIX, name)


def _ours() -> Iterator[tuple[str, str]]:
    for variable, text in os.environ.items():
        name = variable.upper().removeprefix(PREFIX)
        if name != variable.upper() and not _SERVICE_LINK.match(f"{name}={text}"):
            yield name, text


def _tidy(text: str) -> str:
    """`docker run --env-file` keeps quotes, and a secret made with `echo` ends in a new line."""
    quoted = re.fullmatch(r"""(["'])(.*)\1""", text.strip())
    return (quoted[2] if quoted else text).strip()


def _refuse_near_miss(name: str) -> None:
    if meant := _likeliest(name, cutoff=0.75):
        raise WrongSetting(f"{PREFIX}{name}: no such setting; did you mean {PREFIX}{meant}?")


def _likeliest(name: str, cutoff: float) -> str | None:
    return next(iter(difflib.get_close_matches(name, _KNOWN, 1, cutoff)), None)
