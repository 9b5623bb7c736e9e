"""A class that is only its state and its decisions: no store, sockets or reconciler."""

from random import Random

from gofish.classes import decisions, records, tables
from gofish.classes.state import Classroom
from gofish.engine.rules import Rules
from gofish.table.commands import play, seating, teaching
from gofish.table.options import Options
from gofish.table.packs import Pack
from gofish.table.state import Table
from tests.support.tables import CODE, POLICY


class Lesson:
    """A token's hash is simply its holder's name. Pupils are `p1` and on, and are connected."""

    def __init__(self, *names, lines=13, sets=13, table_size=2):
        pack = Pack(sets, "words", tuple((f"word {n}", f"mot {n}") for n in range(lines)))
        options = Options(table_size, rules=Rules(matches=True, recall=True), pack=pack)
        self.state, self.here, self.rng = Classroom(options, "Teacher"), set(), Random(1)
        self.join(*names)

    def do(self, command):
        """Then the class does whatever has fallen due."""
        if record := decisions.decide(self.state, command, None, self.here, POLICY):
            self.state.apply(record, now=0)
        while decisions.is_due(self.state, self.here):
            self.state.apply(decisions.next_record(self.state, self.here, self.rng), now=0)

    def join(self, *names):
        for name in names:
            self.do(seating.Join(token_hash=name, name=name))
        self.here |= {self.state.id_of(name) for name in names}

    def start(self):
        self.do(play.Start(type="start"))

    def collect(self, table, *tries):
        self.do(teaching.Note(record=records.TriesCollected({table: [*tries]})))

    def table(self, id):
        """As the reconciler would set it up, before its deal."""
        table = Table.open(tables.opening(self.state, CODE, id), now=0)
        table.apply(tables.direction(self.state, id), now=0)
        return table
