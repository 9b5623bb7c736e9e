"""How a seat has been asking, which is all that a fair player can know of its style."""

from dataclasses import dataclass


@dataclass(slots=True)
class Habits:
    asks: int = 0
    sure_hits: int = 0
    """Asks of a seat that was known to hold the rank."""
    sure_misses: int = 0
    """Asks of a seat that was known to lack it."""
    repeats: int = 0
    """Asks for a rank that the seat had already shown."""
    spurned: int = 0
    """Times that the seat is known to have passed up a sure hit."""
