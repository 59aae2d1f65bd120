"""The screen of Snakes and Ladders: the board, the clock and the die."""

from PySide6.QtWidgets import QWidget

from qtgames.rules.players.prizes import PLAIN_DIE
from qtgames.views.dice.drawing.tray import DiceTray
from qtgames.views.game.screen import TimedScreen
from qtgames.views.game.standings import Standings
from qtgames.views.kit.buttons import Button, keep_room
from qtgames.views.players.prizes import die_colours
from qtgames.views.questions.card import QuestionCard
from qtgames.views.snakes.board.view import BoardView
from qtgames.views.snakes.question import QuestionPopup


class SnakesScreen(TimedScreen):
    form_name = "snakes"

    board: BoardView
    die_page: QWidget
    tray: DiceTray
    teams_button: Button
    undo_button: Button
    go_button: Button

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.popup = QuestionPopup(self)
        self.ring.stackUnder(self.end)  # so that it stays in view
        self.teams_button.hide()
        keep_room(self.die_page)

    @property
    def question_card(self) -> QuestionCard:
        return self.popup.card

    @property
    def team_list(self) -> Standings:
        return self.popup.teams

    def show_die(self, die: str) -> None:
        if die == PLAIN_DIE:
            self.tray.set_plain_die()
        else:
            self.tray.set_dice([die_colours(die)])

    def show_question(self, is_open: bool) -> None:
        self.die_page.setVisible(not is_open)
        self.board.is_covered = is_open
        self.popup.set_open(is_open)
