"""Finished games in the store.

Each is kept under its own game's id, apart from its table. Sharing a replay then lets nobody
into the table, and a game that is not over has nothing there to find.

A crash can come between a game's last ask and its filing, so a table that is loaded files its
latest game again. A game that is missing because it has expired must stay so. To tell the two
apart, each game under way has a marker, which is kept for as long as a replay is. It is written
before the replay, and so is gone before it.
"""

import re
from contextlib import suppress

from gofish.replay.file import Replay
from gofish.replay.finished import Finished
from gofish.rooms.services import Services
from gofish.store.contract import Conflict, StoreDown
from gofish.table import codec
from gofish.table.refusal import Refusal

_decode = codec.Decoder[Finished](Finished)


async def mark(game: str, services: Services) -> None:
    """Say that this game is under way, and so has not been filed."""
    store, keep_seconds = services.store, services.settings.result_expiry_seconds
    # Without its marker, a game is still filed as it ends.
    with suppress(StoreDown):
        try:
            await store.append(_marker(game), 0, b'{"format":1}', keep_seconds)
        except Conflict:
            await store.keep(_marker(game), keep_seconds)


async def is_marked(game: str, services: Services) -> bool:
    """Raises StoreDown."""
    return bool(await services.store.length(_marker(game)))


async def save(game: Finished, services: Services) -> bool:
    """False if the game was there already. Raises StoreDown."""
    keep_seconds = services.settings.result_expiry_seconds
    try:
        await services.store.append(_key(game.dealt.game), 0, codec.encode(game), keep_seconds)
    except Conflict:
        return False
    return True


async def load(game: str, services: Services) -> bytes:
    try:
        bodies = await services.store.read(_key(game)) if re.fullmatch(r"\w+", game) else []
    except StoreDown:
        raise Refusal("unavailable", "Replays cannot be read just now.") from None
    if not bodies:
        raise Refusal("no_such_replay", "No finished game has that id. It may have expired.")
    return bodies[0]


def replay_of(stored: bytes) -> Replay:
    try:
        return _decode(stored).replay()
    except ValueError:
        raise Refusal("unreadable_table", "This replay is damaged, or too new.") from None


def _key(game: str) -> str:
    return f"replay:{game}"


def _marker(game: str) -> str:
    return f"dealt:{game}"
