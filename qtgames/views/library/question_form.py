"""The fields of one question."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QRadioButton,
    QWidget,
)

from qtgames.banks.drafts import Draft
from qtgames.rules.questions.keys import MOST_OPTIONS
from qtgames.rules.questions.question import Category
from qtgames.views.kit.buttons import ENTER_KEYS, set_style_property
from qtgames.views.kit.form import Form

_COLUMNS = 2
_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class OptionField(Form):
    form_name = "option_field"

    right_button: QRadioButton
    text_edit: QLineEdit

    def __init__(self, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        name = self.tr("Option {number}").format(number=number)
        self.text_edit.setPlaceholderText(name)
        self.text_edit.setAccessibleName(name)
        self.right_button.setAccessibleName(self.tr("{option} is right").format(option=name))
        self.right_button.toggled.connect(self._mark)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.right_button.click()
        else:
            super().keyPressEvent(event)

    def _mark(self, is_right: bool) -> None:
        set_style_property(self.text_edit, "right", is_right)


class QuestionForm(Form):
    """An option's field that is left empty is no option."""

    form_name = "question_form"

    text_edit: QPlainTextEdit
    option_grid: QGridLayout
    category_box: QComboBox
    topic_edit: QLineEdit
    explanation_edit: QLineEdit

    edited = Signal(str)  # the field that was typed into; empty for a choice

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.options: list[OptionField] = []
        self.category_box.addItems([category.label for category in Category])
        self.category_box.activated.connect(self._choose_category)
        self.text_edit.setUndoRedoEnabled(False)
        self.text_edit.textChanged.connect(self._type)
        self.text_edit.installEventFilter(self)
        self._watch(self.topic_edit)
        self._watch(self.explanation_edit)

    @property
    def draft(self) -> Draft:
        filled = [field for field in self.options if field.text_edit.text().strip()]
        marked = [at for at, field in enumerate(filled) if field.right_button.isChecked()]
        return Draft.plain(
            self.text_edit.toPlainText().strip(),
            tuple(field.text_edit.text().strip() for field in filled),
            marked[0] if marked else None,
            list(Category)[self.category_box.currentIndex()],
            self.topic_edit.text().strip(),
            self.explanation_edit.text().strip(),
        )

    def show_item(self, item: Draft) -> None:
        """A row that was left out may have more options than a question can. All are shown."""
        self.blockSignals(True)
        needed = max(MOST_OPTIONS, len(item.options))
        while len(self.options) < needed:
            self._add_option()
        for at, field in enumerate(self.options):
            field.setVisible(at < needed)
            field.right_button.setChecked(at == item.answer)
            _fill(field.text_edit, item.options[at].text if at < len(item.options) else "")
        self.text_edit.setPlainText(item.body.text)
        self.category_box.setCurrentIndex(list(Category).index(item.category))
        _fill(self.topic_edit, item.topic)
        _fill(self.explanation_edit, item.explanation.text)
        self.blockSignals(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keeps the fields from claiming Undo and Redo, which belong to the whole bank."""
        is_claim = event.type() == QEvent.Type.ShortcutOverride
        return is_claim and isinstance(event, QKeyEvent) and any(map(event.matches, _HISTORY_KEYS))

    def _add_option(self) -> None:
        count = len(self.options)
        field = OptionField(count + 1, self)
        field.text_edit.setObjectName(f"option_{count}")
        self.option_grid.addWidget(field, *divmod(count, _COLUMNS))
        # No QButtonGroup: none may be on, and in Qt 6.8 Tab skips a group's other buttons.
        field.right_button.setAutoExclusive(False)
        field.right_button.clicked.connect(self._choose_right)
        self._watch(field.text_edit)
        self.options.append(field)
        # The circles come last, or a space typed after Tab would mark the option before.
        edits = [each.text_edit for each in self.options]
        circles = [each.right_button for each in self.options]
        for first, second in pairwise([self.text_edit, *edits, *circles]):
            self.setTabOrder(first, second)

    def _watch(self, edit: QLineEdit) -> None:
        edit.textEdited.connect(self._type)
        edit.installEventFilter(self)

    def _type(self) -> None:
        self.edited.emit(self.sender().objectName())

    def _choose_category(self) -> None:
        self.edited.emit("")

    def _choose_right(self) -> None:
        chosen = self.sender()
        for field in self.options:
            field.right_button.setChecked(field.right_button is chosen)
        self.edited.emit("")


def _fill(edit: QLineEdit, text: str) -> None:
    edit.setText(text)
    edit.setCursorPosition(0)
