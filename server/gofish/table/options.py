"""What a host chooses about a table."""

from dataclasses import dataclass, field, replace
from typing import Literal

from gofish.computers.levels import Level
from gofish.engine.rules import IllegalTable, Rules, check_table
from gofish.table import packs
from gofish.table.packs import Pack
from gofish.table.refusal import Refusal

Mode = Literal["solo", "friends"]
Pace = Literal["relaxed", "normal", "fast", "instant"]

# The client fits each ask's animation into this pause (client/js/table/effects/playback.js).
THINKING_SECONDS: dict[Pace, float] = {"relaxed": 4.2, "normal": 2.6, "fast": 1.1, "instant": 0}


@dataclass(frozen=True)
class Options:
    seats: int = 2
    level: Level = "medium"
    pace: Pace = "normal"
    clock: int = 0
    """Seconds that a person has for an ask; 0 is no limit."""
    rules: Rules = field(default_factory=Rules)
    hints: bool = False
    """Whether friends may ask for a hint. A solo player always may."""
    aids: bool = True
    """Whether the pages offer the log and the memory aid."""
    pack: Pack = field(default_factory=Pack)
    daily: str | None = None
    """The date whose deal this table always has."""
    hands_on: bool = False
    """Whether the pages choose hands-on play for their players. Programs choose for themselves."""
    little_ones: bool | None = None
    """Whether the pages are for a child who cannot read. If it is not given, the cards decide."""

    def __post_init__(self) -> None:
        if self.little_ones is None:
            object.__setattr__(self, "little_ones", self.has_cards_of_little_ones)

    @property
    def has_cards_of_little_ones(self) -> bool:
        """What made a table one for little ones in 0.2.0, and so its stored default."""
        return self.rules.pairs and self.pack.art == "creatures" and self.pack.sets == 6

    def without_words(self) -> "Options":
        """For a record that keeps the word list as it is, since a list is long."""
        return replace(self, pack=replace(self.pack, words=()))

    def check(self) -> None:
        """Refuse options under which no game can be dealt."""
        try:
            check_table(self.rules, self.pack.sets, self.seats)
        except IllegalTable as illegal:
            raise Refusal("bad_message", str(illegal)) from None
        packs.check(self.pack, self.rules)
