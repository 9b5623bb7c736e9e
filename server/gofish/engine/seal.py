"""A deck's seal: shown at the deal, it gives nothing away, yet fits no other deck."""

from collections.abc import Sequence
from hashlib import sha256

from gofish.engine.cards import Card


def seal_of(salt: str, deck: Sequence[Card]) -> str:
    return sha256(f"{salt}:{','.join(deck)}".encode()).hexdigest()
