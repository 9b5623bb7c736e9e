"""Builds each viewer's message, field by field. Nothing reaches a viewer any other way."""

from collections.abc import Iterator, Sequence
from typing import TypeVar, cast

import orjson

from gofish.computers.hint import Hint
from gofish.engine.events import Fact, seen_by
from gofish.protocol.outbound import Advice, Invitation, Onlooker, PublicView, Said, SeatView, State
from gofish.table import records
from gofish.table.presence import Attendee, Presence
from gofish.table.seating import claimable_seats, require_open
from gofish.table.state import Table
from gofish.table.timers import Due

T = TypeVar("T")


def state_for(
    table: Table,
    attendee: Attendee,
    public: PublicView,
    facts: Sequence[Fact] = (),
    talk: Sequence[Said] = (),
) -> State:
    """The public view, plus the one hand that this attendee's token owns."""
    person = table.person_with(attendee.token_hash)
    seat = table.seat_of(person.id) if person else None
    claim = None if person else table.claim_with(attendee.token_hash)
    return {
        "type": "state",
        "seq": table.seq,
        "events": [*seen_by(seat, facts), *talk],
        "view": {
            **public,
            "you": seat,
            "hand": table.game.hands[seat] if table.game and seat is not None else [],
            "me": person.id if person else claim.claim if claim else attendee.id,
            "hosting": person is not None and person.id == table.host,
        },
    }


def public_view(table: Table, presence: Presence, turn_due: Due | None, now: float) -> PublicView:
    game = table.game
    view: PublicView = {
        "game": table.dealt.game if table.dealt else None,
        "phase": table.phase,
        "host": table.seat_of(table.host),
        "move": table.move,
        "turn": game.turn if game else None,
        "paused": table.paused,
        "pile": len(game.pile) if game else 0,
        "seats": _encoded([_seat_view(table, presence, i) for i in range(len(table.seating))]),
        "result": None,
        "mode": table.mode,
        "options": _encoded(table.options),
        "seal": table.seal,
    }
    if game and game.result and table.dealt:
        view["result"] = {"winners": game.result["winners"], "reason": game.result["reason"]}
        view["played_rules"] = game.rules
        view["salt"], view["deck"] = table.dealt.salt, table.dealt.deck
    if game and (misses := game.misses_to_stalemate()):
        view["stalemate_in"] = misses
    if table.locked:
        view["locked"] = True
    if turn_due and turn_due.action != "computer_ask":
        view["countdown"] = {
            "kind": "takeover" if isinstance(turn_due.action, records.Covered) else "clock",
            "seconds": round(max(0, turn_due.at - now), 1),
        }
    if onlookers := list(_onlookers(table, presence)):
        view["onlookers"] = onlookers
    return view


def advice(table: Table, hint: Hint) -> Advice:
    return {
        "type": "hint",
        "move": table.move,
        "rank": hint.ask.rank,
        "target": hint.ask.target,
        "reason": hint.reason,
        "chance": round(hint.chance, 3),
    }


def invitation(code: str, table: Table, presence: Presence) -> Invitation:
    """What someone who holds only the code needs in order to sit down."""
    require_open(table)
    absent = {seat: table.player_in(seat) for seat in claimable_seats(table, presence)}
    return {
        "code": code,
        "phase": table.phase,
        "host": table.people[table.host].name if table.host else None,
        "free_seats": table.options.seats - len(table.people),
        "faces": [person.face for person in table.people.values()],
        "absent": [{"seat": seat, "name": p.name, "face": p.face} for seat, p in absent.items()],
    }


def _encoded(value: T) -> T:
    """Turn a part that every viewer shares into JSON once, not once for each."""
    return cast(T, orjson.Fragment(orjson.dumps(value)))


def _seat_view(table: Table, presence: Presence, seat: int) -> SeatView:
    game, person, player = table.game, table.person_in(seat), table.player_in(seat)
    view: SeatView = {
        "id": player.id,
        "name": player.name,
        "face": player.face,
        "kind": "human" if person else "computer" if game else "open",
        "cards": len(game.hands[seat]) if game else 0,
        "books": game.books[seat] if game else [],
        "wins": table.wins.get(player.id, 0),
    }
    if person and person.id not in presence.connected:
        view["away"] = True
        if person.covered:
            view["covered"] = True
    if player.id in table.votes:
        view["rematch"] = True
    if game and seat in game.out:
        view["out"] = True
    return view


def _onlookers(table: Table, presence: Presence) -> Iterator[Onlooker]:
    for person in table.unseated():
        yield {"id": person.id, "name": person.name, "role": "latecomer"}
    for claim in table.claims.values():
        seat, name = table.seating.index(claim.person), table.people[claim.person].name
        yield {"id": claim.claim, "name": name, "role": "claimant", "seat": seat}
    for watcher in presence.watchers:
        yield {"id": watcher.id, "name": watcher.name, "role": "watcher"}
