"""What the teacher and each pupil see of their class."""

from collections.abc import Mapping

from gofish.classes.records import TableId
from gofish.classes.state import TEACHER, Classroom, Pupil
from gofish.protocol.class_messages import ClassView, PupilsView, TableRow, TeachersView
from gofish.protocol.views import options_of
from gofish.table.commands.teaching import Progress
from gofish.table.records import PersonId

Overview = Mapping[TableId, Progress]
"""The latest that this process has heard of each table."""


def pupils_view(code: str, classroom: Classroom, pupil: Pupil, overview: Overview) -> PupilsView:
    """It names a table only once that table is dealt, and knows the pupil's token."""
    ready = (
        table.code
        for id, table in classroom.open_tables().items()
        if pupil.id in table.pupils and id in overview
        if pupil.token_hash in overview[id].token_hashes and overview[id].phase != "lobby"
    )
    return {
        **_common(code, classroom, pupil.id),
        "role": "pupil",
        "name": pupil.name,
        "face": pupil.face,
        "title": classroom.options.pack.title,
        "little_ones": bool(classroom.options.little_ones),
        "table": next(ready, None),
    }


def teachers_view(
    code: str, classroom: Classroom, here: set[PersonId], overview: Overview
) -> TeachersView:
    """Its options have no words."""
    return {
        **_common(code, classroom, TEACHER),
        "role": "teacher",
        "locked": classroom.locked,
        "table_size": classroom.options.seats,
        "options": options_of(classroom.options, with_words=False),
        "pupils": [
            {"id": pupil.id, "name": pupil.name, "face": pupil.face, "away": pupil.id not in here}
            for pupil in classroom.pupils.values()
        ],
        "tables": [
            _row(id, overview[id])
            for id in classroom.open_tables()
            if id in overview and overview[id].token_hashes
        ],
        "barred": [{"id": id, "name": classroom.removed[id].name} for id in classroom.barred],
    }


def _common(code: str, classroom: Classroom, me: PersonId) -> ClassView:
    return {
        "code": code,
        "me": me,
        "round": classroom.round,
        "playing": classroom.is_playing or bool(classroom.next_pupils),
        "paused": classroom.paused,
    }


def _row(id: TableId, progress: Progress) -> TableRow:
    return {
        "id": id,
        "phase": progress.phase,
        "seats": [
            {
                "id": player.id,
                "name": player.name,
                "face": player.face,
                "kind": player.kind,
                "books": books,
                "away": player.id in progress.away,
                "slow": player.id in progress.slow and player.kind == "human",
            }
            for player, books in zip(progress.players, progress.books, strict=True)
        ],
        "books_in_all": progress.books_in_all,
        "games": progress.games,
    }
