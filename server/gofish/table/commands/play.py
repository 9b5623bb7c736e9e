"""The commands that start a game, play it and pause it."""

from typing import Literal

from gofish.engine import actions
from gofish.engine.cards import Rank, Suit
from gofish.engine.game import Chosen
from gofish.table import records
from gofish.table.commands.base import Change, Situation
from gofish.table.dealing import deal
from gofish.table.records import PersonId
from gofish.table.refusal import Refusal
from gofish.table.state import Table


class Ask(Change):
    type: Literal["ask"]
    move: int
    rank: Rank
    target: int
    suit: Suit | None = None
    partner: Rank | None = None

    def decide(self, at: Situation) -> records.Asked:
        if at.table.awaited:
            raise Refusal("stale_move", "That ask is still being played.")
        table, seat, rank, target = at.table, at.seat, self.rank, self.target
        ask = _checked(table, seat, self.move, actions.Ask(rank, target, self.suit))
        partner = self.partner if table.options.rules.recall else None
        if partner and partner != rank:
            _checked(table, seat, self.move, actions.Slip(rank, partner))
        return records.Asked(seat, rank, target, False, ask.suit, partner)


class AnswerAsk(Change):
    type: Literal["answer"]
    move: int

    def decide(self, at: Situation) -> records.Answered:
        _checked(at.table, at.seat, self.move, actions.Answer())
        return records.Answered()


class Pick(Change):
    type: Literal["draw"]
    move: int
    place: int

    def decide(self, at: Situation) -> records.Drew:
        _checked(at.table, at.seat, self.move, actions.Pick(self.place))
        return records.Drew(self.place)


def _checked(table: Table, seat: int, move: int, action: Chosen) -> Chosen:
    if table.game and move != table.move:
        raise Refusal("stale_move", "The table has moved on since you chose that.")
    game = table.require_game()
    if table.paused:
        raise Refusal("not_allowed", "The game is paused.")
    try:
        return game.check(seat, action)
    except actions.IllegalAsk as illegal:
        raise Refusal(illegal.fault, str(illegal)) from None


class HandsOn(Change):
    type: Literal["hands_on"]
    value: bool

    def decide(self, at: Situation) -> records.HandsOn | None:
        is_new = self.value != at.person.hands_on
        return records.HandsOn(at.person.id, self.value) if is_new else None


class Hurry(Change):
    type: Literal["hurry"]

    def decide(self, at: Situation) -> records.Record | None:
        if at.table.mode != "solo":
            raise Refusal("not_allowed", "Only a game against computers can be hurried.")
        return at.autopilot.hurry(at.table, at.presence)


class Start(Change):
    type: Literal["start"]

    def decide(self, at: Situation) -> records.Dealt:
        if at.table.phase == "playing":
            raise Refusal("not_allowed", "A game is already under way.")
        return deal(at.table, at.presence, at.autopilot.rng)


class Rematch(Change):
    type: Literal["rematch"]

    def decide(self, at: Situation) -> records.Voted | None:
        if at.table.phase != "over":
            raise Refusal("not_allowed", "A rematch comes after a result.")
        return None if at.person.id in at.table.votes else records.Voted(at.person.id)


class Pause(Change):
    type: Literal["pause"]

    def decide(self, at: Situation) -> records.Paused | None:
        if at.table.paused:
            return None
        at.table.require_game()
        return records.Paused(True)


class Resume(Change):
    type: Literal["resume"]

    def subject(self, table: Table) -> PersonId | None:
        # The role of host passes on while a host who paused is away.
        return table.paused_by

    def decide(self, at: Situation) -> records.Paused | None:
        return records.Paused(False) if at.table.paused else None


class Wait(Change):
    type: Literal["wait"]

    def decide(self, at: Situation) -> records.Waited:
        turn = at.table.require_game().turn
        awaited = None if turn is None else at.table.person_in(turn)
        if not awaited or awaited.covered or awaited.id in at.presence.connected:
            raise Refusal("not_allowed", "The table is not waiting for anyone.")
        return records.Waited()
