"""Shows the questions whose key may be wrong, one at a time, and leads to each in its bank."""

from functools import cached_property, partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qtgames.controllers.shell import Shell
from qtgames.models.gradebook.doubts import Doubts, KeyToCheck
from qtgames.models.library.entries import BankToEdit, entries_of_bank
from qtgames.models.operation import Report
from qtgames.rules.questions.content import Content
from qtgames.storage.history.answers import question_id
from qtgames.storage.history.outcomes import Outcome
from qtgames.views.gradebook.tab import DoubtSheet, GradebookTab
from qtgames.views.kit.text import apart
from qtgames.views.progress.question_row import Mark, QuestionRow


class DoubtsController(QObject):
    def __init__(self, app: Shell, view: GradebookTab, screen: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._app, self._view, self._screen = app, view, screen
        self._place = 0
        self.model = Doubts(app.history, app.library, app.settings, self)
        self.model.changed.connect(self._show_keys)
        view.doubts_button.clicked.connect(self._open)

    @cached_property
    def sheet(self) -> DoubtSheet:
        sheet = DoubtSheet(self._screen)
        sheet.escaped.connect(sheet.uncover)
        sheet.close_button.clicked.connect(sheet.uncover)
        sheet.next_button.clicked.connect(self._next)
        sheet.accept_button.clicked.connect(self._accept)
        sheet.open_button.clicked.connect(self._open_bank)
        return sheet

    @property
    def _key(self) -> KeyToCheck:
        return self.model.keys[self._place % len(self.model.keys)]

    def _show_keys(self) -> None:
        self._view.show_doubts([each.doubt.question_id for each in self.model.keys])
        if "sheet" in vars(self):
            (self._show_key if self.model.keys else self.sheet.uncover)()

    def _open(self) -> None:
        self._place = 0
        self._show_key()
        self.sheet.cover(self.sheet.close_button)

    def _next(self) -> None:
        self._place += 1
        self._show_key()

    def _accept(self) -> None:
        self.model.accept(self._key)

    def _show_key(self) -> None:
        sheet, (doubt, bank), count = self.sheet, self._key, len(self.model.keys)
        reason = self.tr(
            "Of the {stronger} stronger pupils, {agreeing} gave the same other answer."
        )
        if doubt.is_by_teams:
            reason = self.tr("Teams that gave the same other answer: {agreeing} of {stronger}.")
        marks = [
            Mark(Outcome.RIGHT, doubt.question.right, self.tr("(the key)")),
            Mark(Outcome.WRONG, doubt.chosen, self.tr("(their answer)")),
        ]
        where = self.tr("In the bank “{name}”").format(name=apart(bank))
        where = where if bank else self.tr("Its bank is not in the library.")
        place = self.tr("{number} of {count}")
        sheet.place.setText(place.format(number=self._place % count + 1, count=count))
        sheet.reason.setText(reason.format(stronger=doubt.stronger, agreeing=doubt.agreeing))
        sheet.question.show_rows([QuestionRow(doubt.question.body, marks, Content(where))])
        sheet.next_button.setEnabled(count > 1)
        sheet.open_button.setEnabled(bool(bank))

    def _open_bank(self) -> None:
        """In the editor, at that question. A built-in bank cannot be edited, and is only shown."""
        app, key = self._app, self._key
        if app.library.can_change(key.doubt.bank):
            read, failure = partial(self._to_edit, key), self.tr("The bank cannot be opened")
            app.work.run_at_once(self.tr("Reading…"), read, app.open_editor, failure)
        else:
            app.open_library(key.doubt.bank)

    def _to_edit(self, key: KeyToCheck, report: Report) -> BankToEdit:
        """On a worker."""
        contents = self._app.library.contents(key.doubt.bank, report)
        reading, entries = contents.reading, entries_of_bank(contents.reading, report)
        lines = dict(zip(map(question_id, reading.questions), reading.lines, strict=True))
        line = lines.get(key.doubt.question_id)
        place = next((at for at, entry in enumerate(entries) if entry.line == line), None)
        return BankToEdit(key.bank_name, entries, key.doubt.bank, contents.digest, place=place)
