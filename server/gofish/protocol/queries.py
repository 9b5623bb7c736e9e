"""The commands that only ask a table something."""

from typing import Literal

from gofish.protocol import views
from gofish.protocol.outbound import Advice, Glance, Invitation, Pong
from gofish.table.commands.base import Query, Situation
from gofish.table.refusal import Refusal


class Ping(Query[Pong]):
    type: Literal["ping"]

    def answer(self, at: Situation) -> Pong:
        return {"type": "pong"}


class AskHint(Query[Advice]):
    type: Literal["hint"]

    def answer(self, at: Situation) -> Advice:
        table, game = at.table, at.table.require_game()
        if table.mode == "friends" and not table.options.hints:
            raise Refusal("not_allowed", "The host has not allowed hints at this table.")
        if at.seat != game.to_act or game.waiting:
            raise Refusal("not_your_turn", "It is not your turn.")
        return views.advice(table, at.autopilot.hint(table))


class Describe(Query[Invitation]):
    """What someone who holds only the code needs in order to sit down."""

    code: str

    def answer(self, at: Situation) -> Invitation:
        at.table.require_friends()
        at.table.require_welcome(at.sender.device)
        return views.invitation(self.code, at.table, at.presence, at.sender.device)


class Look(Query[Glance]):
    """The table as the sender would find it, without arriving."""

    code: str

    def answer(self, at: Situation) -> Glance:
        return views.glance(self.code, at.table, at.presence, at.sender)


class MayMove(Query[None]):
    """Refused unless the sender has a place that a pass could take to another device."""

    def answer(self, at: Situation) -> None:
        return None
