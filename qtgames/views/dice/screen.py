"""The screen of Roll Two Dice."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from qtgames.views.dice.drawing.tray import DiceTray
from qtgames.views.dice.hourglass import Hourglass
from qtgames.views.dice.intro import IntroForm
from qtgames.views.dice.sum_chart import SumChart
from qtgames.views.game.screen import GameScreen
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.text import FitLabel


class DiceScreen(GameScreen):
    form_name = "dice"

    tray: DiceTray
    hourglass: Hourglass
    total: FitLabel
    side: QStackedWidget
    intro_page: QWidget
    intro: IntroForm
    chart_page: QWidget
    chart_title: FitLabel
    chart: SumChart
    many_button: Button
    finish_button: Button
    message: FitLabel
    go_button: Button
