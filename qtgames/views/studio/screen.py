"""The Board studio: the board, its tools, and beside it how it plays."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QFocusEvent, QKeySequence
from PySide6.QtWidgets import QButtonGroup, QSpinBox, QStackedWidget, QWidget

from qtgames.games.snakes import SNAKES
from qtgames.rules.snakes.board import Board
from qtgames.views.kit.announce import announce
from qtgames.views.kit.buttons import BarButton, Button, add_shortcut, set_style_property
from qtgames.views.kit.form import Page
from qtgames.views.kit.prompt import NamePrompt
from qtgames.views.kit.text import FitLabel
from qtgames.views.setup.rules import RulesPanel
from qtgames.views.studio.canvas import BoardCanvas
from qtgames.views.studio.figures import HeadlineTiles
from qtgames.views.studio.gallery import Gallery
from qtgames.views.studio.odds import GeneratorTab, OddsTab
from qtgames.views.studio.print_sheet import PrintSheet
from qtgames.views.studio.wording import board_title

_Key = QKeySequence.StandardKey


class StudioScreen(Page):
    form_name = "studio"

    desk: QWidget
    home_button: Button
    board_button: Button
    columns_box: QSpinBox
    rows_box: QSpinBox
    undo_button: Button
    redo_button: Button
    save_button: Button
    play_button: Button
    open_button: BarButton
    new_button: BarButton
    copy_button: BarButton
    import_button: BarButton
    export_button: BarButton
    print_button: BarButton
    delete_button: BarButton
    canvas: BoardCanvas
    help_line: FitLabel
    tiles: HeadlineTiles
    odds_button: Button
    rules_button: Button
    generator_button: Button
    tabs: QStackedWidget
    odds: OddsTab
    rules: RulesPanel
    generator: GeneratorTab

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rules.add_game(SNAKES)
        self.gallery = Gallery(self)
        self.prompt = NamePrompt(self)
        self.print_sheet = PrintSheet(self)
        tabs = QButtonGroup(self)
        for index, button in enumerate(
            (self.odds_button, self.rules_button, self.generator_button)
        ):
            tabs.addButton(button, index)
        tabs.idToggled.connect(self._show_tab)
        for key, pressed in {
            _Key.Undo: self.undo_button,
            _Key.Redo: self.redo_button,
            _Key.Save: self.save_button,
            _Key.Open: self.open_button,
            _Key.New: self.new_button,
            _Key.Print: self.print_button,
        }.items():
            add_shortcut(self.desk, key, pressed)  # not from under an overlay
        self.board_button.clicked.connect(self.open_button.click)
        self.escaped.connect(self.home_button.click)

    def focusInEvent(self, _: QFocusEvent) -> None:
        """With the board as a focus proxy, Tab would skip every control that comes before it."""
        self.canvas.setFocus()

    def show_board(self, board: Board) -> None:
        self.canvas.set_board(board)
        self.board_button.relabel(board_title(board))
        self.show_settings(board)

    def show_settings(self, board: Board) -> None:
        for box, value in ((self.columns_box, board.columns), (self.rows_box, board.rows)):
            with QSignalBlocker(box):
                box.setValue(value)
        self.rules.show_rules(SNAKES, board.usual_rules)

    def say(self, text: str, *, is_problem: bool = False) -> None:
        if text != self.help_line.text():
            self.help_line.setText(text)
            set_style_property(self.help_line, "tone", "bad" if is_problem else "")
            announce(self, text)

    def uncover(self) -> None:
        for overlay in (self.gallery, self.prompt, self.print_sheet):
            overlay.uncover()

    def take_typed_numbers(self) -> None:
        """A spin box reports what was typed only on losing the focus, and buttons take none."""
        for box in self.findChildren(QSpinBox):
            box.interpretText()

    def _show_tab(self, index: int, is_checked: bool) -> None:
        if is_checked:
            self.tabs.setCurrentIndex(index)
