"""Keeps the pauses of Python's collector short, since each of them stops every table."""

import gc
from itertools import count

# Only objects made in excess of those freed count towards a pass. On a steady server that is few
# of them, so with a higher first threshold the young pile up, and a pass over them takes long.
# A full pass is long in any case, so it comes seldom, and what dies should need none.
_THRESHOLDS = (200, 1, 20_000)
PINGS_PER_PASS = 100
_pings = count(1)


def tune() -> None:
    """Call once start-up is over."""
    # What start-up made lives for good, so no collection need look at it again.
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)


def count_ping() -> None:
    """A ping replaces as many objects as it makes, so it would never bring on a pass.

    They would pile up in a quiet crowd, and at 10,000 sockets the next ask would wait 70 ms.
    """
    if next(_pings) % PINGS_PER_PASS == 0:
        gc.collect(1)


def drop_tracebacks(error: BaseException | None) -> None:
    """For an error that its own frames hold, which would keep a whole request in memory."""
    while error:
        error.__traceback__ = None
        error = error.__context__
