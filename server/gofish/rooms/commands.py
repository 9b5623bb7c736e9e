"""Maps each command from a socket to the table's decision on it."""

from typing import NamedTuple, assert_never

from gofish.engine.actions import Ask
from gofish.protocol import inbound
from gofish.table import devices, play, seating
from gofish.table.autopilot import Autopilot, as_ordered
from gofish.table.presence import Attendee, Presence
from gofish.table.records import Record
from gofish.table.refusal import Refusal
from gofish.table.snapshot import Person
from gofish.table.state import Table
from gofish.table.timers import Waits

PROLONGING = ("start", "rematch", "configure")
"""All that a table at its limit of changes refuses, so that a game under way can still end."""


class Circumstances(NamedTuple):
    autopilot: Autopilot
    waits: Waits
    now: float


def require_person(table: Table, attendee: Attendee) -> Person:
    person = table.person_with(attendee.token_hash)
    if person is None:
        raise Refusal("not_allowed", "Watchers can only watch.")
    return person


def ask(table: Table, sender: Attendee, message: inbound.Ask) -> Record:
    person = require_person(table, sender)
    return play.ask(table, person, message.move, Ask(message.rank, message.target, message.suit))


def decide(
    table: Table, presence: Presence, sender: Attendee, command: inbound.Command, at: Circumstances
) -> Record | None:
    person = require_person(table, sender)
    match command:
        case inbound.Answer():
            return play.answer(table, person, command.move)
        case inbound.Pick():
            return play.draw(table, person, command.move, command.place)
        case inbound.HandsOn():
            return play.hands_on(person, command.value)
        case inbound.Start():
            return as_ordered(table, play.start(table, presence, person, at.autopilot.rng))
        case inbound.Pause():
            return play.pause(table, person, command.type == "pause")
        case inbound.Rematch():
            return play.vote_rematch(table, person)
        case inbound.Wait():
            return play.keep_waiting(table, presence, person)
        case inbound.Hurry():
            return at.autopilot.hurry(table, presence)
        case inbound.Configure():
            return play.configure(table, presence, person, command.over(table.options))
        case inbound.Lock():
            return seating.lock(table, presence, person, command.value)
        case inbound.Leave():
            return seating.leave(table, presence, person)
        case inbound.Remove():
            return seating.remove(table, person, command.id)
        case inbound.AnswerClaim():
            return devices.answer_claim(table, person, command.id, command.approve)
        case inbound.Readmit():
            return seating.readmit(table, person, command.id)
        case inbound.Rename():
            return seating.rename(table, person, command.id, command.name)
        case inbound.TakeOver():
            lost_at = seating.lobby_lost_at(table, presence, at.waits.lobby)
            return seating.take_over(table, person, lost_at, at.now)
        case _:
            assert_never(command)
