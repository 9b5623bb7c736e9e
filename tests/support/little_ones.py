"""A table for little ones, to plant."""

from gofish.engine.rules import Rules
from gofish.table.packs import Pack
from tests.support.decks import stacked

DECK = stacked("AS 2S 3S 4S 5S 6S", "AH 2H 3H 4H 5H 6H", sets=6)
"""Two hands with one card of each set, so that every ask is a hit."""
LITTLE = {
    "little_ones": True,
    "rules": Rules(pairs=True, play_on=True),
    "pack": Pack(6, "creatures"),
    "hands_on": True,
}
FRIENDS = {"mode": "friends", "names": ("Mia", "Oma")}
