"""A finished game, step by step with all hands face up, and what each ask could have known."""

from typing import NamedTuple

from typing_extensions import TypedDict

from gofish.computers import expert
from gofish.computers.certainty import Certainty
from gofish.computers.memory import Memory
from gofish.computers.turns import turns
from gofish.engine.actions import Ask
from gofish.engine.cards import Card, Rank, ranks_in
from gofish.engine.events import Fact, seen_by
from gofish.engine.game import Game
from gofish.engine.kinds import Lot
from gofish.replay.file import Replay, play_move
from gofish.replay.moments import Moment, moments_of
from gofish.replay.steps import Knew, Step, spelt_out
from gofish.replay.verify import opening_of


class Review(TypedDict):
    replay: Replay
    steps: list[Step]
    moments: list[list[Moment]]
    """By seat."""


class _Telling(NamedTuple):
    """An ask that showed a rank."""

    step: Step
    learners: list[int]
    was_avoidable: bool


def review_of(replay: Replay) -> Review:
    game = opening_of(replay)
    steps = [_step_after(game, game.facts)]
    tellings: dict[tuple[int, Rank], _Telling] = {}
    for move, (_, memories) in zip(replay["asks"], turns(game), strict=False):
        seat, rank, target = move["seat"], move["rank"], move["target"]
        memory, ask = memories[seat], game.check(seat, Ask(rank, target, move.get("suit")))
        certainty, best = Certainty(memory), expert.best_asks(memory)
        knew, would_wait = _knowledge(memory, certainty), not all(map(certainty.hits, best))
        sure_hits = [spelt_out(one) for one in memory.legal_asks() if memory.is_sure(one)]
        learners = _learners(memories, seat, rank)
        facts = play_move(game, move)
        steps.append(step := _step_after(game, facts))
        step["knew"] = knew
        if ask in best:
            step["as_expert"] = True
        else:
            step["expert"] = spelt_out(best[0])
        is_lucky = any(fact["type"] == "draw" and fact["lucky"] for fact in facts)
        given = sum(len(fact["cards"]) for fact in facts if fact["type"] == "give")
        if sure_hits and not given and not is_lucky:
            step["waited" if would_wait else "missed"] = sure_hits
        told = tellings.pop((target, rank), None) if given else None
        if told and seat in told.learners:
            told.step["taken"] = {"step": len(steps) - 1, "seat": seat, "count": given}
            if told.was_avoidable:
                told.step["gave_away"] = True
        if learners:
            step["revealed"] = True
            tellings[seat, rank] = _Telling(step, learners, all(one.rank != rank for one in best))
        # What was shown has gone into a book, so a card of that rank is a secret again.
        for fact in facts:
            if fact["type"] == "book":
                tellings.pop((fact["seat"], fact["rank"]), None)
    return {"replay": replay, "steps": steps, "moments": moments_of(steps)}


def _learners(memories: list[Memory], seat: int, rank: Rank) -> list[int]:
    """Who would learn something if a seat asked for this rank."""
    if memories[seat].shown[seat][rank]:
        return []
    playing = (one for one in memories if one.seat != seat and (one.hand or one.pile))
    return [one.seat for one in playing if not Certainty(one).of_rank(seat, rank)]


def _step_after(game: Game, facts: list[Fact]) -> Step:
    # Each draw as its own drawer saw it, which turns it face up.
    events = [
        event
        for fact in facts
        for event in seen_by(fact["seat"] if fact["type"] == "secret_draw" else None, [fact])
    ]
    return {
        "events": events,
        "hands": [list(hand) for hand in game.hands],
        "books": [list(books) for books in game.books],
        "pile": len(game.pile),
        "turn": game.turn,
    }


def _knowledge(memory: Memory, certainty: Certainty) -> Knew:
    kind, me, seats = memory.kind, memory.seat, range(len(memory.shown))

    def fewest(seat: int, rank: Rank) -> int:
        return memory.shown[me][rank] if seat == me else certainty.of_rank(seat, rank)

    def lacks(seat: int, lots: list[Lot]) -> bool:
        return seat != me and all(certainty.lacks(seat, lot) for lot in lots)

    own = ranks_in(memory.hand)
    knew: Knew = {
        "hand": list(memory.hand),
        "holds": [{rank: n for rank in memory.ranks if (n := fewest(s, rank))} for s in seats],
        "lacks": [[rank for rank in own if lacks(seat, kind.lots[rank])] for seat in seats],
    }
    if kind.cuts_sets:
        wanted = kind.wanted_by(memory.hand)
        knew["holds_lots"] = [
            _named([lot for rank in held for lot in kind.lots[rank] if certainty.holds(seat, lot)])
            if seat != me
            else []
            for seat, held in enumerate(knew["holds"])
        ]
        knew["lacks_lots"] = [
            _named([lot for lot in wanted if lot.rank not in lacked and lacks(seat, [lot])])
            for seat, lacked in enumerate(knew["lacks"])
        ]
    return knew


def _named(lots: list[Lot]) -> list[Card]:
    return [lot.rank + lot.suits[0] for lot in lots]
