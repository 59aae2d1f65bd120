"""The screen of Treasure hunt: questions and caves by turns, over the place's scenery."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from qtgames.rules.modes.places import Place
from qtgames.views.game.look_button import LookButton
from qtgames.views.game.screen import QuizScreen
from qtgames.views.kit.art import Illustration
from qtgames.views.kit.buttons import Button, keep_room, set_style_property
from qtgames.views.kit.text import FitLabel
from qtgames.views.questions.scene_card import SceneCard
from qtgames.views.scenery import Scenery
from qtgames.views.treasure.cave_view import CaveView
from qtgames.views.treasure.meters import CrownRow, HaulBars, MoveMeter
from qtgames.views.treasure.tips import TipPicture


class TreasureScreen(QuizScreen):
    """The button that leads on is in one place on every page."""

    form_name = "treasure"

    stage: QStackedWidget
    intro_page: QWidget
    intro_title: FitLabel
    intro_picture: TipPicture
    intro_line: FitLabel
    question_page: QWidget
    card: SceneCard
    cave: CaveView

    tip_picture: TipPicture
    skip_button: Button
    again_button: Button
    best_button: Button
    next_button: LookButton

    crowns: CrownRow
    tally: QStackedWidget
    total_page: QWidget
    back_button: Button
    total_picture: Illustration
    total: FitLabel
    side: QStackedWidget
    meter: MoveMeter
    bars: HaulBars

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.scenery = Scenery(self)
        self.card.send_stars_to(self.meter, self)
        keep_room(self.next_button)  # or Skip would come under the pointer that has pressed it
        self.cave.aimed.connect(self.meter.show_cost)

    @property
    def question_card(self) -> SceneCard:
        return self.card

    def show_page(self, page: QWidget, *extras: QWidget) -> None:
        """`extras` are what goes with it, of the things that are not always there."""
        self.take_focus()
        self.stage.setCurrentWidget(page)
        self.side.setCurrentWidget(self.bars if self.bars in extras else self.meter)
        # In the cave, the basket has the total.
        self.tally.setCurrentWidget(self.back_button if page is self.cave else self.total_page)
        if page is not self.cave:
            self.cave.draw_ahead()
            self.meter.show_cost(0)
        buttons = (self.skip_button, self.again_button, self.best_button, self.next_button)
        for widget in (self.tip_picture, *buttons):
            widget.setVisible(widget in extras)

    def bring_friend(self, home: Place | None) -> None:
        self.intro_picture.friend = self.tip_picture.friend = home
        self.cave.bring_friend(home)

    def say(self, text: str, *, is_good: bool = False) -> None:
        self.message.setText(text)
        set_style_property(self.message, "tone", "good" if is_good else "")
