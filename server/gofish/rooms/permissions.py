"""Who may send which command. Every command passes here before it is decided."""

from typing import Literal

from gofish.classes import queries as class_queries
from gofish.classes.state import TEACHER, Classroom
from gofish.protocol import queries
from gofish.rooms.failures import no_such_table
from gofish.table.commands import devices, play, seating, teaching, visits
from gofish.table.commands.base import Command, Situation
from gofish.table.commands.configure import Configure
from gofish.table.policy import Policy
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from gofish.table.state import Table

Role = Literal[
    "visitor",
    "claimant",
    "latecomer",
    "player",
    "organiser",
    "host",
    "stand_in",
    "subject",
    "classmate",
    "pupil",
    "teacher",
    "reconciler",
]
"""
visitor: has no token, as a watcher or a guest who is still to sit down.
claimant: waits to be given someone's seat.
latecomer: waits for a seat at the next deal.
player: has a seat.
organiser: opened the table to host it without playing.
host: runs the table just now, besides having one of the three roles above.
stand_in: in the host's place while the organiser is away, keeps the game going and no more.
subject: is the person whom this very command concerns.
classmate: has a seat at one of a class's tables.
pupil, teacher: in a class itself.
reconciler: is the server, as it keeps a class and its tables in step.
"""

_PEOPLE: set[Role] = {"latecomer", "player", "organiser"}
_SEATED: set[Role] = {"player", "classmate"}
_TOKEN_HOLDERS: set[Role] = {"claimant", *_PEOPLE, "classmate", "pupil", "teacher"}
_ANYONE: set[Role] = {"visitor", *_TOKEN_HOLDERS}

PERMISSIONS: dict[type[Command], set[Role]] = {
    visits.Enter: _ANYONE,
    visits.Refresh: _ANYONE,
    visits.Visible: _ANYONE,
    visits.Knock: {"visitor"},
    visits.Say: _SEATED,
    queries.Ping: _ANYONE,
    queries.AskHint: _SEATED,
    queries.Describe: {"visitor"},
    queries.Look: _TOKEN_HOLDERS,
    queries.MayMove: {*_PEOPLE, "teacher"},
    play.Ask: _SEATED,
    play.AnswerAsk: _SEATED,
    play.Pick: _SEATED,
    play.HandsOn: {*_PEOPLE, "classmate"},
    play.Hurry: {"player"},
    play.Wait: {"player"},
    play.Rematch: {*_SEATED, "latecomer"},
    play.Start: {"host", "stand_in", "teacher", "reconciler"},
    play.Pause: {"host", "stand_in", "teacher"},
    play.Resume: {"host", "stand_in", "subject", "teacher"},
    Configure: {"host", "teacher"},
    seating.Join: {"visitor"},
    seating.Leave: {"claimant", *_PEOPLE},
    seating.TakeOver: _PEOPLE,
    seating.Rename: {"host", "subject", "teacher"},
    seating.Remove: {"host", "teacher"},
    seating.Readmit: {"host", "teacher"},
    seating.Lock: {"host", "teacher"},
    devices.ClaimPlace: {"visitor"},
    devices.UsePass: {"visitor"},
    devices.AnswerClaim: {"host", "subject"},
    teaching.EndRound: {"teacher"},
    teaching.GiveSeat: {"teacher"},
    teaching.DeleteClass: {"teacher"},
    teaching.Note: {"reconciler"},
    teaching.Direct: {"reconciler"},
    teaching.Inspect: {"reconciler"},
    class_queries.DescribeClass: {"visitor"},
    class_queries.ReadPlan: {"reconciler"},
    class_queries.ReadReport: {"teacher"},
}

RECONCILER = Attendee(token_hash="reconciler")
"""The sender of the server's own commands to a class. No token has this hash."""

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


def authorize_in_class(
    command: Command, classroom: Classroom, sender: Attendee, policy: Policy
) -> None:
    """Raises Refusal unless the sender may send this command to this class."""
    role: Role
    if sender is RECONCILER:
        role = "reconciler"
    elif classroom.is_deleted and not isinstance(command, visits.Refresh):
        raise no_such_table()
    elif sender.token_hash is None:
        role = "visitor"
    elif id := classroom.id_of(sender.token_hash):
        role = "teacher" if id == TEACHER else "pupil"
    else:
        why = classroom.revoked.get(sender.token_hash)
        raise Refusal("bad_token", "That token has no place in this class.", why)
    if role not in PERMISSIONS[type(command)]:
        raise Refusal("not_allowed", "That is not for you to do in a class.")
    if classroom.seq >= policy.max_table_changes and isinstance(command, _PROLONGING):
        raise Refusal("not_allowed", "This class has had a very long life. Open a new one.")


def _roles_of(table: Table, token_hash: str | None) -> list[Role]:
    if token_hash is None:
        return ["visitor"]
    if not (person := table.owners.get(token_hash)):
        if table.claim_with(token_hash):
            return ["claimant"]
        why = table.farewells.get(token_hash)
        raise Refusal("bad_token", "That token has no seat at this table.", why)
    if table.class_code:
        return ["classmate" if person.sits else "reconciler"]
    place: Role = (
        "player" if person.seat is not None else "latecomer" if person.sits else "organiser"
    )
    if person.id != table.host:
        return [place]
    return [place, "stand_in" if table.has_stand_in else "host"]


def _is_subject(command: Command, at: Situation) -> bool:
    person = at.table.owners.get(at.sender.token_hash)
    return person is not None and not at.table.class_code and person.id == command.subject(at.table)


def _why_not(roles: list[Role], allowed: set[Role]) -> str:
    if "classmate" in roles:
        return "At a class's table, only the teacher can do that."
    if _PEOPLE.isdisjoint(roles):
        return "Watchers can only watch."
    if "stand_in" in roles and "host" in allowed:
        return "While the host is away, you can only deal, pause and resume."
    return "Only the host can do that." if "host" in allowed else "That needs a seat in this game."
