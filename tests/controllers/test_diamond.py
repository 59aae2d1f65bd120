"""Earn Diamond by the classic rules, through the window."""

import pytest

from qtgames.controllers.launch import GivenBank
from qtgames.rules.diamond.matrix import Direction
from qtgames.rules.questions.category import Category
from tests.driver import Key
from tests.samples import BANK

ARROWS = {
    Direction.UP: Key.Key_Up,
    Direction.DOWN: Key.Key_Down,
    Direction.LEFT: Key.Key_Left,
    Direction.RIGHT: Key.Key_Right,
}
LETTERS = {
    Direction.UP: Key.Key_W,
    Direction.DOWN: Key.Key_S,
    Direction.LEFT: Key.Key_A,
    Direction.RIGHT: Key.Key_D,
}


@pytest.fixture
def game(launch):
    return launch("diamond", bank=GivenBank("Sample", BANK))


@pytest.fixture
def playing(game):
    """With 10 points, and so 30 seconds."""
    game.press(Key.Key_1)
    game.answer(right=True)
    game.tap(Key.Key_P)
    return game


def test_the_mouse_plays_both_parts_to_the_end(game):
    view = game.view
    for category, right in ((Category.DIFFICULT, True), (Category.EASY, False)):
        game.click(view.category_buttons[category])
        assert game.card.question.category is category
        game.click(view.card.options[(game.card.key.right + (not right)) % 4])
        game.click(view.next_button)
    assert (view.points.text(), view.time_bought.text()) == ("50", "2:30")
    game.click(view.play_button)
    for way in game.state.matrix.route_to_nearest_diamond():
        game.click(view.way_buttons[way])
    assert (view.field.basket, view.points.text(), view.field.tool) == (
        1,
        "150",
        game.state.matrix.tool,
    )
    game.click(view.stop_button)
    game.click(view.dialog.second_button)
    assert (view.end.title.text(), view.end.mend_button.isVisible()) == ("150 points", True)


@pytest.mark.parametrize("keys", [ARROWS, LETTERS])
def test_keys_gather_a_whole_batch_and_another_appears(playing, keys):
    count = len(playing.state.matrix.diamonds)
    for _ in range(count):
        for way in playing.state.matrix.route_to_nearest_diamond():
            playing.tap(keys[way])
    assert playing.view.field.basket == count
    assert playing.view.field.diamonds == playing.state.matrix.diamonds != set()


def test_a_held_arrow_keeps_moving_until_the_edge(playing):
    for _ in range(7):
        playing.hold(Key.Key_Down)
    assert playing.view.field.tool[0] == 5


def test_the_turn_ends_when_the_time_bought_is_up(playing):
    assert playing.view.ring.text == "30"
    playing.wait(30)
    assert not playing.view.end.isVisible()
    playing.wait(0.001)
    assert playing.view.end.title.text() == "10 points"


def test_a_move_after_the_time_does_not_count_even_if_the_timer_is_late(playing):
    tool, way = playing.state.matrix.tool, playing.state.matrix.route_to_nearest_diamond()[0]
    playing.clock.seconds += 31
    playing.tap(ARROWS[way])
    assert (playing.state.is_over, playing.state.matrix.tool) == (True, tool)


def test_pause_stops_the_time(playing):
    playing.tap(Key.Key_Escape)
    playing.wait(100)
    playing.tap(Key.Key_Escape)
    assert (playing.state.is_playing, playing.view.ring.text) == (True, "30")


def test_with_no_points_it_says_so_and_offers_to_stay(game):
    game.click(game.view.play_button)
    assert game.view.dialog.first_button.text() == "Stay in Part 1"
    game.press(Key.Key_Return, Key.Key_2)
    assert game.card.question.category is Category.MODERATE


def test_skipping_costs_nothing_and_part_two_can_start_with_a_question_open(game):
    game.press(Key.Key_1)
    game.answer(right=True)
    game.press(Key.Key_Return, Key.Key_3, Key.Key_S, Key.Key_2, Key.Key_P)
    assert (game.view.field.isVisible(), game.view.points.text()) == (True, "10")


def test_the_key_that_picks_a_category_does_not_also_answer(game):
    game.tap(Key.Key_1)
    game.tap(Key.Key_1)
    game.wait()
    game.hold(Key.Key_1)
    assert (game.state.attempts, game.view.card.isVisible()) == ((), True)


def test_an_empty_category_is_disabled_with_the_reason(launch):
    game = launch("diamond", bank=GivenBank("Sample", BANK[:8]))
    button = game.view.difficult_button
    assert (button.isEnabled(), button.caption) == (False, "No such questions in this bank")
    game.press(Key.Key_3)
    assert game.card is None


def test_a_bank_with_one_category_has_a_single_button(launch):
    game = launch("diamond", bank=GivenBank("Sample", BANK[:4]))
    assert not game.view.easy_button.isVisible()
    game.click(game.view.ask_button)
    game.answer(right=True)
    game.click(game.view.next_button)
    assert game.card is not None


def test_end_turn_is_further_from_the_arrows_than_an_arrow_is_tall(playing):
    playing.wait()
    view = playing.view
    arrows = view.up_button.mapTo(view, view.up_button.rect().topLeft()).y()
    assert arrows - view.stop_button.geometry().bottom() > view.up_button.height()
