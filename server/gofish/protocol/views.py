"""Builds each viewer's message, field by field. Nothing reaches a viewer any other way."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from orjson import dumps

from gofish.computers.hint import Hint
from gofish.engine.events import Fact, insiders, seen_by
from gofish.protocol.outbound import (
    Advice,
    Glance,
    Invitation,
    Onlooker,
    Options,
    PlayView,
    SeatedPlayer,
    SeatView,
    TableView,
)
from gofish.replay.finished import shown_pack
from gofish.replay.steps import spelt_out
from gofish.table import records
from gofish.table.options import Options as TableOptions
from gofish.table.packs import Pack
from gofish.table.policy import Policy
from gofish.table.presence import Attendee, Presence
from gofish.table.records import Device
from gofish.table.signals import Knocked, Said
from gofish.table.state import Table
from gofish.table.timers import Due, claims_due, lobby_lost_at, play_due

Viewer = TypeVar("Viewer")

_BANS_SHOWN = 50
_HEAD = b'{"type":"state","seq":%d,"events":'
_SNAPSHOT_HEAD = b'{"type":"state","seq":%d,"snapshot":true,"events":'


class Identity(NamedTuple):
    """Who a viewer is at a table. No ask changes it."""

    id: str
    seat: int | None
    json: bytes
    """The members of a `View` that say so."""


def identity_of(table: Table, attendee: Attendee) -> Identity:
    person = table.owners.get(attendee.token_hash)
    me = (person or table.claim_with(attendee.token_hash) or attendee).id
    seat = person.seat if person else None
    return Identity(me, seat, _members({"you": seat, "me": me, "hosting": me == table.host}))


def states(
    table: Table,
    table_json: bytes,
    play: PlayView,
    viewers: Mapping[Viewer, Identity],
    facts: Sequence[Fact] = (),
    event: Said | Knocked | None = None,
    *,
    snapshot: bool = False,
) -> dict[Viewer, bytes]:
    """One change, as each viewer's `State`: the public views, and what only that seat may see.

    What viewers share becomes JSON only once, and the `TableView` only when it changes. To encode
    each message whole costs at least 6% more for an ask.
    """
    head = (_SNAPSHOT_HEAD if snapshot else _HEAD) % table.seq
    public_events = dumps([event] if event else seen_by(None, facts))
    tail = b",%b,%b}}" % (table_json, _members(play))
    game, knowing, messages = table.game, insiders(facts), {}
    for viewer, (_, seat, identity) in viewers.items():
        events = dumps(seen_by(seat, facts)) if seat in knowing else public_events
        hand = dumps(game.hands[seat]) if game and seat is not None else b"[]"
        messages[viewer] = b"".join((head, events, b',"view":{', identity, b',"hand":', hand, tail))
    return messages


def _members(view: object) -> bytes:
    """As JSON, with no braces round them."""
    return dumps(view)[1:-1]


def options_of(options: TableOptions, *, with_words: bool) -> Options:
    shown: Options = {
        "seats": options.seats,
        "level": options.level,
        "pace": options.pace,
        "clock": options.clock,
        "rules": options.rules,
        "hints": options.hints,
        "aids": options.aids,
        "pack": shown_pack(options.pack, with_words=with_words),
        "hands_on": options.hands_on,
        "little_ones": bool(options.little_ones),
    }
    if options.daily:
        shown["daily"] = options.daily
    return shown


def table_json(table: Table, *, listed: bool = False, dealt: bool = False) -> bytes:
    """The members of a `TableView`.

    A word list is long, so the one that is `listed` in the options and the one that was `dealt`
    are sent only to someone who arrives, and when they change.
    """
    game = table.game
    view: TableView = {
        "game": table.dealt.game if table.dealt else None,
        "phase": table.phase,
        "host": table.seat_of(table.host),
        "paused": table.paused,
        "result": None,
        "mode": table.mode,
        "options": options_of(table.options, with_words=listed),
        "seal": table.seal,
    }
    if dealt and table.dealt and table.dealt_under.pack != Pack():
        view["pack"] = shown_pack(table.dealt_under.pack)
    if game and game.result and table.dealt:
        view["result"] = {"winners": game.result["winners"], "reason": game.result["reason"]}
        view["played_rules"], view["played_by"] = game.rules, table.ended_with
        view["salt"], view["deck"] = table.dealt.salt, table.dealt.deck
    if table.paused_by:
        view["paused_by"] = table.paused_by
    if table.bars:
        latest = list(table.bars.items())[-_BANS_SHOWN:]
        view["barred"] = [{"id": key, "name": ban.name} for key, ban in latest]
    if table.class_code:
        view["class_code"] = table.class_code
    if table.has_stand_in:
        view["standing_in"] = True
    if table.locked:
        view["locked"] = True
    return _members(view)


def play_view(
    table: Table, seats: list[SeatView], presence: Presence, policy: Policy, now: float
) -> PlayView:
    """It brings the cards in `seats` up to date, since to build them anew would cost more."""
    view: PlayView = {"move": table.move, "turn": None, "pile": 0, "seats": seats}
    if game := table.game:
        view["turn"], view["pile"] = game.turn, len(game.pile)
        for seat, shown in enumerate(seats):
            shown["cards"], shown["books"] = len(game.hands[seat]), game.books[seat]
        for seat in game.out:
            seats[seat]["out"] = True
        if not game.pile and (misses := game.misses_to_stalemate()):
            view["stalemate_in"] = misses
        if game.waiting:
            view["waiting"] = {"seat": game.waiting.seat, "for": game.waiting.step}
    elif lost_at := lobby_lost_at(table, presence, policy):
        view["take_over_in"] = _seconds(lost_at - now)
    if due := play_due(table, presence, policy.takeover_seconds):
        _show_due(view, due, now)
    elif presence.attended_since is None and game and table.mode == "friends":
        view["unattended"] = True
    has_onlookers = table.organiser or table.latecomers or table.claims or presence.watchers
    if has_onlookers and not table.class_code:
        view["onlookers"] = list(_onlookers(table, presence, now))
    return view


def advice(table: Table, hint: Hint) -> Advice:
    advice: Advice = {
        "type": "hint",
        "move": table.move,
        "rank": hint.ask.rank,
        "target": hint.ask.target,
        "reason": hint.reason,
        "chance": round(hint.chance, 3),
    }
    if hint.ask.suit:
        advice["suit"] = hint.ask.suit
    if hint.passed:
        advice["passed"] = {**spelt_out(hint.passed.ask), "why": hint.passed.why}
    return advice


def invitation(code: str, table: Table, presence: Presence, device: Device | None) -> Invitation:
    players = _seated(table, presence)
    return {
        "code": code,
        "phase": table.phase,
        "host": table.people[table.host].name if table.host else None,
        "free_seats": table.options.seats - len(table.sitters),
        "faces": [person.face for person in table.sitters],
        "absent": [
            {"seat": one["seat"], "name": one["name"], "face": one["face"]}
            for one in players
            if one["away"]
        ],
        "players": players,
        "latecomers": [
            {"id": p.id, "name": p.name, "face": p.face, "away": p.id in presence.away_since}
            for p in table.latecomers
        ],
        "locked": table.is_locked_to(device),
        "options": options_of(table.options, with_words=False),
    }


def glance(code: str, table: Table, presence: Presence, sender: Attendee) -> Glance:
    me, seat, _ = identity_of(table, sender)
    return {
        "code": code,
        "phase": table.phase,
        "paused": table.paused,
        "turn": table.game.turn if table.game else None,
        "me": me,
        "you": seat,
        "players": _seated(table, presence),
    }


def _seated(table: Table, presence: Presence) -> list[SeatedPlayer]:
    return [
        {
            "seat": seat,
            "id": p.id,
            "name": p.name,
            "face": p.face,
            "away": p.id in presence.away_since,
        }
        for seat, p in enumerate(table.players)
        if p.kind == "human"
    ]


def _show_due(view: PlayView, due: Due, now: float) -> None:
    seconds = _seconds(due.at - now)
    if due.action == "clock_ask":
        view["countdown"] = {"kind": "clock", "seconds": seconds}
    elif isinstance(due.action, records.Covered):
        view["countdown"] = {"kind": "takeover", "seconds": seconds}
    elif due.action == "deal" and seconds:
        view["deal_in"] = seconds


def _seconds(span: float) -> float:
    return round(max(0, span), 1)


def seat_views(table: Table, presence: Presence) -> list[SeatView]:
    """Who has each seat. `play_view` fills in their cards."""
    views: list[SeatView] = [
        {
            "id": player.id,
            "name": player.name,
            "face": player.face,
            "kind": player.kind,
            "cards": 0,
            "books": [],
            "wins": table.wins.get(player.id, 0),
        }
        for player in table.players
    ]
    if table.phase == "over":
        for view in views:
            view["total_books"] = table.books.get(view["id"], 0)
    for seat in table.hands_on:
        views[seat]["hands_on"] = True
    for seat, player, asks in table.leavers:
        views[seat]["former"] = {
            "id": player.id,
            "name": player.name,
            "face": player.face,
            "asks": asks,
        }
    for away in presence.away_since:
        if (person := table.people[away]).seat is not None:
            views[person.seat]["away"] = True
            if person.covered:
                views[person.seat]["covered"] = True
    for voter in table.votes:
        is_current = voter in presence.connected and voter not in presence.lapsed_votes
        if is_current and (seat_of_voter := table.people[voter].seat) is not None:
            views[seat_of_voter]["rematch"] = True
    return views


def _onlookers(table: Table, presence: Presence, now: float) -> Iterator[Onlooker]:
    for person in filter(None, [table.organiser, *table.latecomers]):
        onlooker: Onlooker = {
            "id": person.id,
            "name": person.name,
            "role": "latecomer" if person.sits else "watcher",
        }
        if person.id in presence.away_since:
            onlooker["away"] = True
        if person.id == table.host:
            onlooker["hosting"] = True
        yield onlooker
    approvals = claims_due(table)
    for owner, claim in table.claims.items():
        person = table.people[owner]
        onlooker = {
            "id": claim.id,
            "name": person.name,
            "role": "claimant",
            "owner": owner,
            "picture": claim.picture,
        }
        if person.seat is not None:
            onlooker["seat"] = person.seat
        if owner in approvals:
            onlooker["approved_in"] = _seconds(approvals[owner].at - now)
        yield onlooker
    for watcher in presence.watchers:
        yield {"id": watcher.id, "name": watcher.name, "role": "watcher"}
