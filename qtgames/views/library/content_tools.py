"""The buttons over the question. They act on whichever field was last typed in."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from qtgames.rules.questions.content import Emphasis
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.form import Form
from qtgames.views.library.content_edit import ContentEdit

_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class SharedHistory(QObject):
    """An event filter that keeps a field from claiming Undo and Redo, which are not its alone."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_claim = event.type() == QEvent.Type.ShortcutOverride
        return is_claim and isinstance(event, QKeyEvent) and any(map(event.matches, _HISTORY_KEYS))


class ContentTools(Form):
    form_name = "content_tools"

    bold_button: Button
    italic_button: Button
    underline_button: Button
    code_button: Button
    formula_button: Button
    picture_button: Button

    pictures_given = Signal(object)  # for `field`

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._fields: list[ContentEdit] = []  # the last to have had the focus comes first
        self._emphases = {
            self.bold_button: Emphasis.BOLD,
            self.italic_button: Emphasis.ITALIC,
            self.underline_button: Emphasis.UNDERLINE,
            self.code_button: Emphasis.CODE,
        }
        self.buttons = (*self._emphases, self.formula_button, self.picture_button)
        keys = (Qt.Key.Key_B, Qt.Key.Key_I, Qt.Key.Key_U, Qt.Key.Key_E, Qt.Key.Key_R, Qt.Key.Key_P)
        self._keys: dict[int, Button] = dict(zip(keys, self.buttons, strict=True))
        for button in self._emphases:
            button.clicked.connect(self._toggle)

    @property
    def field(self) -> ContentEdit:
        return self._fields[0]

    def serve(self, field: ContentEdit) -> None:
        self._fields.append(field)
        field.installEventFilter(self)
        field.key_offered.connect(self._take_key)
        field.cursorPositionChanged.connect(self._show_emphasis)
        field.formula_clicked.connect(self.formula_button.click)
        field.picture_clicked.connect(self.picture_button.click)
        field.pictures_given.connect(self._pass_on)

    def turn_to(self, field: ContentEdit) -> None:
        if field is not self.field:
            self.field.deselect()
        self._fields.sort(key=lambda each: each is not field)
        self._show_emphasis()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, ContentEdit):
            self.turn_to(watched)
        return False

    def _pass_on(self, sources: object) -> None:
        self.turn_to(cast(ContentEdit, self.sender()))
        self.pictures_given.emit(sources)

    def _take_key(self, event: QKeyEvent) -> None:
        # With Alt as well it is AltGr, which types a letter.
        if event.modifiers() == Qt.KeyboardModifier.ControlModifier and event.key() in self._keys:
            event.accept()
            self._keys[event.key()].click()

    def _toggle(self) -> None:
        self.field.setFocus()
        self.field.toggle(self._emphases[cast(Button, self.sender())])
        self._show_emphasis()

    def _show_emphasis(self) -> None:
        shown = self.field.emphasis
        for button, emphasis in self._emphases.items():
            button.setChecked(emphasis in shown)
