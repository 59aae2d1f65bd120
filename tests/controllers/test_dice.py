"""Roll Two Dice, through the window."""

from random import Random

from PySide6.QtTest import QTest

from qtgames.rules.dice import roll_pair
from qtgames.storage.settings import Intro, Settings
from tests.driver import Key


def test_any_key_shakes_and_then_shows_the_dice_the_sum_and_the_chart(launch):
    game = launch("dice", seed=5)
    view, (first, second) = game.view, roll_pair(Random(5))
    assert view.message.text() == "Press any key to continue..."
    game.tap(Key.Key_X)
    assert (view.total.text(), view.hourglass.isVisible(), view.chart.sums) == (
        "Shaking dice now...",
        True,
        {},
    )
    game.wait()
    assert (view.tray.values, view.chart.sums) == ((first, second), {first + second: 1})
    assert (view.total.text(), view.hourglass.isVisible()) == (
        f"{first} + {second} = {first + second}",
        False,
    )
    assert view.message.text() == "Hit ESC to exit, any other key to roll again..."


def test_a_held_key_rolls_once_and_a_hundred_rolls_can_be_asked_for(launch):
    game = launch("dice")
    game.press(Key.Key_Left)
    game.hold(Key.Key_Left)
    game.click(game.view.many_button)
    game.click(game.view.finish_button)
    assert game.view.end.title.text() == "101 rolls"
    game.click(game.view.end.again_button)
    assert (game.view.intro_page.isVisible(), game.controller.model.sums) == (True, {})


def test_escape_goes_home_during_the_shake_too(launch):
    game = launch("dice")
    game.tap(Key.Key_X)
    game.tap(Key.Key_Escape)
    assert game.controller is game.controller_of("home")


def test_the_intro_is_typed_into_without_rolling_and_is_remembered(launch):
    game = launch("dice", intro=Intro("Deniz", "", "B"))
    game.click(game.view.intro.number_edit)
    QTest.keyClicks(game.view.intro.number_edit, "007")
    game.press(Key.Key_Down)
    assert game.view.intro_page.isVisible()
    game.press(Key.Key_Return)
    assert (game.view.chart.sums.total(), Settings().intro) == (1, Intro("Deniz", "007", "B"))
