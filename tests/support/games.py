"""Whole games, generated."""

from hypothesis import strategies as st

from gofish.engine.cards import DECK
from gofish.engine.rules import Rules

decks = st.permutations(DECK)
seat_counts = st.integers(2, 6)
house_rules = st.builds(Rules, *[st.booleans()] * 5)
seeds = st.integers(0, 2**32)
