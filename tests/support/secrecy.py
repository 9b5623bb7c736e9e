"""An independent check of what a viewer may know."""

import json
import re

CARD = re.compile(r'"((?:10|[2-9AJQK])[SHDC])"')


def cards_in(message):
    text = message.decode() if isinstance(message, bytes) else json.dumps(message)
    return set(CARD.findall(text))


def cards_known_to(seat, game):
    """The cards that a seat holds or held, and those that were turned face up."""
    known = set() if seat is None else set(game.hands[seat])
    for fact in game.facts:
        if fact["type"] in ("give", "book"):
            known.update(fact["cards"])
        elif fact["type"] == "draw" and fact["lucky"]:
            known.add(fact["card"])
    return known
