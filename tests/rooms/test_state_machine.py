"""Any mix of what people do: no game gets stuck, and no viewer sees a hidden card."""

import asyncio
import tempfile
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from gofish.rooms import repository
from gofish.rooms.keys import hash_token
from gofish.table import codec, daily
from gofish.table.commands.seating import Join
from gofish.table.refusal import Refusal
from gofish.table.snapshot import Snapshot
from gofish.table.state import Table
from tests.support.client import is_my_turn
from tests.support.examples import examples
from tests.support.games import every_rules
from tests.support.secrecy import cards_in, cards_known_to
from tests.support.tables import CODE, Club, Socket

seat_counts = st.integers(2, 8)
anyone = st.integers(0, 99)
devices = st.sampled_from(["tablet", "phone", "laptop"])
SOLO = {"mode": "solo", "sits": True}
DAILY = daily.options_for("2026-01-01")
ways_to_play = st.sampled_from([{}] * 6 + [SOLO, SOLO | vars(DAILY)])
decode_snapshot = codec.Decoder(Snapshot)
has_sockets = precondition(lambda self: self.sockets)


class Gathering(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.club = Club(Path(self.folder.name) / "tables.db")
        self.tokens = ["host"]
        self.everyone = []
        self.results = {}

    @property
    def sockets(self):
        return [socket for socket in self.everyone if socket in self.club.room.audience.viewers]

    def pick(self, who):
        return self.sockets[who % len(self.sockets)]

    def watch(self, socket):
        """Check each message as it is sent, against the game as it then stands."""

        def send(payload):
            Socket.send(socket, payload)
            if socket.messages[-1]["type"] == "state":
                self.check(socket, socket.messages[-1])

        socket.send = send
        self.check(socket, socket.messages[-1])
        self.everyone.append(socket)

    def check(self, socket, message):
        table = self.club.table
        owners = [table.person_in(seat) for seat in range(len(table.seating))]
        owned = [
            i for i, p in enumerate(owners) if p and p.token_hash == socket.attendee.token_hash
        ]
        seat = owned[0] if owned else None
        assert message["view"]["you"] == seat
        known = cards_known_to(seat, table.game) if table.game else set()
        # The sealed deck is opened with the result, and not before.
        assert table.phase == "over" or cards_in(message) <= known

    @initialize(seats=seat_counts, rules=every_rules, sits=st.booleans(), way=ways_to_play)
    def open(self, seats, rules, sits, way):
        table = {"seats": seats, "rules": rules, "sits": sits} | way
        self.watch(*self.run(self.club.open("host", start=False, **table)))

    @rule(device=devices)
    def join(self, device):
        self.tokens.append(f"guest{len(self.tokens)}")
        with suppress(Refusal):
            self.run(self.club.join(self.tokens[-1], device=device))
            self.watch(self.run(self.club.connect(self.tokens[-1])))

    @rule(who=anyone, as_watcher=st.booleans(), device=devices)
    def come_back(self, who, as_watcher, device):
        with suppress(Refusal):
            token = None if as_watcher else self.tokens[who % len(self.tokens)]
            self.watch(self.run(self.club.connect(token, device=device)))

    @rule(who=anyone)
    def move_to_another_device(self, who):
        old = self.tokens[who % len(self.tokens)]
        self.tokens.append(f"moved{len(self.tokens)}")
        with suppress(Refusal):
            self.run(self.club.move(old, self.tokens[-1]))
            self.watch(self.run(self.club.connect(self.tokens[-1])))

    @has_sockets
    @rule(who=anyone, whom=anyone, name=st.sampled_from(["host", "Rex", "Zoë"]))
    def rename_and_readmit(self, who, whom, name):
        self.run(self.pick(who).say(type="rename", id=self.pick(whom).view["me"], name=name))
        for barred in self.pick(who).view.get("barred", [])[:1]:
            self.run(self.pick(who).say(type="readmit", id=barred["id"]))

    @has_sockets
    @rule(who=anyone, value=st.booleans())
    def lock(self, who, value):
        self.run(self.pick(who).say(type="lock", value=value))

    @rule()
    def close_every_browser_and_restart(self):
        self.club.rooms.close()
        self.run(self.club.load())

    @has_sockets
    @rule(who=anyone)
    def drop(self, who):
        self.run(self.pick(who).drop())

    @has_sockets
    @rule(
        who=anyone,
        kind=st.sampled_from(
            ["start", "start", "pause", "resume", "rematch", "wait", "leave", "take_over"]
        ),
    )
    def say(self, who, kind):
        seq = self.club.table.seq
        if self.run(self.pick(who).say(type=kind)):
            assert self.club.table.seq == seq

    @has_sockets
    @rule(
        who=anyone,
        seats=seat_counts,
        rules=every_rules,
        sets=st.integers(4, 13),
        clock=st.sampled_from([0, 15]),
    )
    def configure(self, who, seats, rules, sets, clock):
        self.run(self.pick(who).say(type="configure", clock=clock))
        self.run(
            self.pick(who).say(
                type="configure", seats=seats, rules=asdict(rules), pack={"sets": sets}
            )
        )

    @has_sockets
    @rule(who=anyone, whom=anyone)
    def remove(self, who, whom):
        table, sender, removed = self.club.table, self.pick(who), self.pick(whom)
        person = table.people.get(removed.view["me"])
        may = sender.view["hosting"] and not table.has_stand_in
        if not self.run(sender.say(type="remove", id=removed.view["me"])):
            assert may
            if person and person.device != table.people[table.host].device:
                assert table.is_barred(person.device)

    @rule(seat=st.integers(0, 7), answer=st.none() | st.booleans(), insists=st.booleans())
    def claim(self, seat, answer, insists):
        self.tokens.append(f"claim{len(self.tokens)}")
        with suppress(Refusal):
            self.run(self.club.claim(seat, self.tokens[-1], insists))
            self.watch(claimant := self.run(self.club.connect(self.tokens[-1])))
            for host in [s for s in self.sockets if s.view["hosting"] and answer is not None][:1]:
                self.answer_claim(host, claimant, answer)

    def answer_claim(self, host, claimant, approve):
        table, claim = self.club.table, claimant.view["me"]
        owner = table.claimed_by(claim)
        is_anothers = owner != host.view["me"]
        is_protected = table.has_stand_in or owner in self.club.room.audience.presence.connected
        self.run(host.say(type="answer_claim", id=claim, approve=approve))
        if is_anothers and is_protected:
            assert claimant.view["me"] == claim

    @rule(who=anyone)
    def repeat_a_join(self, who):
        table, token = self.club.table, self.tokens[who % len(self.tokens)]
        if hash_token(token) in (*table.owners, *table.farewells):
            seq = table.seq
            with suppress(Refusal):
                self.run(self.club.driver.call(Join(token_hash=hash_token(token))))
            assert table.seq == seq

    @rule(count=st.integers(1, 40))
    def ask(self, count):
        for _ in range(count):
            self.step()

    @rule(seconds=st.sampled_from([1, 16, 46, 300]))
    def let_time_pass(self, seconds):
        self.run(self.club.clock.advance(seconds))

    @has_sockets
    @rule(who=anyone, value=st.booleans())
    def use_hands(self, who, value):
        self.run(self.pick(who).say(type="hands_on", value=value))

    @has_sockets
    @rule(who=anyone, count=st.integers(1, 5))
    def hurry(self, who, count):
        table, socket = self.club.table, self.pick(who)
        for _ in range(count):
            view, seq = socket.view, table.seq
            may = table.mode == "solo" and view["you"] == 0
            is_due = may and not view["paused"] and view["turn"] and "waiting" not in view
            assert self.run(socket.say(type="hurry")) == (None if may else "not_allowed")
            assert (table.seq > seq) == bool(is_due)

    def step(self):
        mine = [s for s in self.sockets if is_my_turn(s.view) and not s.view["paused"]]
        self.run(mine[0].ask() if mine else self.club.clock.advance(3))

    @invariant()
    def everyone_is_up_to_date(self):
        assert {socket.messages[-1]["seq"] for socket in self.sockets} <= {self.club.table.seq}

    @invariant()
    def a_snapshot_brings_back_the_same_table(self):
        table = self.club.table
        snapshot = decode_snapshot(codec.encode(table))
        assert facts_of(Table(snapshot, 0)) == facts_of(table)

    @invariant()
    def only_a_daily_table_has_the_dates_deck_and_it_keeps_its_settings(self):
        table = self.club.table
        is_daily = table.options.daily is not None
        assert (table.options == DAILY) == is_daily
        assert not table.dealt or (table.dealt.deck == daily.deck_for(DAILY.daily)) == is_daily

    @invariant()
    def a_table_with_people_has_a_host(self):
        table = self.club.table
        assert table.host in table.people if table.people else table.host is None

    @invariant()
    def a_latecomer_is_host_only_when_nobody_seated_was_left(self):
        table = self.club.table
        assert table.host in table.members or not table.people

    @invariant()
    def no_barred_device_is_here(self):
        table = self.club.table
        here = [s.attendee.device for s in self.sockets if not s.attendee.token_hash]
        assert not any(map(table.is_barred, here))

    @invariant()
    def a_result_stays_as_it_was_played(self):
        for view in [socket.view for socket in self.sockets if socket.view["result"]]:
            assert self.results.setdefault(view["game"], view["played_by"]) == view["played_by"]

    def teardown(self):
        try:
            if self.everyone:
                self.finish_with_whoever_is_here()
                stored = self.run(repository.load(CODE, self.club.services)).state
                assert facts_of(stored) == facts_of(self.club.table)
        finally:
            self.run(self.club.close())
            self.loop.close()
            self.folder.cleanup()

    def finish_with_whoever_is_here(self):
        table = self.club.table
        if (
            table.phase != "playing"
            or not self.club.room.audience.presence.connected & table.members
        ):
            return
        game = table.game
        self.run(self.club.clock.advance(46))
        host = next(socket for socket in self.sockets if socket.view["hosting"])
        assert self.run(host.say(type="resume")) is None
        for _ in range(6000):
            if game.result:
                return
            self.step()
        raise AssertionError("The game is stuck.")


def facts_of(table):
    return vars(table) | {
        "game": table.game and vars(table.game),
        "turn_since": None,
        "played_at": None,
        "seconded_at": None,
    }


TestGathering = Gathering.TestCase
TestGathering.settings = settings(examples(80), stateful_step_count=40)
