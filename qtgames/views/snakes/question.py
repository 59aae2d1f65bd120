"""The question of Snakes and Ladders, which pops up over the board."""

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtgames.views.game.standings import Standings
from qtgames.views.game.timer_ring import TimerRing
from qtgames.views.kit.art import Glyph
from qtgames.views.kit.buttons import Button, set_style_property
from qtgames.views.kit.form import Form
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.tokens import TokenBadge
from qtgames.views.questions.card import QuestionCard
from qtgames.views.snakes.board.map import BoardMap


class QuestionPopup(Form):
    """It covers the screen. Its `band` lies beside the game's bar and clock, which stay on top."""

    form_name = "snakes_question"

    band: QWidget
    players: Standings
    token: TokenBadge
    heading: FitLabel
    detail: FitLabel
    ring: TimerRing
    verdict: Glyph
    card: QuestionCard
    map: BoardMap
    teams: Standings
    marks: QWidget
    right_button: Button
    wrong_button: Button
    skip_button: Button
    undo_button: Button
    submit_button: Button

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.players.most_columns, self.teams.most_columns = 4, 1
        # Six teams, a clock and the marks fit only if the list gives way a little.
        self.teams.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.verdict.hide()
        self.hide()

    def say(self, text: str, is_good: bool | None = None) -> None:
        """A second line is set smaller, above the map that it speaks of."""
        heading, _, detail = text.partition("\n")
        self.heading.setText(heading)
        self.detail.setText(detail)
        self.verdict.setProperty("glyph", {True: "check", False: "cross", None: ""}[is_good])
        for part in (self.heading, self.verdict):
            set_style_property(part, "tone", {True: "good", False: "bad", None: ""}[is_good])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()
