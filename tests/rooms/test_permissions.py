"""The table of roles, against a list of its own."""

from typing import get_args

import pytest

from gofish.protocol.inbound import ClientMessage, Hello
from gofish.rooms.permissions import PERMISSIONS, authorize
from gofish.table.commands.base import Situation
from gofish.table.presence import Attendee
from gofish.table.refusal import Refusal
from tests.support.tables import POLICY

ANYONE = {"ping", "visible"}
PEOPLE = ANYONE | {"hands_on", "leave", "take_over"}
PLAYERS = PEOPLE | {"ask", "answer", "draw", "hint", "hurry", "rematch", "say", "wait"}
HOSTS = {"start", "pause", "resume", "configure", "lock", "remove", "readmit", "rename"}


def may_send(club, token_hash, id):
    at = Situation(club.table, None, Attendee("", token_hash), None, POLICY, now=0)
    for kind in set(get_args(ClientMessage)) - {Hello}:
        try:
            authorize(kind.model_construct(id=id), at)
        except Refusal as refusal:
            assert refusal.code == "not_allowed"  # noqa: PT017
        else:
            yield get_args(kind.model_fields["type"].annotation)[0]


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
    assert set(may_send(club, tokens[who], claim.id if about == "claim" else about)) == messages


def test_every_message_is_in_the_table():
    assert set(get_args(ClientMessage)) - PERMISSIONS.keys() == {Hello}
