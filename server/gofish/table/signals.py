"""What reaches a table's viewers without being stored."""

from typing import Literal

from typing_extensions import TypedDict

Phrase = Literal[
    "hello", "nice", "oops", "lucky", "your_turn", "good_game", "laugh", "wow", "think", "heart"
]


class Said(TypedDict):
    type: Literal["say"]
    seat: int
    phrase: Phrase


class WatcherRemoved(TypedDict):
    type: Literal["remove"]
    id: str


class Knocked(TypedDict):
    type: Literal["knock"]


Signal = Said | Knocked | WatcherRemoved
