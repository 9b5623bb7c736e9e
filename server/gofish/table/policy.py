"""The numbers that whoever runs the server sets for all of its tables."""

from typing import NamedTuple


class Policy(NamedTuple):
    takeover_seconds: float
    lobby_takeover_seconds: float
    max_name_length: int
    max_watchers: int
    max_table_changes: int
