"""Makes a board to order, in place of the studio's. Undo brings the old one back."""

import secrets
from functools import partial

from PySide6.QtCore import QObject

from qtgames.analysis.generator import NoBoardError, Request, generate
from qtgames.controllers.shell import Shell
from qtgames.models.operation import Report
from qtgames.models.studio.draft import BoardDraft
from qtgames.rules.snakes.board import Board
from qtgames.views.studio.screen import StudioScreen


class Generating(QObject):
    def __init__(self, app: Shell, view: StudioScreen, draft: BoardDraft) -> None:
        super().__init__(view)
        self._app, self._view, self._form, self._draft = app, view, view.generator, draft
        self._seed = secrets.randbits(32) if app.launch.seed is None else app.launch.seed
        self._nearby: Request | None = None
        self._form.make_button.clicked.connect(self._make_as_asked)
        self._form.nearby_button.clicked.connect(self._make_nearby)
        draft.changed.connect(self._forget_outcome)

    def _make_as_asked(self) -> None:
        self._view.take_typed_numbers()
        form, self._seed = self._form, self._seed + 1
        wishes = form.minutes_box.value(), form.questions_box.value()
        self._make(Request(*wishes, form.accuracy_box.value() / 100, self._view.odds.timing))

    def _make_nearby(self) -> None:
        """With the seed by which it was found."""
        if request := self._nearby:
            self._form.minutes_box.setValue(request.minutes)
            self._form.questions_box.setValue(request.questions)
            self._make(request)

    def _make(self, request: Request) -> None:
        self._forget_outcome()
        work, then = partial(_generate, request, self._seed), partial(self._show, request)
        title, failure = self.tr("Making a board…"), self.tr("No board was made")
        self._app.work.run(title, work, then, failure)

    def _show(self, request: Request, outcome: Board | NoBoardError) -> None:
        if isinstance(outcome, NoBoardError):
            self._nearby = outcome.nearby
            self._form.say(str(outcome), is_refusal=True, has_nearby=bool(outcome.nearby))
        elif self._draft.change(outcome):
            self._view.odds.accuracy_box.setValue(round(100 * request.accuracy))
            text = self.tr(
                "Half of its games end within about {minutes} min. The long ones raise the "
                "average. It has house rules of its own, and Undo brings back the board before."
            )
            self._form.say(text.format(minutes=request.minutes))

    def _forget_outcome(self) -> None:
        self._form.say("")


def _generate(request: Request, seed: int, report: Report) -> Board | NoBoardError:
    try:
        return generate(request, seed, report)
    except NoBoardError as refusal:
        return refusal
