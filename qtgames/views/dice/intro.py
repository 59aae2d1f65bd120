"""The name, student number and set that Roll Two Dice introduces."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from qtgames.storage.settings import Intro
from qtgames.views.kit.form import Form


class IntroForm(Form):
    form_name = "intro"

    name_edit: QLineEdit
    number_edit: QLineEdit
    set_edit: QLineEdit

    edited = Signal(object)  # the Intro

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._edits = (self.name_edit, self.number_edit, self.set_edit)
        for edit in self._edits:
            edit.editingFinished.connect(self.report_changes)

    @property
    def is_being_typed_in(self) -> bool:
        return any(edit.hasFocus() for edit in self._edits)

    def show_intro(self, intro: Intro) -> None:
        self.name_edit.setText(intro.name)
        self.number_edit.setText(intro.student_number)
        self.set_edit.setText(intro.set_name)

    def report_changes(self) -> None:
        if any(edit.isModified() for edit in self._edits):
            intro = Intro(*(edit.text().strip() for edit in self._edits))
            self.show_intro(intro)
            self.edited.emit(intro)
