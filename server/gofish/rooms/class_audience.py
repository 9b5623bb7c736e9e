"""What the teacher and each pupil of a class are to be told."""

import orjson

from gofish.classes import views
from gofish.classes.state import TEACHER, Classroom
from gofish.protocol.class_messages import PupilsView, TeachersView
from gofish.protocol.views import options_of
from gofish.rooms.audience import Audience
from gofish.rooms.effects import Send, Viewer
from gofish.table.presence import Attendee
from gofish.table.records import PersonId
from gofish.table.refusal import Refusal


class ClassAudience(Audience):
    """A viewer is sent its view whenever that differs from the last.

    A teacher's differs after nearly everything, so it waits for `tell_teacher`.
    """

    def __init__(self, code: str, classroom: Classroom) -> None:
        super().__init__()
        self.here: set[PersonId] = set()
        self.overview: views.Overview = {}
        self._code = code
        self._classroom = classroom
        self._sent: dict[Viewer, PupilsView | TeachersView | None] = {}

    def review(self, now: float) -> None:
        ids = {pupil.token_hash: pupil.id for pupil in self._classroom.pupils.values()}
        self.here = {ids.get(one.token_hash or "", TEACHER) for one in self._attendees()}

    def tell(self, now: float) -> None:
        self._update([viewer for viewer in self._sent if not self._is_teacher(viewer)])

    def tell_teacher(self, *, with_words: bool = False) -> None:
        self._update([*filter(self._is_teacher, self._sent)], with_words=with_words)

    def _greet(self, viewers: list[Viewer], now: float) -> None:
        self._sent |= dict.fromkeys(viewers)
        self._update(viewers, with_words=True)

    def _update(self, viewers: list[Viewer], *, with_words: bool = False) -> None:
        """A word list is long, so it is sent only to a teacher who arrives, and when it changes."""
        messages = {}
        for viewer in viewers:
            view = self._view_of(viewer)
            if view != self._sent[viewer] or with_words:
                self._sent[viewer] = view
                if with_words and view["role"] == "teacher":
                    view = {**view, "options": options_of(self._classroom.options, with_words=True)}
                messages[viewer] = orjson.dumps({"type": "class", "view": view})
        self.effects.append(Send(messages))

    def _view_of(self, viewer: Viewer) -> PupilsView | TeachersView:
        view: PupilsView | TeachersView
        if self._is_teacher(viewer):
            view = views.teachers_view(self._code, self._classroom, self.here, self.overview)
        else:
            pupil = self._classroom.pupil_with(viewer.attendee.token_hash)
            assert pupil
            view = views.pupils_view(self._code, self._classroom, pupil, self.overview)
        if self.is_stalled:
            view["stalled"] = True
        return view

    def _is_teacher(self, viewer: Viewer) -> bool:
        return viewer.attendee.token_hash == self._classroom.teacher_token_hash

    def _why_unwelcome(self, attendee: Attendee) -> Refusal | None:
        if why := self._classroom.revoked.get(attendee.token_hash or ""):
            return Refusal("removed", "You are no longer in this class.", why)
        return None

    def _forget(self, viewer: Viewer) -> None:
        super()._forget(viewer)
        self._sent.pop(viewer, None)
