"""The question of Snakes and Ladders. It pops up beside the board, which stays in sight."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGraphicsOpacityEffect, QWidget

from qtgames.views.game.standings import Standings
from qtgames.views.game.timer_ring import TimerRing
from qtgames.views.kit.buttons import Button, set_style_property
from qtgames.views.kit.form import Form
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.tokens import TokenBadge
from qtgames.views.questions.card import QuestionCard


class QuestionPopup(Form):
    form_name = "snakes_question"

    token: TokenBadge
    heading: FitLabel
    ring: TimerRing
    card: QuestionCard
    teams: Standings
    skip_button: Button
    undo_button: Button
    submit_button: Button

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._fade = QGraphicsOpacityEffect(self)
        self.setGraphicsEffect(self._fade)
        self._arrival = Motion(self, self._fade_in)

    def say(self, text: str, is_good: bool | None = None) -> None:
        self.heading.setText(text)
        set_style_property(self.heading, "tone", {True: "good", False: "bad", None: ""}[is_good])

    def showEvent(self, _: QShowEvent) -> None:
        self._arrival.play(160)

    def _fade_in(self) -> None:
        self._fade.setOpacity(self._arrival.progress)
        self._fade.setEnabled(self._arrival.progress < 1)  # an effect slows every repaint
