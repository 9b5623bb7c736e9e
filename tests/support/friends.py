"""A friends table for two, with a known deal."""

from tests.support.decks import stacked

HANDS = ("KS KH 2S 3S 4S 5S 6S", "KD KC 7S 8S 9S 10S JS")
DECK = stacked(*HANDS, pile="AS QS")
PAIR = {"mode": "friends", "names": ("Ana", "Ben")}


def path_of(ticket):
    return f"/t/{ticket['code']}"
