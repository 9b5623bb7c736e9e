"""The numbers from which Expert scores an ask.

The trainer compiles this very code with numba, so that it trains on what the server computes.
That is why ranks are indexes here, and everything is a plain number, list or tuple. Any
change to it needs new weights: see docs/computers.md.
"""

from collections.abc import Sequence
from typing import NamedTuple

RANK_COUNT = 13
TABLE_FEATURES = 18
ASK_FEATURES = 22

Counts = Sequence[int]


class Knowledge(NamedTuple):
    """A `Memory`, by index. Each table is [seat][rank], but habits is [seat][field]."""

    seat: int
    pile: int
    stalemate_progress: float
    held: Counts
    unaccounted: Counts
    hand_sizes: Counts
    books: Counts
    shown: Sequence[Counts]
    unseen: Sequence[Counts]
    unseen_if_eager: Sequence[Counts]
    habits: Sequence[Counts]


def shares(known: Knowledge, unseen: Sequence[Counts], fittings: int) -> list[float]:
    """The chance that a seat has a given unaccounted card, at [seat * RANK_COUNT + rank].

    The player's own row stands for the pile. Each fitting scales the rows toward holding as
    many cards as they really do, which matters once few places are left.
    """
    seats = len(known.hand_sizes)
    sizes = [known.hand_sizes[seat] - sum(known.shown[seat]) for seat in range(seats)]
    sizes[known.seat] = known.pile
    share = [
        float(sizes[seat] if seat == known.seat else min(sizes[seat], unseen[seat][rank]))
        for seat in range(seats)
        for rank in range(RANK_COUNT)
    ]
    open_ranks = [rank for rank in range(RANK_COUNT) if known.unaccounted[rank]]
    for fitting in range(fittings + 1):
        for seat in range(seats if fitting else 0):
            row, expected = seat * RANK_COUNT, 1e-9
            for rank in open_ranks:
                expected += share[row + rank] * known.unaccounted[rank]
            for rank in open_ranks:
                share[row + rank] *= sizes[seat] / expected
        for rank in open_ranks:
            total = 1e-9
            for place in range(rank, len(share), RANK_COUNT):
                total += share[place]
            for place in range(rank, len(share), RANK_COUNT):
                share[place] /= total
    return share


def hit_chance(known: Knowledge, share: list[float], rank: int, seat: int) -> float:
    if known.shown[seat][rank]:
        return 1.0
    return 1.0 - (1.0 - share[seat * RANK_COUNT + rank]) ** known.unaccounted[rank]


def table_features(known: Knowledge) -> tuple[float, ...]:
    """What is the same for every ask: the stage of the game, and the others' style."""
    me, seats = known.seat, len(known.hand_sizes)
    asks = sure_hits = sure_misses = repeats = spurned = spurners = best = 0
    for seat in range(seats):
        if seat != me:
            habits = known.habits[seat]
            asks += habits[0]
            sure_hits += habits[1]
            sure_misses += habits[2]
            repeats += habits[3]
            spurned += habits[4]
            spurners += habits[4] > 0
            best = max(best, known.books[seat])
    ranks = exposed = within_reach = 0
    for rank in range(RANK_COUNT):
        if known.held[rank]:
            ranks += 1
            exposed += known.shown[me][rank] > 0
            within_reach += known.held[rank] + known.unaccounted[rank] < 4
    return (
        1.0 * (seats == 2),
        1.0 * (seats == 3),
        seats / 4 - 1,
        known.pile / 19 - 1,
        1.0 / (1 + known.pile),
        known.stalemate_progress,
        known.hand_sizes[me] / 6 - 1,
        ranks / 4 - 1,
        exposed / 3,
        within_reach / 2,
        (known.books[me] - best) / 3,
        sum(known.books) / 6 - 1,
        asks / (asks + 8),
        3 * sure_hits / (asks + 3),
        4 * sure_misses / (asks + 3),
        2 * repeats / (asks + 3),
        4 * spurned / (asks + 3),
        1.0 * (spurners > 0),
    )


def ask_features(known: Knowledge) -> list[tuple[int, int, tuple[float, ...]]]:
    """Each legal ask, as (rank, target, features)."""
    me, seats = known.seat, len(known.hand_sizes)
    share = shares(known, known.unseen, 2)
    eager = shares(known, known.unseen_if_eager, 1)
    in_turn = [(me + steps) % seats for steps in range(1, seats)]
    targets = [seat for seat in in_turn if known.hand_sizes[seat]]
    asks = []
    for rank in range(RANK_COUNT):
        held, missing = known.held[rank], known.unaccounted[rank]
        if not held:
            continue
        in_pile = share[me * RANK_COUNT + rank]
        hits = [hit_chance(known, share, rank, seat) for seat in targets]
        for order, seat in enumerate(targets):
            shown, its_share = known.shown[seat][rank], share[seat * RANK_COUNT + rank]
            features = (
                1.0 * (held == 2),
                1.0 * (held == 3),
                1.0 * (known.shown[me][rank] > 0),
                (held - known.shown[me][rank]) / 2,
                missing / 2,
                (4 - held - missing) / 2,
                5 * missing * in_pile / max(known.pile, 5),
                in_pile**missing,
                eager[me * RANK_COUNT + rank] ** missing,
                max(hits),
                sum(hits) / 2,
                hits[order],
                hit_chance(known, eager, rank, seat),
                1.0 * (shown > 0),
                1.0 * (hits[order] < 1e-6),
                (shown + missing * its_share) / 2,
                its_share**missing if held + shown + missing == 4 else 0.0,
                known.hand_sizes[seat] / 6 - 1,
                order / 2,
                (known.books[seat] - known.books[me]) / 3,
                1.0 * (known.habits[seat][4] > 0),
                2 * known.habits[seat][3] / (known.habits[seat][0] + 2),
            )
            asks.append((rank, seat, features))
    return asks  # type: ignore[return-value]
