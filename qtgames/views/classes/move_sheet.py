"""Asks which class some pupils go to."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from qtgames.rules.classes.school_class import SchoolClass
from qtgames.views.classes.rows import ClassRow
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel
from qtgames.views.progress.row_list import RowList


class MoveSheet(Overlay):
    form_name = "class_move"

    title: FitLabel
    classes: RowList
    cancel_button: Button
    both_button: Button
    move_button: Button

    chosen = Signal(object, bool)  # the class's id, or None for a new one; and whether they leave

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows: list[ClassRow] = []
        self.cancel_button.clicked.connect(self.uncover)
        self.escaped.connect(self.uncover)
        for button in (self.both_button, self.move_button):
            button.clicked.connect(self._report)

    def ask(self, title: str, classes: Sequence[SchoolClass], *, have_class: bool) -> None:
        new = ClassRow(self.tr("A new class"), self.tr("You name it next"), "add")
        self._rows = [*map(ClassRow.of, classes), new]
        self.title.setText(title)
        self.classes.show_rows(self._rows)
        self.classes.setCurrentRow(0)
        self.both_button.setVisible(have_class)
        self.cover(self.classes)

    def _report(self) -> None:
        self.uncover()
        row = self._rows[self.classes.currentRow()]
        self.chosen.emit(row.class_id, self.sender() is self.move_button)
