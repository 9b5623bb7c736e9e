"""The commands of a socket's visit, which are never stored. The room carries them out itself."""

from typing import Literal

from gofish.table.commands.base import Change, Command, Situation
from gofish.table.signals import Phrase


class Enter(Command):
    """Become a viewer. The reply comes after the first view."""


class Exit(Command):
    pass


class Refresh(Change):
    """The reply comes once the room has all that is in the store."""

    reads_first = True

    def decide(self, at: Situation) -> None:
        return None


class Visible(Command):
    type: Literal["visible"]
    value: bool


class Knock(Command):
    """Tell the host of a locked table that someone would like to come in."""


class Say(Command):
    type: Literal["say"]
    phrase: Phrase
