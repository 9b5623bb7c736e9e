"""What a table does next by itself. Derived from state and presence, so never saved."""

from math import inf
from typing import Literal, NamedTuple

from gofish.engine.game import Waiting
from gofish.engine.rules import MOST_ASKS
from gofish.table import records
from gofish.table.options import THINKING_SECONDS
from gofish.table.policy import Policy
from gofish.table.presence import Presence
from gofish.table.records import PersonId
from gofish.table.state import Table

AT_ONCE = -inf
_STEP_SECONDS = 30
_CHILDS_STEP_SECONDS = 180
_SECONDS_TO_REFUSE_A_CLAIM = 15
_ABSENT_STEP_SECONDS = 5
_TAKEOVER_SECONDS_IN_CLASS = 10


class Due(NamedTuple):
    at: float
    action: records.Record | Literal["deal", "computer_ask", "clock_ask"]


def next_due(table: Table, presence: Presence, takeover: float) -> Due | None:
    if due := _correction(table, presence):
        return due
    due = play_due(table, presence, takeover)
    if presence.away_since:
        due = _earlier(_host_due(table, presence, takeover), due)
    if table.claims:
        for approval in claims_due(table).values():
            due = _earlier(approval, due)
    return due


def _earlier(one: Due | None, other: Due | None) -> Due | None:
    return one if one and not (other and other.at < one.at) else other


def claims_due(table: Table) -> dict[PersonId, Due]:
    """By its owner, each claim that the host has approved: it counts unless the owner refuses."""
    return {
        owner: Due(
            table.seconded_at[owner] + _SECONDS_TO_REFUSE_A_CLAIM,
            records.ClaimAnswered(owner, approved=True),
        )
        for owner, claim in table.claims.items()
        if claim.is_seconded
    }


def play_due(table: Table, presence: Presence, takeover: float) -> Due | None:
    """When the game goes on without a person: a deal, an ask, or a takeover."""
    game, options = table.game, table.options
    if table.class_code:
        takeover = min(takeover, _TAKEOVER_SECONDS_IN_CLASS)
    if not game or game.turn is None:
        return _deal_due(table, presence, takeover)
    if table.paused or presence.attended_since is None:
        return None
    if game.waiting:
        return _step_due(table, presence, game.waiting, presence.attended_since)
    if len(table.asks) >= MOST_ASKS:
        return Due(AT_ONCE, records.CalledOff())
    is_present = table.seating[game.turn] in presence.connected
    if is_present and not options.clock:
        return None
    since, pause = max(table.turn_since, presence.attended_since), THINKING_SECONDS[options.pace]
    # The pages take a computer's pause to show a deal or an ask, and nobody can act meanwhile.
    time_is_up = max(since, table.played_at + pause) + options.clock
    if is_present:
        return Due(time_is_up, "clock_ask")
    person = table.person_in(game.turn)
    if person is None or person.covered:
        return Due(since + pause, "computer_ask")
    deadline = max(since, presence.away_since[person.id]) + takeover
    if options.clock:
        # Dropping out buys no more time than staying would have.
        deadline = min(deadline, time_is_up)
    return Due(deadline, records.Covered(person.id, True))


def lobby_lost_at(table: Table, presence: Presence, policy: Policy) -> float | None:
    """From when a guest may take over."""
    if table.phase != "lobby" or table.host is None or table.host not in presence.away_since:
        return None
    return presence.away_since[table.host] + policy.lobby_takeover_seconds


def _step_due(table: Table, presence: Presence, waiting: Waiting, attended: float) -> Due | None:
    """Nothing here may depend on the answer, since others can see when it comes."""
    step = records.Answered() if waiting.step == "answer" else records.Drew()
    since = max(table.turn_since, attended)
    if waiting.seat not in table.hands_on:
        return Due(since, step)
    if table.mode == "solo":
        return None
    limit = _CHILDS_STEP_SECONDS if table.options.little_ones else _STEP_SECONDS
    deadline = since + min(table.options.clock or inf, limit)
    if (away_since := presence.away_since.get(table.players[waiting.seat].id)) is not None:
        deadline = min(deadline, max(since, away_since) + _ABSENT_STEP_SECONDS)
    return Due(deadline, step)


def _correction(table: Table, presence: Presence) -> Due | None:
    """Someone is back: their hand, seat or role is theirs again, and their vote is old."""
    for person in table.covered:
        if person in presence.connected:
            return Due(AT_ONCE, records.Covered(person, False))
    for person, claim in table.claims.items():
        if person in presence.connected and not claim.even_if_connected:
            return Due(AT_ONCE, records.ClaimAnswered(person, approved=False))
    if (host := table.lasting_host) and host.id in presence.connected - {table.host}:
        return Due(AT_ONCE, records.HostPassed(host.id))
    for person in presence.lapsed_votes:
        return Due(AT_ONCE, records.VoteLapsed(person))
    return None


def _deal_due(table: Table, presence: Presence, takeover: float) -> Due | None:
    voters = {person.id for person in table.sitters} & table.members
    here = presence.connected & voters
    if (
        table.paused
        or not here
        or not (here <= table.votes if table.game else table.mode == "solo")
    ):
        return None
    # Someone who has only just dropped may be reloading, and has not had their say.
    undecided = (presence.away_since[person] for person in voters - here)
    return Due(max(undecided, default=AT_ONCE) + takeover, "deal")


def _host_due(table: Table, presence: Presence, takeover: float) -> Due | None:
    # In the lobby a host may be out sending the link, so the role passes only when asked for.
    if table.host not in presence.away_since or table.phase == "lobby" or table.class_code:
        return None
    heirs = (heir for heir in table.heirs_of_host() if heir in table.members)
    heir = next((heir for heir in heirs if heir in presence.connected), None)
    if heir is None or table.host is None or presence.attended_since is None:
        return None
    since = max(presence.away_since[table.host], presence.attended_since)
    return Due(since + takeover, records.HostPassed(heir))
