"""The few steps of a game that mattered most to each player. They are weighed roughly in books."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from gofish.engine.cards import Rank
from gofish.engine.events import Asked, Book
from gofish.replay.steps import Step

_MOST = 3
_DECISIVE = 10


class Moment(TypedDict):
    """
    lead: `seat` goes ahead for good.
    level: `seat` is the last of those who tie to reach their score.
    run: `seat` starts a turn in which it lays `count` books.
    catch: `seat` is given `count` cards.
    missed, gave_away: the step has that field, and the next book of `rank` went to `seat`.
    """

    kind: Literal["lead", "level", "run", "catch", "missed", "gave_away"]
    step: int
    seat: int
    count: NotRequired[int]
    rank: NotRequired[Rank]


Weighed = Iterator[tuple[float, Moment]]


def moments_of(steps: list[Step]) -> list[list[Moment]]:
    """For each seat, in the order of play."""
    decider = list(_decider(steps))
    books = [
        (number, event)
        for number, step in enumerate(steps)
        for event in step["events"]
        if event["type"] == "book"
    ]
    return [
        _heaviest([*decider, *_runs(steps, s), *_catches(steps, s), *_slips(steps, books, s)])
        for s in range(len(steps[0]["hands"]))
    ]


def _heaviest(weighed: list[tuple[float, Moment]]) -> list[Moment]:
    chosen: list[Moment] = []
    for _, moment in sorted(weighed, key=lambda pair: -pair[0]):
        if all(moment["step"] != one["step"] and moment["kind"] != one["kind"] for one in chosen):
            chosen.append(moment)
    return sorted(chosen[:_MOST], key=lambda moment: moment["step"])


def _ask_of(step: Step) -> Asked:
    return cast(Asked, step["events"][0])


def _decider(steps: list[Step]) -> Weighed:
    scores = [[*map(len, step["books"])] for step in steps]
    best = max(scores[-1])
    winners = [seat for seat, score in enumerate(scores[-1]) if score == best]
    if len(winners) == 1:
        [winner] = winners
        not_ahead = (n for n, now in enumerate(scores) if sum(s >= now[winner] for s in now) > 1)
        yield _DECISIVE, {"kind": "lead", "step": max(not_ahead, default=-1) + 1, "seat": winner}
    elif best:
        step, seat = max(([now[one] for now in scores].index(best), one) for one in winners)
        yield _DECISIVE, {"kind": "level", "step": step, "seat": seat}


def _runs(steps: list[Step], reader: int) -> Weighed:
    for seat, turn in groupby(range(1, len(steps)), lambda number: _ask_of(steps[number])["seat"]):
        numbers = list(turn)
        before, after = (steps[n]["books"][seat] for n in (numbers[0] - 1, numbers[-1]))
        if (count := len(after) - len(before)) > 1:
            weight = count * (0.6 if seat == reader else 0.4)
            yield weight, {"kind": "run", "step": numbers[0], "seat": seat, "count": count}


def _catches(steps: list[Step], reader: int) -> Weighed:
    for number, step in enumerate(steps):
        for event in step["events"]:
            if event["type"] == "give" and reader in (event["seat"], event["target"]):
                seat, count = event["target"], len(event["cards"])
                books = len(step["books"][seat]) - len(steps[number - 1]["books"][seat])
                weight = count / 4 + books / 4 + (seat == reader) / 8
                yield weight, {"kind": "catch", "step": number, "seat": seat, "count": count}


def _slips(steps: list[Step], books: list[tuple[int, Book]], reader: int) -> Weighed:
    """Only those after which the book went to someone else. Each book comes with its step."""

    def next_to_lay(rank: Rank, since: int) -> int:
        seats = (book["seat"] for at, book in books if at >= since and book["rank"] == rank)
        return next(seats, reader)

    for number, step in enumerate(steps[1:], 1):
        if _ask_of(step)["seat"] != reader:
            continue
        for hit in step.get("missed", []):
            if (seat := next_to_lay(hit["rank"], number)) != reader:
                yield 2, {"kind": "missed", "step": number, "seat": seat, "rank": hit["rank"]}
        rank = _ask_of(step)["rank"]
        if "gave_away" in step and (seat := next_to_lay(rank, number)) != reader:
            weight = 1 + step["taken"]["count"] / 4
            yield weight, {"kind": "gave_away", "step": number, "seat": seat, "rank": rank}
