"""A table's state, and how each record changes it. Its people are in roster.py."""

from dataclasses import replace
from math import inf
from typing import Any, Literal

from gofish.engine.actions import Answer, Pick
from gofish.engine.cards import RANKS, Rank
from gofish.engine.events import Fact
from gofish.engine.game import Game
from gofish.engine.seal import seal_of
from gofish.table import records
from gofish.table.history import PlayedAsk, StandIn
from gofish.table.records import Record
from gofish.table.refusal import Refusal
from gofish.table.roster import PeopleChange, Roster
from gofish.table.snapshot import Snapshot
from gofish.table.tries import count_try

Phase = Literal["lobby", "playing", "over"]

_BY_ANY_GUEST = (
    records.Joined,
    records.Left,
    records.Renamed,
    records.Moved,
    records.HandsOn,
    records.Voted,
    records.VoteLapsed,
    records.Waited,
    records.Claimed,
    records.ClaimAnswered,
    records.ClaimEnded,
)


def _mark(facts: list[Fact], stand_in: StandIn | None) -> None:
    if stand_in:
        ask: Any = facts[0]
        ask["by"] = stand_in


class Table(Roster):
    """Only `apply` changes a table. Its `now` is any steady clock, and is never stored."""

    def __init__(self, snapshot: Snapshot, now: float) -> None:
        super().__init__(**vars(snapshot))
        self.turn_since = now
        self.played_at = -inf
        """When the last deal or ask began to show on the pages."""
        self.seconded_at = dict.fromkeys(self.claims, now)
        """By the person whose place is claimed, when the host last approved such a claim."""
        self.game: Game | None = None
        self.phase: Phase = "lobby"
        self.seal: str | None = None
        if self.dealt:
            self._play_again(self._set_out(self.dealt))
        self._derive()

    @classmethod
    def open(cls, opened: records.Opened, now: float) -> "Table":
        table = cls(Snapshot(opened.mode, opened.options, [None] * opened.options.seats), now)
        table.class_code = opened.class_code
        table.apply(opened.host, now)
        return table

    def require_game(self) -> Game:
        if self.game is None or self.game.result:
            raise Refusal("not_allowed", "No game is under way.")
        return self.game

    def apply(self, record: Record, now: float) -> list[Fact]:
        """Fold in the next record. Returns what it made happen in the game."""
        if isinstance(record, records.Asked):
            facts = self._play(record, now)
        elif isinstance(record, records.Answered | records.Drew):
            facts = self._go_on(record, now)
        elif isinstance(record, records.Dealt):
            facts = self._deal(record, now)
        elif isinstance(record, records.CalledOff):
            facts = self._call_off()
        else:
            facts = []
            self.guest_changes += isinstance(record, _BY_ANY_GUEST)
            self._rearrange(record, now)
            self._derive()
        if self.game:
            self.phase = "over" if self.game.result else "playing"
        self.seq += 1
        return facts

    def _rearrange(self, record: records.Arrangement, now: float) -> None:
        match record:
            case records.Configured():
                # A clock that is switched on or shortened must not run out at once.
                if record.options.clock != self.options.clock:
                    self.turn_since = now
                pack = record.options.pack.after(self.options.pack)
                if pack.words != self.options.pack.words:
                    self.lines_dealt, self.lines_slipped = [], []
                self.options, self.seating = replace(record.options, pack=pack), [*record.seating]
            case records.Directed():
                self._follow_class(record, now)
            case records.Paused():
                self.paused, self.turn_since = record.value, now
                self.paused_by = self.host if record.value else None
            case records.Waited():
                self.turn_since = now
            case records.ClaimSeconded():
                self.seconded_at[record.person] = now
                self._change_people(record)
            case records.Opened():
                raise ValueError("A table is opened only once.")
            case _:
                if self.game and self.phase == "playing":
                    self._interrupt(self.game, record, now)
                self._change_people(record)

    def _follow_class(self, directed: records.Directed, now: float) -> None:
        self.class_version = directed.version
        self._rearrange(records.Configured(directed.options, self.seating), now)
        if directed.paused != self.paused:
            self._rearrange(records.Paused(directed.paused), now)
        for gone in {person.id for person in self.sitters} - {p.person for p in directed.pupils}:
            self._rearrange(records.Left(gone, self.host), now)
            # It was not their choice, so no reason is given for it.
            self.farewells.clear()
        for pupil in directed.pupils:
            if person := self.people.get(pupil.person):
                person.name, person.token_hash = pupil.name, pupil.token_hash
            else:
                self._change_people(pupil)

    def _interrupt(self, game: Game, change: PeopleChange, now: float) -> None:
        """What someone's going or coming back means for the game under way."""
        match change:
            case records.Left() if (seat := self.seat_of(change.person)) is not None:
                self.leavers.append((seat, self.players[seat], len(self.asks)))
            case records.Covered(value=False) if game.turn == self.seat_of(change.person):
                self.turn_since = now

    def _deal(self, dealt: records.Dealt, now: float) -> list[Fact]:
        pack = self.options.pack.with_lines(dealt.lines)
        self.dealt, self.dealt_under = dealt, replace(self.options, pack=pack)
        game = self._set_out(dealt)
        self.seating = list(dealt.seating)
        self._derive()
        self.dealt_to = self.players
        self.asks, self.by_hand, self.leavers, self.ended_with = [], [], [], []
        earlier = [line for line in self.lines_dealt if line not in dealt.lines]
        self.lines_dealt, self.lines_slipped = [*earlier, *dealt.lines], []
        self.votes.clear()
        self.turn_since = self.played_at = now
        if game.result:
            self._score(game)
        return list(game.facts)

    def _set_out(self, dealt: records.Dealt) -> Game:
        self.seal = seal_of(dealt.salt, dealt.deck)
        self.game = Game(dealt.deck, len(dealt.seating), self.dealt_under.rules, dealt.opener)
        return self.game

    def _play(self, asked: records.Asked, now: float) -> list[Fact]:
        if self.game is None:
            raise ValueError("An ask comes after a deal.")
        if self.hands_on or self.by_hand:
            # What the clock asks for a person, it also draws.
            self.game.by_hand = self.by_hand = [
                seat for seat in self.hands_on if seat != asked.seat or not asked.by_computer
            ]
        stand_in: StandIn | None = None
        if asked.by_computer and (person := self.person_in(asked.seat)):
            stand_in = "cover" if person.covered else "clock"
        chosen = asked.seat, asked.rank, asked.target, asked.by_computer, asked.suit
        played = PlayedAsk(*chosen, None, stand_in, asked.partner)
        facts = self.game.apply(played.seat, played.action)
        _mark(facts, stand_in)
        self.asks.append(played)
        if played.partner:
            self._note_try(played, played.partner, facts[0])
        self._note_step(self.game, now)
        return facts

    def _note_try(self, played: PlayedAsk, partner: Rank, fact: Fact) -> None:
        if self.class_code and (person := self.person_in(played.seat)):
            count_try(self.tries, person.id, played.rank, partner, fact)
        if fact["type"] == "slip" and self.dealt and self.dealt.lines:
            self.lines_slipped.append(self.dealt.lines[RANKS.index(played.rank)])

    def _go_on(self, step: records.Answered | records.Drew, now: float) -> list[Fact]:
        if not (self.game and self.game.waiting):
            raise ValueError("An answer or a draw comes after an ask.")
        action = Pick(step.place) if isinstance(step, records.Drew) else Answer()
        facts = self.game.apply(self.game.waiting.seat, action)
        if isinstance(action, Pick):
            self.asks[-1] = self.asks[-1]._replace(place=action.place)
        self._note_step(self.game, now)
        return facts

    def _call_off(self) -> list[Fact]:
        if not self.game or self.game.result or self.game.waiting:
            raise ValueError("A game is called off between two asks.")
        facts = self.game.call_off()
        self._score(self.game)
        return facts

    def _note_step(self, game: Game, now: float) -> None:
        self.turn_since = self.played_at = now
        self.awaited = game.waiting.step if game.waiting else None
        if not game.waiting:
            self.move += 1
        if game.result:
            self._score(game)

    def _play_again(self, game: Game) -> None:
        """Bring a game that was just set out to where the snapshot has it."""
        for one in self.asks[:-1] if self.awaited else self.asks:
            _mark(game.replay(one.seat, one.action, one.place), one.stand_in)
        game.by_hand = self.by_hand
        if self.awaited:
            last = self.asks[-1]
            _mark(game.apply(last.seat, last.action), last.stand_in)
        if game.waiting and game.waiting.step != self.awaited:
            game.apply(game.waiting.seat, Answer())
        if self.ended_with and not game.result:
            game.call_off()
        self.phase = "over" if game.result else "playing"

    def _score(self, game: Game) -> None:
        assert game.result
        self.ended_with = self.players
        self.games += bool(self.class_code)
        if not any(player.kind == "human" for player in self.dealt_to):
            return
        for seat, player in enumerate(self.players):
            self.books[player.id] = self.books.get(player.id, 0) + len(game.books[seat])
            if game.result["winners"] == [seat]:
                self.wins[player.id] = self.wins.get(player.id, 0) + 1
