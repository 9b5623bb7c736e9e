"""Who may send which command. Every command passes here before it is decided."""

from typing import Literal

from gofish.protocol import queries
from gofish.table.commands import devices, play, seating, visits
from gofish.table.commands.base import Command, Situation
from gofish.table.commands.configure import Configure
from gofish.table.refusal import Refusal
from gofish.table.state import Table

Role = Literal[
    "visitor", "claimant", "latecomer", "player", "organiser", "host", "stand_in", "subject"
]
"""Everyone has one of the first five, and may have the others as well.

visitor: has no token, as a watcher or a guest who is still to sit down.
claimant: waits to be given someone's seat.
latecomer: waits for a seat at the next deal.
player: has a seat.
organiser: opened the table to host it without playing.
host: runs the table just now.
stand_in: keeps the game going while the organiser is away, and can do no more.
subject: is the person whom this very command concerns.
"""

_PEOPLE: set[Role] = {"latecomer", "player", "organiser"}
_ANYONE: set[Role] = {"visitor", "claimant", *_PEOPLE}

PERMISSIONS: dict[type[Command], set[Role]] = {
    visits.Enter: _ANYONE,
    visits.Refresh: _ANYONE,
    visits.Visible: _ANYONE,
    visits.Knock: {"visitor"},
    visits.Say: {"player"},
    queries.Ping: _ANYONE,
    queries.AskHint: {"player"},
    queries.Describe: {"visitor"},
    queries.Look: {"claimant", *_PEOPLE},
    queries.MayMove: _PEOPLE,
    play.Ask: {"player"},
    play.AnswerAsk: {"player"},
    play.Pick: {"player"},
    play.HandsOn: _PEOPLE,
    play.Hurry: {"player"},
    play.Wait: {"player"},
    play.Rematch: {"player", "latecomer"},
    play.Start: {"host", "stand_in"},
    play.Pause: {"host", "stand_in"},
    play.Resume: {"host", "stand_in", "subject"},
    Configure: {"host"},
    seating.Join: {"visitor"},
    seating.Leave: {"claimant", *_PEOPLE},
    seating.TakeOver: _PEOPLE,
    seating.Rename: {"host", "subject"},
    seating.Remove: {"host"},
    seating.Readmit: {"host"},
    seating.Lock: {"host"},
    devices.ClaimPlace: {"visitor"},
    devices.UsePass: {"visitor"},
    devices.AnswerClaim: {"host", "subject"},
}

# All that a table at its limit of changes refuses, so that a game under way can still end.
_PROLONGING = (play.Start, play.Rematch, Configure)


def authorize(command: Command, at: Situation) -> None:
    """Raises Refusal unless the sender may send this command to this table."""
    roles, allowed = _roles_of(at.table, at.sender.token_hash), PERMISSIONS[type(command)]
    if allowed.isdisjoint(roles) and not ("subject" in allowed and _is_subject(command, at)):
        raise Refusal("not_allowed", _why_not(roles, allowed))
    life = at.table.seq - at.table.guest_changes
    if life >= at.policy.max_table_changes and isinstance(command, _PROLONGING):
        raise Refusal("not_allowed", "This table has had a very long life. Open a new one.")


def _roles_of(table: Table, token_hash: str | None) -> list[Role]:
    if token_hash is None:
        return ["visitor"]
    if not (person := table.owners.get(token_hash)):
        if table.claim_with(token_hash):
            return ["claimant"]
        why = table.farewells.get(token_hash)
        raise Refusal("bad_token", "That token has no seat at this table.", why)
    place: Role = (
        "player" if person.seat is not None else "latecomer" if person.sits else "organiser"
    )
    if person.id != table.host:
        return [place]
    return [place, "stand_in" if table.has_stand_in else "host"]


def _is_subject(command: Command, at: Situation) -> bool:
    person = at.table.owners.get(at.sender.token_hash)
    return person is not None and person.id == command.subject(at.table)


def _why_not(roles: list[Role], allowed: set[Role]) -> str:
    if _PEOPLE.isdisjoint(roles):
        return "Watchers can only watch."
    if "stand_in" in roles and "host" in allowed:
        return "While the host is away, you can only deal, pause and resume."
    return "Only the host can do that." if "host" in allowed else "That needs a seat in this game."
