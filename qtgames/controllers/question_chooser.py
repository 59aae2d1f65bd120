"""Lets the player choose a game's bank, topics and difficulty, over whichever screen asked."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from qtgames.banks.results import Reading
from qtgames.controllers.screen import ScreenController
from qtgames.models.operation import Operation
from qtgames.rules.selection import Selection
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
        self._obstacle = ""
        self._loading = Operation(self)
        self._loading.succeeded.connect(self._show_topics)
        self._loading.failed.connect(self._show_fault)
        self.view.library_button.clicked.connect(self._open_library)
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
        self.view.practice_box.setChecked(selection.practice)
        self._show(selection)
        self.view.cover(self.view.banks)

    def _change_bank(self) -> None:
        self._show(Selection(self.view.bank))

    def _show(self, selection: Selection) -> None:
        library = self.app.library
        self._loading.cancel()
        if library.is_slow_to_read(selection.bank):
            self._show_no_topics(self.tr("Reading…"))
            self._loading.start(lambda report: (library.reading(selection.bank, report), selection))
        else:
            self._show_topics((library.reading(selection.bank), selection))

    def _show_topics(self, loaded: tuple[Reading, Selection]) -> None:
        reading, selection = loaded
        self._obstacle = ""
        self.view.show_filter(sorted({question.topic for question in reading.questions}), selection)

    def _show_fault(self) -> None:
        self._show_no_topics(self.tr("This bank's file is damaged or missing."))

    def _show_no_topics(self, why: str) -> None:
        self._obstacle = why
        self.view.show_filter((), Selection(self.view.bank))

    def _count(self) -> None:
        count = 0 if self._obstacle else len(self.app.library.selected(self.view.selection))
        text = self.tr("Questions: {count}") if count else self.tr("No questions match.")
        self.view.count.setText(self._obstacle or text.format(count=count))
        self.view.use_button.setEnabled(count > 0)

    def _open_library(self) -> None:
        self.view.uncover()
        self.app.show("library").open(self.view.bank)

    def _use(self) -> None:
        self.view.uncover()
        self.app.library.select(self._game, self.view.selection)
        if self._then:
            self._then()
