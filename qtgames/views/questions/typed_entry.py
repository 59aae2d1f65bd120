"""Where an answer is typed, with a keypad for a number, and where the right one then shows."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QLocale, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QStackedWidget, QWidget

from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.numbers import doubtful_mark, number_in
from qtgames.rules.questions.typed_keys import LONGEST_ANSWER
from qtgames.views.kit.announce import announce
from qtgames.views.kit.buttons import ENTER_KEYS, Button, set_style_property
from qtgames.views.kit.form import Form
from qtgames.views.kit.text import FitLabel

_MOST_SHOWN = 5


class TypedEntry(Form):
    form_name = "typed_entry"

    field: QLineEdit
    answer_button: Button
    hint: FitLabel
    below: QStackedWidget
    keypad: QWidget
    note: FitLabel
    key_point: Button
    key_space: Button
    key_erase: Button

    entered = Signal(object)  # the text

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._kind = Kind.TEXT
        self.is_input_held: Callable[[], bool] = lambda: False
        self.field.installEventFilter(self)
        self.field.setMaxLength(LONGEST_ANSWER)
        self.field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.field.textChanged.connect(self._show_readiness)
        self.answer_button.clicked.connect(self._enter)
        for key in self.keypad.findChildren(Button):
            key.clicked.connect(self._press_sender)
        self.answer_button.make_room_for(self.tr("Answer"), self.tr("Right"), self.tr("Wrong"))

    @property
    def is_open(self) -> bool:
        return self.isVisible() and self.field.isEnabled()

    def open(self, kind: Kind, *, is_answerable: bool, note: str = "") -> None:
        """With a `note`, the answer is given elsewhere, and there is nothing to type into."""
        self._kind = kind
        has_keypad = kind is Kind.NUMBER and not note
        self.field.clear()
        self.hint.setVisible(not note)
        self.field.setVisible(not note)
        for part in (self.field, self.keypad):
            part.setEnabled(is_answerable and not note)
        self.answer_button.setVisible(not note)
        self.answer_button.relabel(self.tr("Answer"))
        self.key_point.setText("," if QLocale().decimalPoint() == "," else ".")
        self._mark("")
        self._say(note, "")
        # A stack is as tall as its tallest page, unless that one's size is ignored.
        height = QSizePolicy.Policy.Preferred if has_keypad else QSizePolicy.Policy.Ignored
        self.keypad.setSizePolicy(QSizePolicy.Policy.Preferred, height)
        self.below.setCurrentWidget(self.keypad if has_keypad else self.note)
        self._show_readiness()

    def close_on(self, accepted: Sequence[str], given: str | None, is_right: bool) -> None:
        """`given` is None where the field is to stay as it is, as when the time ran out."""
        self.field.setEnabled(False)
        self.hint.setText("")
        if given is not None:
            self.field.setText(given)
        self.answer_button.setEnabled(False)
        verdict = self.tr("Right") if is_right else self.tr("Wrong")
        self.answer_button.relabel(" " if given is None else verdict)
        self._mark("" if given is None else "right" if is_right else "wrong")
        # Whoever marks needs them all. A player needs one, and the others may be misspellings.
        solution = " · ".join(accepted[: _MOST_SHOWN if self.field.isHidden() else 1])
        # The marks keep a right-to-left answer from turning the sentence round.
        words = self.tr("The answer is: {answer}").format(answer=f"\u2068{solution}\u2069")
        self._say(words, "good")
        self.below.setCurrentWidget(self.note)

    def take_key(self, event: QKeyEvent) -> bool:
        """For a key that went elsewhere, after a stray click. False if it is not for typing."""
        is_typing = event.text().isprintable() or event.key() == Qt.Key.Key_Backspace
        if event.key() in ENTER_KEYS:
            self.keyPressEvent(event)
        elif not (event.text() and is_typing):
            return False
        elif not self.field.hasFocus() and not self._is_stray(event):
            self.field.setFocus()
            self.field.keyPressEvent(event)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        return is_press and isinstance(event, QKeyEvent) and self._is_stray(event)

    def _is_stray(self, event: QKeyEvent) -> bool:
        """The key that asked the question may be pressed twice, or held."""
        is_letter = bool(event.text()) and event.text().isprintable()
        return is_letter and (event.isAutoRepeat() or self.is_input_held())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The field passes Enter on, and the game must not take it for its own as well."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._enter()

    def _mark(self, mark: str) -> None:
        for part in (self.field, self.answer_button):
            set_style_property(part, "mark", mark)

    def _say(self, text: str, tone: str) -> None:
        self.note.setText(text)
        set_style_property(self.note, "tone", tone)

    @property
    def _answer(self) -> str:
        """Only here is it known whether the player's 1,000 is a thousand."""
        text = self.field.text().strip()
        mark = doubtful_mark(text) if self._kind is Kind.NUMBER else ""
        return text.replace(mark, "") if mark and mark == QLocale().groupSeparator() else text

    @property
    def _is_ready(self) -> bool:
        answer = self._answer
        return number_in(answer) is not None if self._kind is Kind.NUMBER else bool(answer)

    def _show_readiness(self) -> None:
        self.answer_button.setEnabled(self._is_ready)
        number, words = self.tr("Type a number"), self.tr("Type your answer")
        hint = number if self._kind is Kind.NUMBER else words
        self.hint.setText(hint if self.field.isEnabled() else "")
        set_style_property(self.hint, "tone", "")

    def _enter(self) -> None:
        if self.is_open and self._is_ready:
            self.entered.emit(self._answer)
        elif self.is_open and self._answer:
            # A slip of the finger costs no answer.
            self.hint.setText(self.tr("Only a number, such as 12, 0.5 or 3/4"))
            set_style_property(self.hint, "tone", "bad")
            announce(self, self.hint.text())

    def _press_sender(self) -> None:
        key = self.sender()
        if key is self.key_erase:
            self.field.backspace()
        elif isinstance(key, Button):
            self.field.insert(" " if key is self.key_space else key.text())
