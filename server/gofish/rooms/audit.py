"""Reads what a store holds under one key as a server would, to find damage before it is used."""

from gofish.rooms import archive, journal


def is_readable(key: str, bodies: list[bytes]) -> bool:
    try:
        if key.startswith("replay:"):
            archive.replay_of(bodies[0])
        # Any other key with a prefix is short-lived, and holds no part of a game.
        elif ":" not in key:
            table = journal.state_after(0, bodies[0], now=0)
            for body in bodies[1:]:
                journal.fold(table, body, now=0)
    except Exception:
        # Damage can leave a record well formed, and then fail anywhere in the rules.
        return False
    return True
