"""The screen of Earn Diamond: the questions of Part 1 and the matrix of Part 2."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from qtgames.rules.diamond.matrix import Direction
from qtgames.rules.questions.category import Category
from qtgames.views.diamond.category_button import CategoryButton
from qtgames.views.diamond.field.view import FieldView
from qtgames.views.game.screen import TimedScreen
from qtgames.views.kit.art import Illustration
from qtgames.views.kit.buttons import Button, keep_room, set_style_property
from qtgames.views.kit.text import FitLabel
from qtgames.views.questions.card import QuestionCard


class DiamondScreen(TimedScreen):
    form_name = "diamond"

    stage: QStackedWidget
    picker_page: QWidget
    picker_title: FitLabel
    picker_hint: FitLabel
    picker_picture: Illustration
    easy_button: CategoryButton
    moderate_button: CategoryButton
    difficult_button: CategoryButton
    ask_button: Button
    question_page: QWidget
    stake_picture: Illustration
    verdict: FitLabel
    card: QuestionCard
    skip_button: Button
    next_button: Button
    field: FieldView

    points: FitLabel
    bought: QWidget
    time_bought: FitLabel
    side: QStackedWidget
    asking_page: QWidget
    basket_picture: Illustration
    play_button: Button
    playing_page: QWidget
    up_button: Button
    down_button: Button
    left_button: Button
    right_button: Button
    stop_button: Button

    category_chosen = Signal(object)
    way_chosen = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.category_buttons = {
            Category.EASY: self.easy_button,
            Category.MODERATE: self.moderate_button,
            Category.DIFFICULT: self.difficult_button,
        }
        self.way_buttons = {
            Direction.UP: self.up_button,
            Direction.DOWN: self.down_button,
            Direction.LEFT: self.left_button,
            Direction.RIGHT: self.right_button,
        }
        for button in (*self.category_buttons.values(), *self.way_buttons.values()):
            button.clicked.connect(self._report_sender)
        keep_room(self.play_button)

    @property
    def question_card(self) -> QuestionCard:
        return self.card

    def show_stage(self, page: QWidget) -> None:
        self.take_focus()
        is_playing = page is self.field
        self.stage.setCurrentWidget(page)
        self.side.setCurrentWidget(self.playing_page if is_playing else self.asking_page)
        self.stop_button.setVisible(is_playing)  # above the score, out of reach of a missed arrow
        self.ring.setVisible(is_playing)
        self.bought.setVisible(not is_playing)

    def show_verdict(self, text: str, is_right: bool | None = None) -> None:
        """With `is_right` None, the question is still open."""
        self.take_focus()
        self.verdict.setText(text)
        set_style_property(self.verdict, "tone", "good" if is_right else "")
        self.skip_button.setEnabled(is_right is None)
        self.next_button.setEnabled(is_right is not None)

    def offer_categories(self, are_offered: bool) -> None:
        """With nothing to choose between, one button asks the next question."""
        for button in self.category_buttons.values():
            button.setVisible(are_offered)
        self.picker_picture.setVisible(not are_offered)
        self.ask_button.setVisible(not are_offered)

    def _report_sender(self) -> None:
        for category, category_button in self.category_buttons.items():
            if category_button is self.sender():
                self.category_chosen.emit(category)
        for way, way_button in self.way_buttons.items():
            if way_button is self.sender():
                self.way_chosen.emit(way)
