"""A question's options, each with its mark for being right."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QGridLayout, QRadioButton, QWidget

from qtgames.rules.questions.content import NOTHING, Content
from qtgames.rules.questions.limits import MOST_OPTIONS
from qtgames.views.kit.buttons import ENTER_KEYS, set_style_property
from qtgames.views.kit.form import Form
from qtgames.views.library.content_edit import ContentEdit

_COLUMNS = 2


class OptionField(Form):
    form_name = "option_field"

    right_button: QRadioButton
    right_box: QCheckBox  # stands in its place where several are right
    text_edit: ContentEdit

    def __init__(self, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.is_right = False
        name = self.tr("Option {number}").format(number=number)
        self.text_edit.setObjectName(f"option_{number}")
        self.text_edit.setPlaceholderText(name)
        self.text_edit.setAccessibleName(name)
        self.text_edit.is_short = True
        self.text_edit.entered.connect(self.focusNextChild)
        # No QButtonGroup: none may be on, and in Qt 6.8 Tab skips a group's other buttons.
        self.right_button.setAutoExclusive(False)
        self.right_box.hide()
        self.marks = (self.right_button, self.right_box)
        for mark in self.marks:
            mark.setAccessibleName(self.tr("{option} is right").format(option=name))

    @property
    def mark(self) -> QAbstractButton:
        return self.right_button if self.right_box.isHidden() else self.right_box

    def set_right(self, is_right: bool) -> None:
        self.is_right = is_right
        for mark in self.marks:
            mark.setChecked(is_right)
        set_style_property(self.text_edit, "right", is_right)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.mark.click()
        else:
            super().keyPressEvent(event)


class OptionsField(Form):
    """A field that is left empty is no option."""

    form_name = "options_field"

    grid: QGridLayout

    added = Signal(object)  # the ContentEdit of a new field
    marked = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.fields: list[OptionField] = []
        self._takes_several = False

    @property
    def options(self) -> tuple[Content, ...]:
        return tuple(field.text_edit.content for field in self._filled)

    @property
    def answers(self) -> tuple[int, ...]:
        return tuple(at for at, field in enumerate(self._filled) if field.is_right)

    @property
    def _filled(self) -> list[OptionField]:
        return [field for field in self.fields if field.text_edit.content]

    def show_options(self, options: Sequence[Content], answers: Collection[int]) -> None:
        """A row that was left out may have more options than a question can. All are shown."""
        needed = max(MOST_OPTIONS, len(options))
        while len(self.fields) < needed:
            self._add_field()
        for at, field in enumerate(self.fields):
            field.setVisible(at < needed)
            field.set_right(at in answers)
            field.text_edit.show_content(options[at] if at < len(options) else NOTHING)

    def take_several(self, takes_several: bool) -> None:
        """The marks stay, so it is the teacher who says which of several is the one."""
        self._takes_several = takes_several
        for field in self.fields:
            field.right_button.setVisible(not takes_several)
            field.right_box.setVisible(takes_several)

    def order_tabs(self, before: QWidget) -> None:
        """The marks come last, or a space typed after Tab would mark the option before."""
        edits = [field.text_edit for field in self.fields]
        marks = [mark for field in self.fields for mark in field.marks]
        for first, second in pairwise([before, *edits, *marks]):
            self.setTabOrder(first, second)

    def _add_field(self) -> None:
        field = OptionField(len(self.fields) + 1, self)
        self.grid.addWidget(field, *divmod(len(self.fields), _COLUMNS))
        self.fields.append(field)
        for mark in field.marks:
            mark.clicked.connect(self._mark)
        self.added.emit(field.text_edit)

    def _mark(self) -> None:
        for field in self.fields:
            is_chosen = self.sender() in field.marks
            field.set_right(field.is_right != is_chosen if self._takes_several else is_chosen)
        self.marked.emit()
