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
from gofish.replay.file import Replay, action_of, end_after, play_move
from gofish.replay.moments import Moment, moments_of
from gofish.replay.steps import Knew, PossibleAsk, Step, spelt_out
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
        action = action_of(move)
        # A slip says nothing of how well the ask was chosen.
        memory, ask = memories[seat], game.check(seat, action) if isinstance(action, Ask) else None
        certainty, best = Certainty(memory), expert.best_asks(memory)
        learners = _learners(memories, seat, rank)
        # The memories hear of this move only at the next turn of the loop.
        facts = play_move(game, move)
        if len(steps) == len(replay["asks"]):
            facts += end_after(game, len(steps))
        steps.append(step := _step_after(game, facts))
        step["knew"] = knew = _knowledge(memory, certainty)
        if ask in best:
            step["as_expert"] = True
        elif ask:
            step["expert"] = spelt_out(_nearest(best, ask, certainty))
        is_lucky = any(fact["type"] == "draw" and fact["lucky"] for fact in facts)
        given = sum(len(fact["cards"]) for fact in facts if fact["type"] == "give")
        if ask and not (given or is_lucky) and (sure_hits := _sure_hits(memory, certainty, knew)):
            step["missed" if all(map(certainty.hits, best)) else "waited"] = sure_hits
        told = tellings.pop((target, rank), None) if given else None
        if told and seat in told.learners:
            told.step["taken"] = {"step": len(steps) - 1, "seat": seat, "count": given}
            if told.was_avoidable:
                told.step["gave_away"] = True
        if learners:
            step["revealed"] = True
            tellings[seat, rank] = _Telling(
                step, learners, bool(ask) and all(one.rank != rank for one in best)
            )
        # What was shown has gone into a book, so a card of that rank is a secret again.
        for fact in facts:
            if fact["type"] == "book":
                tellings.pop((fact["seat"], fact["rank"]), None)
    return {"replay": replay, "steps": steps, "moments": moments_of(steps)}


def _sure_hits(memory: Memory, certainty: Certainty, knew: Knew) -> list[PossibleAsk]:
    # Whoever surely has a card surely has its rank, so most asks need no second look.
    asks = (ask for ask in memory.legal_asks() if ask.rank in knew["holds"][ask.target])
    return [spelt_out(ask) for ask in asks if certainty.hits(ask)]


def _nearest(best: list[Ask], made: Ask, certainty: Certainty) -> Ask:
    """Of asks that Expert likes equally, one that fits the verdicts, which favour the player."""
    return min(best, key=lambda ask: (certainty.hits(ask), ask.rank != made.rank))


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
    own, shown = ranks_in(memory.hand), {rank: n for rank, n in memory.shown[me].items() if n}
    own_lots = [lot for rank in own for lot in kind.lots[rank]]
    lacked = [
        {lot for lot in own_lots if seat != me and certainty.lacks(seat, lot)} for seat in seats
    ]
    knew: Knew = {
        "hand": list(memory.hand),
        "holds": [shown if seat == me else certainty.ranks_of(seat) for seat in seats],
        "lacks": [[rank for rank in own if lots.issuperset(kind.lots[rank])] for lots in lacked],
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
            _named([lot for lot in wanted if lot in lots and lot.rank not in ranks])
            for lots, ranks in zip(lacked, knew["lacks"], strict=True)
        ]
    return knew


def _named(lots: list[Lot]) -> list[Card]:
    return [lot.rank + lot.suits[0] for lot in lots]
