"""The screen of Rival race: the board, the rival, the dice and the question over them."""

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.modes.places import Place
from qtgames.views.dice.drawing.tray import DiceTray
from qtgames.views.game.confetti import Confetti
from qtgames.views.game.look_button import LookButton
from qtgames.views.game.screen import QuizScreen
from qtgames.views.kit.buttons import Button, keep_room
from qtgames.views.questions.scene_card import SceneCard
from qtgames.views.rivals.board import RaceBoard
from qtgames.views.rivals.meters import DiamondCount, FlockMeter, GemFlight, ShieldMeter
from qtgames.views.rivals.talk import RivalTalk
from qtgames.views.rivals.tips import RaceTips
from qtgames.views.scenery import Scenery
from qtgames.views.snakes.question import Popup


class RacePopup(Popup):
    form_name = "rivals_question"

    talk: RivalTalk
    shield: ShieldMeter
    diamonds: DiamondCount
    go_button: LookButton
    card: SceneCard

    def __init__(self, screen: QuizScreen) -> None:
        super().__init__(screen)
        self.scenery = Scenery(self)
        self.card.send_stars_to(self.token, self)


class RivalsScreen(QuizScreen):
    form_name = "rivals"

    board: RaceBoard
    die_page: QWidget
    talk: RivalTalk
    shield: ShieldMeter
    diamonds: DiamondCount
    flock: FlockMeter
    tips: RaceTips
    tray: DiceTray
    places: QWidget
    first_button: Button
    second_button: Button
    go_button: Button

    die_picked = Signal(int)  # on the board, in the tray or by its button

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.scenery = Scenery(self)
        self.flight = GemFlight(self)
        self.flight.stackUnder(self.end)
        self.popup = RacePopup(self)
        self.confetti = Confetti(self)
        keep_room(self.die_page)
        self.die_buttons = self.first_button, self.second_button
        for part in (self.places, *self.die_buttons, self.go_button):
            part.setLayoutDirection(self.layoutDirection())  # only their row keeps the dice's order
        self.standings.most_columns = 3
        for button in self.die_buttons:
            button.clicked.connect(self._report_button)
        self.board.picked.connect(self.die_picked)
        self.tray.die_clicked.connect(self.die_picked)

    @property
    def question_card(self) -> SceneCard:
        return self.popup.card

    def show_question(self, is_open: bool) -> None:
        self.die_page.setVisible(not is_open)
        self.popup.set_open(is_open)

    def set_place(self, place: Place) -> None:
        for part in (self.scenery, self.board, self.popup.map, self.popup.scenery, self.popup.card):
            part.set_place(place)

    def show_below_dice(self, *parts: QWidget) -> None:
        """They take turns in one row, so that nothing above them moves."""
        self.take_focus()
        for part in (self.places, *self.die_buttons, self.go_button):
            part.setVisible(part in parts)

    def show_tips(self, is_shown: bool) -> None:
        """They have the tray's room until the race begins."""
        self.tips.setVisible(is_shown)
        self.tray.setVisible(not is_shown)

    def fly_gems(self, cell: int, count: int) -> None:
        to = self.diamonds.mapTo(self, QPointF(self.diamonds.rect().center()))
        self.flight.fly(self.board.cell_rect(cell).translated(self.board.pos()), to, count)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.flight.setGeometry(self.rect())

    def _report_button(self) -> None:
        self.die_picked.emit(int(self.sender() is self.second_button))
