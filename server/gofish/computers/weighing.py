"""Expert under the kinds that its network does not know: a weighted sum of an ask's merits."""

import json
from functools import cache
from math import prod
from operator import mul
from pathlib import Path
from typing import NamedTuple

from gofish.computers.memory import Memory
from gofish.computers.odds import Odds
from gofish.engine.actions import Ask

WEIGHTS_FILE = Path(__file__).with_name("weighing.json")


class Merits(NamedTuple):
    """Of one ask. A rival is another seat that holds some of the set, and so can take ours."""

    hit: float
    sure_hit: float = 0
    sure_miss: float = 0
    lucky_draw: float = 0
    whole_book: float = 0
    in_pile: float = 0
    spare_copies: float = 0
    more_held: float = 0
    more_held_and_hit: float = 0
    tells_set: float = 0
    tells_set_and_misses: float = 0
    tells_set_with_more_held: float = 0
    tells_lack_and_misses: float = 0
    rivals: float = 0
    rivals_after_miss: float = 0
    rivals_told: float = 0
    target_is_rival: float = 0
    target_plays_late: float = 0
    hit_on_leader: float = 0
    hit_on_small_hand: float = 0


LIKELIEST = Merits(hit=1)


def style_of(memory: Memory) -> str:
    """Which weights apply."""
    return f"{memory.kind.name} {'duel' if len(memory.hand_sizes) == 2 else 'crowd'}"


@cache
def _weights() -> dict[str, Merits]:
    return {style: Merits(**w) for style, w in json.loads(WEIGHTS_FILE.read_text()).items()}


def scores(memory: Memory) -> dict[Ask, float]:
    weights = _weights().get(style_of(memory), LIKELIEST)
    return {ask: sum(map(mul, weights, row)) for ask, row in merits_of(memory).items()}


def merits_of(memory: Memory) -> dict[Ask, Merits]:
    odds, me, kind, seats = Odds(memory), memory.seat, memory.kind, len(memory.hand_sizes)
    targets = [seat for seat in memory.others() if memory.hand_sizes[seat]]
    wanted, merits = kind.wanted_by(memory.hand), {}
    for rank in dict.fromkeys(lot.rank for lot in wanted):
        lots = [lot for lot in wanted if lot.rank == rank]
        hits = {lot: {seat: odds.of_hit(seat, lot) for seat in targets} for lot in lots}
        lacks_set = {seat: prod(1 - hits[lot][seat] for lot in lots) for seat in targets}
        more_held, tells_set = memory.held(rank) - 1, not memory.shown[me][rank]
        in_pile = sum(map(odds.in_pile, lots))
        rest_lack = {seat: prod([lacks_set[s] for s in targets if s != seat]) for seat in targets}
        for lot in lots:
            rest = [other for other in lots if other is not lot]
            rest_of_book = prod(max(hits[other].values()) for other in rest)
            lot_in_pile = odds.in_pile(lot)
            for seat, hit in hits[lot].items():
                miss = 1 - hit
                is_rival = 1 - prod([1 - hits[other][seat] for other in rest])
                rivals = 1 - (1 - is_rival) * rest_lack[seat]
                merits[Ask(rank, seat, lot.named_suit)] = Merits(
                    hit=hit,
                    sure_hit=hit > 0.99,
                    sure_miss=hit < 0.02,
                    lucky_draw=miss * lot_in_pile / max(1, memory.pile),
                    whole_book=hit * rest_of_book,
                    in_pile=in_pile / 2,
                    spare_copies=(memory.in_play[lot] - kind.need) / 2,
                    more_held=more_held,
                    more_held_and_hit=more_held * hit,
                    tells_set=tells_set,
                    tells_set_and_misses=tells_set * miss,
                    tells_set_with_more_held=tells_set * more_held,
                    tells_lack_and_misses=miss * (memory.unseen[me][lot] > 0),
                    rivals=rivals,
                    rivals_after_miss=rivals * miss,
                    rivals_told=rivals * miss * tells_set,
                    target_is_rival=is_rival * miss,
                    target_plays_late=miss * ((seat - me) % seats) / seats,
                    hit_on_leader=hit * (memory.books[seat] - memory.books[me]) / 3,
                    hit_on_small_hand=hit / memory.hand_sizes[seat],
                )
    return merits
