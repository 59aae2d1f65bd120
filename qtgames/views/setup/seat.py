"""One player's row on the set-up screen."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from qtgames.rules.players import NO_CLOCK, Computer, Player
from qtgames.rules.questions import Category
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.form import Form
from qtgames.views.tokens import token_icon

# In the order of each box's items.
_KINDS = (None, *Computer)
_DIFFICULTIES = (None, *Category)
_ANSWER_SECONDS = (None, NO_CLOCK, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180)


class SeatRow(Form):
    form_name = "seat"

    token_button: Button
    name_edit: QLineEdit
    kind_box: QComboBox
    difficulty_box: QComboBox
    time_box: QComboBox
    remove_button: Button

    edited = Signal(int, object)  # the seat, and its Player
    token_pressed = Signal(int)
    remove_pressed = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._seat = 0
        self._player = Player()
        self.difficulty_box.addItems([category.label for category in Category])
        self.time_box.addItems([self.tr("{count} s").format(count=n) for n in _ANSWER_SECONDS if n])
        self.name_edit.textEdited.connect(self._report_edit)
        for box in (self.kind_box, self.difficulty_box, self.time_box):
            box.activated.connect(self._report_edit)
        self.token_button.clicked.connect(self._report_token)
        self.remove_button.clicked.connect(self._report_removal)

    def show_player(self, seat: int, player: Player) -> None:
        self._seat, self._player = seat, player
        self.token_button.setIcon(token_icon(player.token, player.colour))
        if self.name_edit.text() != player.name:  # or the cursor would jump while typing
            self.name_edit.setText(player.name)
            self.name_edit.setCursorPosition(0)
        self.kind_box.setCurrentIndex(_KINDS.index(player.computer))
        self.difficulty_box.setCurrentIndex(_DIFFICULTIES.index(player.difficulty))
        seconds = player.answer_seconds
        self.time_box.setCurrentIndex(
            _ANSWER_SECONDS.index(seconds) if seconds in _ANSWER_SECONDS else 0
        )
        for box in (self.difficulty_box, self.time_box):
            box.setEnabled(player.computer is None)

    def _report_edit(self) -> None:
        computer = _KINDS[self.kind_box.currentIndex()]
        player = replace(
            self._player,
            name=self.name_edit.text(),
            computer=computer,
            difficulty=None if computer else _DIFFICULTIES[self.difficulty_box.currentIndex()],
            answer_seconds=None if computer else _ANSWER_SECONDS[self.time_box.currentIndex()],
        )
        self.edited.emit(self._seat, player)

    def _report_token(self) -> None:
        self.token_pressed.emit(self._seat)

    def _report_removal(self) -> None:
        self.remove_pressed.emit(self._seat)
