"""What each of a class's tables should be, as the records that make it so."""

from dataclasses import replace
from hashlib import sha256

from gofish.classes.records import TableId
from gofish.classes.state import Classroom
from gofish.engine.rules import MIN_SEATS
from gofish.table import records
from gofish.table.commands.configure import CHANGED_ANY_TIME
from gofish.table.options import Options

# One slow pupil must not hold up a table, so a class's tables always have a clock.
_CLOCK_SECONDS = 45
_CLOCK_SECONDS_FOR_LITTLE_ONES = 60


def host_hash(class_code: str, id: TableId) -> str:
    """The class is its tables' host. No token has this hash, which is not hexadecimal."""
    return f"class{sha256(f'{class_code} {id}'.encode()).hexdigest()}"


def opening(classroom: Classroom, class_code: str, id: TableId) -> records.Opened:
    """It names no pupil, since a crash may leave a table of which the class does not know."""
    host = records.Joined("class", "", "cat", host_hash(class_code, id), None, sits=False)
    return records.Opened(records.FORMAT, "friends", _options(classroom, id), host, class_code)


def direction(classroom: Classroom, id: TableId) -> records.Directed:
    is_open = id in classroom.open_tables()
    pupils = [
        records.Joined(pupil.id, pupil.name, pupil.face, pupil.token_hash, seat)
        for seat, pupil in enumerate(map(classroom.pupils.get, classroom.tables[id].pupils))
        if pupil and is_open
    ]
    options = _options(classroom, id).without_words()
    return records.Directed(classroom.seq, pupils, options, classroom.paused or not is_open)


def _options(classroom: Classroom, id: TableId) -> Options:
    latest = {name: getattr(classroom.options, name) for name in CHANGED_ANY_TIME}
    options = replace(classroom.round_options, **latest)
    usual_clock = _CLOCK_SECONDS_FOR_LITTLE_ONES if options.little_ones else _CLOCK_SECONDS
    seats = max(MIN_SEATS, len(classroom.tables[id].pupils))
    return replace(options, seats=seats, clock=options.clock or usual_clock)
