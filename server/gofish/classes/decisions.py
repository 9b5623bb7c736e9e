"""What a class makes of each command, and what it does next by itself.

A class takes the same commands as a table, for all of its tables at once.
"""

from dataclasses import replace
from random import Random

from gofish.classes import records
from gofish.classes.grouping import groups_of
from gofish.classes.state import Classroom, Pupil
from gofish.table import lines, names
from gofish.table.commands import devices, play, seating, teaching
from gofish.table.commands.base import Change
from gofish.table.commands.configure import Configure, OptionsForm
from gofish.table.options import Options
from gofish.table.policy import Policy
from gofish.table.records import Device, PersonId
from gofish.table.refusal import Refusal

MOST_PUPILS = 100
MOST_ROUNDS = 500


def options_from(form: OptionsForm, table_size: int | None, old: Options) -> Options:
    if "seats" in form.model_fields_set:
        raise Refusal("bad_message", "seats: a class has a table_size instead")
    options = replace(form.over(old), seats=table_size or old.seats)
    options.check()
    return options


def decide(
    classroom: Classroom,
    command: Change,
    device: Device | None,
    here: set[PersonId],
    policy: Policy,
) -> records.Record | None:
    """The record to store, or None if there is nothing to do. Raises Refusal."""
    match command:
        case seating.Join():
            return _join(classroom, command, device, policy)
        case seating.Rename():
            return _rename(classroom, _pupil(classroom, command.id), command.name, policy)
        case seating.Remove():
            return records.Removed(_pupil(classroom, command.id).id)
        case seating.Readmit():
            return records.Readmitted(command.id) if command.id in classroom.barred else None
        case seating.Lock():
            return records.Locked(command.value) if command.value != classroom.locked else None
        case play.Pause():
            return None if classroom.paused else records.Paused(True)
        case play.Resume():
            return records.Paused(False) if classroom.paused else None
        case play.Start():
            return _start(classroom, here)
        case teaching.EndRound():
            return records.RoundEnded() if classroom.is_playing or classroom.next_pupils else None
        case Configure():
            return _configure(classroom, command)
        case teaching.GiveSeat() if command.id != command.to:
            return records.SeatGiven(
                _pupil(classroom, command.id).id, _pupil(classroom, command.to).id
            )
        case devices.UsePass():
            return _use_pass(classroom, command)
        case teaching.DeleteClass():
            return records.Deleted()
        case teaching.Note():
            return _news_in(classroom, command.record)
    return None


def next_record(classroom: Classroom, here: set[PersonId], rng: Random) -> records.Record:
    """Call when `is_due`."""
    if classroom.is_playing:
        return records.LatecomersSeated(
            groups_of(_unseated(classroom, here), classroom.round_options.seats, [], rng)
        )
    pack = classroom.options.pack
    pupils = [pupil for pupil in classroom.next_pupils if pupil in classroom.pupils]
    return records.RoundStarted(
        groups_of(pupils, classroom.options.seats, classroom.groups, rng),
        lines.choose(pack.words, pack.sets, classroom.lines_dealt, classroom.lines_slipped, rng),
    )


def is_due(classroom: Classroom, here: set[PersonId]) -> bool:
    """A round waits for the last one's tries, since they choose its lines."""
    if classroom.is_playing:
        return bool(_unseated(classroom, here))
    return bool(classroom.next_pupils) and all(
        table.is_collected for table in classroom.tables.values()
    )


def _unseated(classroom: Classroom, here: set[PersonId]) -> list[PersonId]:
    seated = {pupil for table in classroom.groups for pupil in table}
    return [pupil for pupil in classroom.pupils if pupil in here and pupil not in seated]


def require_open(classroom: Classroom, device: Device | None) -> None:
    if classroom.is_barred(device):
        raise Refusal("removed", "The teacher has removed you from this class.", "barred")
    if classroom.is_locked_to(device):
        raise Refusal("locked", "The teacher has locked this class.")


def _pupil(classroom: Classroom, id: str) -> Pupil:
    if id not in classroom.pupils:
        raise Refusal("not_allowed", "There is no such pupil in this class.")
    return classroom.pupils[id]


def _has_admitted(classroom: Classroom, token_hash: str) -> bool:
    """For a request that may be a repeat. A token that was revoked must stay so."""
    if why := classroom.revoked.get(token_hash):
        raise Refusal("bad_token", "That request's ticket has since been given up.", why)
    return classroom.id_of(token_hash) is not None


def _join(
    classroom: Classroom, join: seating.Join, device: Device | None, policy: Policy
) -> records.Joined | None:
    name, pupils = names.checked(join.name, policy.max_name_length), classroom.pupils.values()
    if _has_admitted(classroom, join.token_hash):
        return None
    require_open(classroom, device)
    if len(pupils) >= MOST_PUPILS:
        raise Refusal("table_full", f"A class has at most {MOST_PUPILS} pupils.")
    name = names.distinct(name or f"Player {len(pupils) + 1}", (pupil.name for pupil in pupils))
    face = join.face or names.FACES[len(pupils) % len(names.FACES)]
    return records.Joined(f"p{classroom.seq}", name, face, join.token_hash, device)


def _rename(
    classroom: Classroom, pupil: Pupil, name: str, policy: Policy
) -> records.Renamed | None:
    if not (name := names.checked(name, policy.max_name_length)):
        raise Refusal("bad_message", "name: may not be blank")
    name = names.distinct(name, (one.name for one in classroom.pupils.values() if one is not pupil))
    return records.Renamed(pupil.id, name) if name != pupil.name else None


def _start(classroom: Classroom, here: set[PersonId]) -> records.RoundEnded | None:
    if classroom.next_pupils:
        return None
    if classroom.round >= MOST_ROUNDS:
        raise Refusal("not_allowed", f"A class has at most {MOST_ROUNDS} rounds. Open a new one.")
    if not (pupils := [pupil for pupil in classroom.pupils if pupil in here]):
        raise Refusal("not_allowed", "No pupil is connected.")
    return records.RoundEnded(pupils)


def _configure(classroom: Classroom, command: Configure) -> records.Configured | None:
    options = options_from(command, command.table_size, classroom.options)
    if options == classroom.options:
        return None
    is_same_list = options.pack.words == classroom.options.pack.words
    return records.Configured(options.without_words() if is_same_list else options)


def _use_pass(classroom: Classroom, use: devices.UsePass) -> records.TeacherMoved | None:
    if _has_admitted(classroom, use.token_hash):
        return None
    if use.old_token_hash != classroom.teacher_token_hash:
        raise Refusal("bad_token", "That link has been used, or is too old. Ask for a new one.")
    return records.TeacherMoved(use.token_hash)


def _news_in(classroom: Classroom, record: records.Record) -> records.Record | None:
    """Every process with a viewer reconciles, so another may have said some of this already."""
    tables = classroom.tables
    match record:
        case records.TablesOpened():
            codes = {
                id: c for id, c in record.codes.items() if id in tables and not tables[id].code
            }
            return records.TablesOpened(codes) if codes else None
        case records.TriesCollected():
            tries = {
                id: t
                for id, t in record.tries.items()
                if id in tables and not tables[id].is_collected
            }
            return records.TriesCollected(tries) if tries else None
        case records.TablesDeleted():
            deleted = [id for id in record.tables if id in tables]
            return records.TablesDeleted(deleted) if deleted else None
    return None
