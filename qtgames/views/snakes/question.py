"""The question of Snakes and Ladders, which pops up over the board."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtgames.views.game.screen import GameScreen
from qtgames.views.game.standings import Standings
from qtgames.views.game.timer_ring import TimerRing
from qtgames.views.kit.art import Glyph
from qtgames.views.kit.buttons import Button, set_style_property
from qtgames.views.kit.direction import place_in
from qtgames.views.kit.form import Form
from qtgames.views.kit.text import FitLabel
from qtgames.views.players.tokens import TokenBadge
from qtgames.views.questions.card import QuestionCard
from qtgames.views.snakes.board.map import BoardMap, LeadBar


class Popup(Form):
    """It covers the screen. Its `band` lies beside the game's bar and clock, which stay on top."""

    band: QWidget
    players: Standings
    token: TokenBadge
    heading: FitLabel
    detail: FitLabel
    card: QuestionCard
    map: BoardMap

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._screen = screen
        self.hide()
        for part in (self, screen.bar):  # the bar stays in view, and within reach
            part.stackUnder(screen.end)
        for followed in (screen, screen.bar):
            followed.installEventFilter(self)

    def set_open(self, is_open: bool) -> None:
        self._place()
        self.setVisible(is_open)
        self._screen.take_focus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._place()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def _place(self) -> None:
        self.setGeometry(self._screen.rect())
        # The bar is centred beside the clock, if there is one, so this clears both.
        bar = place_in(self._screen.rect(), self._screen.bar.geometry().toRectF()).toRect()
        self.band.setFixedSize(max(0, bar.left() - bar.height() // 2), bar.top() + bar.bottom())
        self.players.fit_columns(self.band.width())


class QuestionPopup(Popup):
    form_name = "snakes_question"

    ring: TimerRing
    verdict: Glyph
    lead: LeadBar
    teams: Standings
    marks: QWidget
    right_button: Button
    wrong_button: Button
    no_answer_button: Button
    skip_button: Button
    undo_button: Button
    submit_button: Button

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self.teams.most_columns = 1
        # Six teams, a clock and the marks fit only if the list gives way a little.
        self.teams.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.verdict.hide()
        self.lead.stand_in_for(self.map)

    def say(self, text: str, is_good: bool | None = None) -> None:
        """A second line is set smaller, above the map that it speaks of."""
        heading, _, detail = text.partition("\n")
        self.heading.setText(heading)
        self.detail.setText(detail)
        self.verdict.setProperty("glyph", {True: "check", False: "cross", None: ""}[is_good])
        for part in (self.heading, self.verdict):
            set_style_property(part, "tone", "good" if is_good else "")
