"""Keeps the pauses of Python's collector short, since each of them stops every table."""

import gc

# Only objects made in excess of those freed count towards a pass. On a steady server that is few
# of them, so with a higher first threshold the young pile up, and a pass over them takes long.
# A full pass is long in any case, so it comes seldom, and what dies should need none.
_THRESHOLDS = (200, 1, 20_000)


def tune() -> None:
    """Call once start-up is over."""
    # What start-up made lives for good, so no collection need look at it again.
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)


def drop_tracebacks(error: BaseException | None) -> None:
    """For an error that its own frames hold, which would keep a whole request in memory."""
    while error:
        error.__traceback__ = None
        error = error.__context__
