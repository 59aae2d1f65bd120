"""Lets the player choose a game's bank, topics and difficulty, over whichever screen asked."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from qtgames.controllers.screen import ScreenController
from qtgames.errors import BadInputError
from qtgames.models.library import Selection
from qtgames.views.question_chooser import QuestionChooser

if TYPE_CHECKING:
    from qtgames.controllers.app import App


class QuestionChooserController(ScreenController):
    view: QuestionChooser

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.view = QuestionChooser(app.window)
        self._game = ""
        self._then: Callable[[], None] | None = None
        self._fault = ""
        self.view.banks.currentRowChanged.connect(self._change_bank)
        self.view.filter_changed.connect(self._count)
        self.view.use_button.clicked.connect(self._use)
        self.view.cancel_button.clicked.connect(self.view.uncover)
        self.view.escaped.connect(self.view.uncover)

    def open(self, game: str, then: Callable[[], None] | None = None) -> None:
        """`then` is called if a choice is made."""
        self._game, self._then = game, then
        selection = self.app.library.selection(game)
        self.view.show_banks(self.app.library.banks(), selection.bank)
        self._show(selection)
        self.view.cover(self.view.banks)

    def _change_bank(self) -> None:
        self._show(Selection(self.view.bank))

    def _show(self, selection: Selection) -> None:
        try:
            questions, self._fault = self.app.library.questions(selection.bank), ""
        except BadInputError as error:
            questions, self._fault = (), str(error)
        self.view.show_filter(sorted({question.topic for question in questions}), selection)

    def _count(self) -> None:
        count = 0 if self._fault else len(self.app.library.selected(self.view.selection))
        text = self.tr("Questions: {count}") if count else self.tr("No questions match.")
        self.view.count.setText(self._fault or text.format(count=count))
        self.view.use_button.setEnabled(count > 0)

    def _use(self) -> None:
        self.view.uncover()
        self.app.library.select(self._game, self.view.selection)
        if self._then:
            self._then()
