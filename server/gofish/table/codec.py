"""How records, snapshots and finished games become JSON, so that no version misreads another's.

Each is stored as `{"format": 2, "value": …}`. Format 1 was the bare value. A reader refuses a field
that it does not know, and a field at its default is left out, so a new field keeps an older version
only from the tables that use it. A default is thus part of the format, and never changes.
"""

from dataclasses import MISSING, fields
from functools import cache
from typing import Any, Generic, TypeVar

import orjson
from pydantic import TypeAdapter

from gofish.table.options import Options

T = TypeVar("T")

FORMAT = 2


def encode(value: object, snapshot: object = None) -> bytes:
    stored = {"format": FORMAT, "value": _without_defaults(value)}
    if snapshot:
        stored = {"summary": snapshot, **stored}
    return orjson.dumps(stored, _as_json, orjson.OPT_PASSTHROUGH_DATACLASS)


class Decoder(Generic[T]):
    """Its methods raise ValueError for what is damaged, or from a newer version."""

    def __init__(self, kind: Any) -> None:
        self._adapter: TypeAdapter[T] = TypeAdapter(kind)

    def __call__(self, body: bytes) -> T:
        stored = _object(orjson.loads(body))
        stored.pop("summary", None)
        return self._validate(stored)

    def snapshot(self, body: bytes) -> T:
        """What was stored beside the value."""
        return self._validate(_object(_object(orjson.loads(body)).get("summary")))

    def _validate(self, stored: dict[str, Any]) -> T:
        is_wrapped = stored.get("format") == FORMAT and stored.keys() == {"format", "value"}
        value = stored["value"] if is_wrapped else stored
        return self._adapter.validate_python(value, extra="forbid")


def _object(parsed: object) -> dict[str, Any]:
    if not isinstance(parsed, dict):
        raise ValueError("expected a JSON object")
    return parsed


def _as_json(part: Any) -> object:
    if isinstance(part, set):
        return sorted(part)
    if isinstance(part, tuple):
        items = list(part)
        while items[-1] is None:
            items.pop()
        return items
    stored = _without_defaults(part)
    if isinstance(part, Options) and part.little_ones == part.has_cards_of_little_ones:
        del stored["little_ones"]
    return stored


def _without_defaults(part: Any) -> dict[str, object]:
    stored = {}
    for name, default in _defaults_of(part.__class__):
        if (value := getattr(part, name)) != default:
            stored[name] = value
    return stored


@cache
def _defaults_of(kind: type) -> list[tuple[str, object]]:
    defaults = {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in fields(kind)
    }
    # A record's `type` tells it from the others, so it is always written.
    return [(name, MISSING if name == "type" else value) for name, value in defaults.items()]
