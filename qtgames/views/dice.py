"""The screen of Roll Two Dice."""

from collections.abc import Iterable

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from qtgames.rules.dice import CONSOLE_COLOURS
from qtgames.storage.settings import Intro
from qtgames.views.dice3d.tray import DiceTray
from qtgames.views.game import GameScreen
from qtgames.views.hourglass import Hourglass
from qtgames.views.kit.buttons import ENTER_KEYS, Button
from qtgames.views.kit.text import FitLabel
from qtgames.views.sum_chart import SumChart

_PAINTS = (
    *("#1b1b24", "#2148c8", "#177a36", "#0e7490", "#d02238", "#a0249c", "#b08400", "#c4c4cc"),
    *("#62626e", "#4f9dff", "#4ddb6c", "#45dfe6", "#ff5a5a", "#ff7ae0", "#ffe135", "#fffdf7"),
)
CONSOLE_PAINTS = dict(zip(CONSOLE_COLOURS, _PAINTS, strict=True))


class DiceScreen(GameScreen):
    form_name = "dice"

    tray: DiceTray
    hourglass: Hourglass
    total: FitLabel
    side: QStackedWidget
    intro_page: QWidget
    name_edit: QLineEdit
    number_edit: QLineEdit
    set_edit: QLineEdit
    chart_page: QWidget
    chart_title: FitLabel
    chart: SumChart
    many_button: Button
    finish_button: Button
    message: FitLabel
    go_button: Button

    @property
    def intro(self) -> Intro:
        return Intro(*(edit.text().strip() for edit in self.edits))

    @property
    def edits(self) -> tuple[QLineEdit, ...]:
        return self.name_edit, self.number_edit, self.set_edit

    def is_typing(self, key: int) -> bool:
        """A text box passes on the keys it has no use for. Of those, only Enter means go on."""
        return any(edit.hasFocus() for edit in self.edits) and key not in ENTER_KEYS

    def show_intro(self, intro: Intro) -> None:
        self.name_edit.setText(intro.name)
        self.number_edit.setText(intro.student_number)
        self.set_edit.setText(intro.set_name)
        self.side.setCurrentWidget(self.intro_page)

    def set_colours(self, colours: Iterable[tuple[str, str]]) -> None:
        self.tray.set_dice(
            [(QColor(CONSOLE_PAINTS[face]), QColor(CONSOLE_PAINTS[pips])) for face, pips in colours]
        )
