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
    PublicView,
    SeatedPlayer,
    SeatView,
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


class Identity(NamedTuple):
    """Who a viewer is at a table. No ask changes it."""

    id: str
    seat: int | None
    json: bytes
    """The members of a `View` that say so, with no braces round them."""


def identity_of(table: Table, attendee: Attendee) -> Identity:
    person = table.owners.get(attendee.token_hash)
    me = (person or table.claim_with(attendee.token_hash) or attendee).id
    seat = person.seat if person else None
    return Identity(me, seat, dumps({"you": seat, "me": me, "hosting": me == table.host})[1:-1])


def states(
    table: Table,
    public: PublicView,
    viewers: Mapping[Viewer, Identity],
    facts: Sequence[Fact] = (),
    event: Said | Knocked | None = None,
    *,
    snapshot: bool = False,
) -> dict[Viewer, bytes]:
    """One change, as each viewer's `State`: the public view, and what only that seat may see.

    What they all share becomes JSON only once. To encode each message whole costs 6% more
    for an ask.
    """
    head = b'"type":"state","seq":%d%b' % (table.seq, b',"snapshot":true' if snapshot else b"")
    public_events = dumps([event] if event else seen_by(None, facts))
    public_members, knowing, messages = dumps(public)[1:-1], insiders(facts), {}
    for viewer, (_, seat, identity) in viewers.items():
        events = dumps(seen_by(seat, facts)) if seat in knowing else public_events
        hand = dumps(table.game.hands[seat]) if table.game and seat is not None else b"[]"
        parts = head, events, identity, hand, public_members
        messages[viewer] = b'{%b,"events":%b,"view":{%b,"hand":%b,%b}}' % parts
    return messages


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


def add_words(view: PublicView, table: Table, *, listed: bool, dealt: bool) -> PublicView:
    """A word list is long, so it is sent only to someone who arrives, and when it changes."""
    if listed:
        view["options"] = options_of(table.options, with_words=True)
    if dealt and table.dealt and table.dealt_under.pack != Pack():
        view["pack"] = shown_pack(table.dealt_under.pack)
    return view


def public_view(
    table: Table, options: Options, presence: Presence, policy: Policy, now: float
) -> PublicView:
    game = table.game
    view: PublicView = {
        "game": table.dealt.game if table.dealt else None,
        "phase": table.phase,
        "host": table.seat_of(table.host),
        "move": table.move,
        "turn": game.turn if game else None,
        "paused": table.paused,
        "pile": len(game.pile) if game else 0,
        "seats": _seat_views(table, presence),
        "result": None,
        "mode": table.mode,
        "options": options,
        "seal": table.seal,
    }
    if game and game.result and table.dealt:
        view["result"] = {"winners": game.result["winners"], "reason": game.result["reason"]}
        view["played_rules"], view["played_by"] = game.rules, table.ended_with
        view["salt"], view["deck"] = table.dealt.salt, table.dealt.deck
    if game and not game.pile and (misses := game.misses_to_stalemate()):
        view["stalemate_in"] = misses
    if game and game.waiting:
        view["waiting"] = {"seat": game.waiting.seat, "for": game.waiting.step}
    if due := play_due(table, presence, policy.takeover_seconds):
        _show_due(view, due, now)
    elif game and presence.attended_since is None and table.mode == "friends":
        view["unattended"] = True
    if not game and (lost_at := lobby_lost_at(table, presence, policy)):
        view["take_over_in"] = _seconds(lost_at - now)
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


def _show_due(view: PublicView, due: Due, now: float) -> None:
    seconds = _seconds(due.at - now)
    if due.action == "clock_ask":
        view["countdown"] = {"kind": "clock", "seconds": seconds}
    elif isinstance(due.action, records.Covered):
        view["countdown"] = {"kind": "takeover", "seconds": seconds}
    elif due.action == "deal" and seconds:
        view["deal_in"] = seconds


def _seconds(span: float) -> float:
    return round(max(0, span), 1)


def _seat_views(table: Table, presence: Presence) -> list[SeatView]:
    game, wins, views = table.game, table.wins, []
    for seat, player in enumerate(table.players):
        view: SeatView = {
            "id": player.id,
            "name": player.name,
            "face": player.face,
            "kind": player.kind,
            "cards": len(game.hands[seat]) if game else 0,
            "books": game.books[seat] if game else [],
            "wins": wins.get(player.id, 0),
        }
        views.append(view)
    # Only between games, when the tally is shown, so that no ask pays for it.
    if table.phase == "over":
        for view in views:
            view["total_books"] = table.books.get(view["id"], 0)
    for seat in game.out if game else ():
        views[seat]["out"] = True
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
