"""The answers that a typed question accepts, and how strictly."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from qtgames.banks.drafts import Draft
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.numbers import doubtful_mark, number_in
from qtgames.views.kit.form import Form

_NO_NUMBER = -1  # a tolerance that the check refuses
_LARGEST_TOLERANCE = 10**300


class AcceptedField(Form):
    form_name = "accepted_field"

    answers_edit: QPlainTextEdit
    number_rules: QWidget
    tolerance_edit: QLineEdit
    one_form_box: QCheckBox
    accents_box: QCheckBox

    edited = Signal(str)  # as QuestionForm's

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._key = Draft()  # its answers and tolerance stay exactly so until they are typed over
        self.tolerance_edit.setPlaceholderText("0")
        self.answers_edit.textChanged.connect(self._type_answers)
        self.tolerance_edit.textEdited.connect(self._type_tolerance)
        self.one_form_box.clicked.connect(self._choose)
        self.accents_box.clicked.connect(self._choose)

    @property
    def key(self) -> Draft:
        """Without the settings of the other typed kind."""
        key = Draft(options=self._key.options, answers=self._key.answers, kind=self._key.kind)
        if key.kind is Kind.NUMBER:
            one_form = self.one_form_box.isChecked()
            return replace(key, tolerance=self._key.tolerance, one_form=one_form)
        return replace(key, ignores_accents=self.accents_box.isChecked())

    def show_key(self, key: Draft) -> None:
        self._key = key
        self.answers_edit.blockSignals(True)
        self.answers_edit.setPlainText("\n".join(key.option_texts))
        self.answers_edit.blockSignals(False)
        self.tolerance_edit.setText(f"{key.tolerance:.15g}" if key.tolerance else "")
        self.one_form_box.setChecked(key.one_form)
        self.accents_box.setChecked(key.ignores_accents)

    def show_kind(self, kind: Kind) -> None:
        self._key, is_number = replace(self._key, kind=kind), kind is Kind.NUMBER
        self.number_rules.setVisible(is_number)
        self.accents_box.setVisible(not is_number)
        self.answers_edit.setPlaceholderText(
            self.tr("0.5 also accepts 0,5 and 1/2")
            if is_number
            else self.tr("Capitals and extra spaces never matter")
        )

    def _type_answers(self) -> None:
        lines = map(str.strip, self.answers_edit.toPlainText().split("\n"))
        self._key = self._key.with_accepted(self._key.kind, filter(None, lines))
        self.edited.emit(self.answers_edit.objectName())

    def _type_tolerance(self, text: str) -> None:
        text = text.strip().removeprefix("±").strip() or "0"
        number = None if doubtful_mark(text) == "," else number_in(text)
        if number is None or abs(number) > _LARGEST_TOLERANCE:
            self._key = replace(self._key, tolerance=_NO_NUMBER)
        else:
            self._key = replace(self._key, tolerance=float(number))
        self.edited.emit(self.tolerance_edit.objectName())

    def _choose(self) -> None:
        self.edited.emit("")
