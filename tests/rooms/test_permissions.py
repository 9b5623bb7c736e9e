"""The table of roles, against a list of its own."""

from typing import get_args

import pytest

from gofish.classes.queries import ReadReport
from gofish.protocol.inbound import ClientMessage, Hello
from gofish.protocol.queries import MayMove
from gofish.rooms.permissions import PERMISSIONS, authorize, authorize_in_class
from gofish.table.commands import devices, seating, teaching
from gofish.table.commands.base import Situation
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from tests.support.lessons import Lesson
from tests.support.tables import POLICY

ANYONE = {"ping", "visible"}
PEOPLE = ANYONE | {"hands_on", "leave", "take_over", "pass"}
PLAYERS = PEOPLE | {"ask", "answer", "draw", "hint", "hurry", "rematch", "say", "wait"}
HOSTS = {"start", "pause", "resume", "configure", "lock", "remove", "readmit", "rename"}
CLASSMATES = ANYONE | {"hands_on", "ask", "answer", "draw", "hint", "rematch", "say"}
TEACHERS = ANYONE | HOSTS | {"end", "give_seat", "delete", "pass", "report"}

KINDS = {
    get_args(kind.model_fields["type"].annotation)[0]: kind
    for kind in set(get_args(ClientMessage)) - {Hello}
} | {"pass": MayMove, "report": ReadReport}


def allowed_by(check, id, otherwise="not_allowed"):
    allowed, refusals = set(), set()
    for name, kind in KINDS.items():
        try:
            check(kind.model_construct(id=id))
        except Refusal as refusal:
            refusals.add(refusal.code)
        else:
            allowed.add(name)
    assert refusals == {otherwise}
    return allowed


def may_send(table, token_hash, id):
    at = Situation(table, None, Attendee("", token_hash), None, POLICY, now=0)
    return allowed_by(lambda command: authorize(command, at), id)


def may_send_in_class(lesson, token_hash, **options):
    sender = Attendee("", token_hash)
    return allowed_by(
        lambda command: authorize_in_class(command, lesson.state, sender, POLICY), "p1", **options
    )


@pytest.mark.parametrize(
    ("who", "about", "messages"),
    [
        ("watcher", "p1", ANYONE),
        ("claimant", "p1", ANYONE | {"leave"}),
        ("claimant", "claim", ANYONE | {"leave"}),
        ("Late", "p1", PEOPLE | {"rematch"}),
        ("Ben", "p2", PLAYERS),
        ("Ben", "p1", PLAYERS | {"rename"}),
        ("Ben", "claim", PLAYERS | {"answer_claim"}),
        ("Cy", "claim", PLAYERS),
        ("Teacher", "claim", PEOPLE | HOSTS | {"answer_claim"}),
    ],
)
async def test_each_role_may_send_just_its_own_messages(club, who, about, messages):
    await club.open("Teacher", "Ben", "Cy", sits=False, seats=4)
    await club.join("Late")
    await club.claim(0, "claimant", even_if_connected=True)
    [claim] = club.table.claims.values()
    tokens = {person.name: person.token_hash for person in club.table.people.values()}
    tokens |= {"watcher": None, "claimant": claim.token_hash}
    assert may_send(club.table, tokens[who], claim.id if about == "claim" else about) == messages


def test_each_role_in_a_class_may_send_just_its_own_messages():
    lesson = Lesson("Ana", "Ben")
    lesson.start()
    assert may_send(lesson.table("1.1"), "Ana", "p1") == CLASSMATES
    assert may_send_in_class(lesson, None) == ANYONE
    assert may_send_in_class(lesson, "Ana") == ANYONE
    assert may_send_in_class(lesson, "Teacher") == TEACHERS
    lesson.state.seq = POLICY.max_table_changes
    assert may_send_in_class(lesson, "Teacher") == TEACHERS - {"start", "configure"}


def test_a_token_that_was_given_up_can_do_nothing_in_a_class_and_none_can_once_it_is_deleted():
    lesson = Lesson("Ana", "Ben", "Ben again")
    lesson.do(seating.Remove(type="remove", id="p1"))
    lesson.do(teaching.GiveSeat(type="give_seat", id="p2", to="p3"))
    lesson.do(devices.UsePass(token_hash="Laptop", old_token_hash="Teacher"))
    for old in ("Teacher", "Ana", "Ben", "Ben again"):
        with pytest.raises(Refusal, match="has been used"):
            lesson.do(devices.UsePass(token_hash="Thief", old_token_hash=old))
    for old in ("Teacher", "Ana", "Ben", "Thief"):
        assert may_send_in_class(lesson, old, otherwise="bad_token") == set()
    assert may_send_in_class(lesson, "Laptop") == TEACHERS
    lesson.do(teaching.DeleteClass(type="delete"))
    assert may_send_in_class(lesson, "Laptop", otherwise="no_such_table") == set()


def test_every_message_is_in_the_table():
    assert set(get_args(ClientMessage)) - PERMISSIONS.keys() == {Hello}
