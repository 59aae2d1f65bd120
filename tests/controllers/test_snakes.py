"""Snakes and Ladders by the classic rules, through the window."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from qtgames.controllers.launch import GivenBank
from qtgames.rules.snakes.state import Phase
from qtgames.views.questions.option_button import Mark
from tests.driver import Key
from tests.samples import BANK, make_question

# 38, 43, 47, 50, up from 51 to 67, 69, up from 72 to 91, 97, blocked, 100
WINNING_ROLLS = [1, 5, 4, 3, 1, 2, 3, 6, 5, 3]


@pytest.fixture
def asked(launch):
    """On the ? at 6, with its question open."""
    game = launch("snakes", rolls=[6], cells=[], bank=GivenBank("Sample", BANK))
    game.press(Key.Key_Space, Key.Key_Space)
    return game


def test_one_click_from_home_and_then_only_the_mouse_wins_a_game(launch):
    game = launch(rolls=[6], cells=[100])
    game.click(game.classic_button("snakes"))
    view = game.view
    assert not view.board.question_button(6).isEnabled()
    game.click(view.go_button)
    game.click(view.board.question_button(6))
    game.click(view.popup.card.options[game.card.key.right])
    assert view.board.cells == (6,)
    game.click(view.popup.submit_button)
    assert (view.board.cells, view.end.title.text()) == ((100,), "You win!")
    game.click(view.end.again_button)
    assert (view.end.isVisible(), view.board.cells, view.ring.text) == (False, (0,), "3:00")


def test_the_keyboard_wins_a_game_and_each_move_is_explained(launch):
    game = launch("snakes", rolls=WINNING_ROLLS)
    lines = []
    for value in WINNING_ROLLS:
        game.press(Key.Key_Space)
        assert (game.view.tray.values, game.view.board.cells) == ((value,), game.state.cells)
        lines.append(game.view.message.text())
    assert lines[0] == "Rolled 1. On to 1!\nA ladder! Up to 38."
    assert lines[-2] == "5 is too many. You need 3 or less."
    assert game.view.end.isVisible()
    assert game.view.end.result.text() == "You reached 100 in 0:05."


def test_the_bonus_is_explained(launch):
    game = launch("snakes", rolls=[4, 4])
    game.press(Key.Key_Space, Key.Key_Space)
    assert game.view.message.text() == "4 again: 4 bonus steps!"


def test_the_clock_starts_with_the_first_roll_and_ends_the_game(launch):
    game = launch("snakes", rolls=[2])
    game.wait(500)
    assert game.view.ring.text == "3:00"
    game.tap(Key.Key_Space)
    game.wait(180)
    assert (game.view.ring.text, game.state.is_over) == ("0:00", False)
    game.wait(0.001)
    assert game.view.end.title.text() == "Time is up"


def test_the_game_clock_runs_out_with_a_question_open(launch):
    game = launch("snakes", rolls=[6])
    game.press(Key.Key_Space)
    game.wait(175)
    game.press(Key.Key_Space)
    assert game.view.popup.isVisible()
    game.wait(5)
    assert (game.view.end.isVisible(), game.view.popup.isVisible()) == (True, False)
    assert game.state.summary()["status"] == "lost"


def test_a_winning_move_counts_although_its_animation_outlasts_the_clock(launch):
    game = launch("snakes", rolls=WINNING_ROLLS)
    game.press(*[Key.Key_Space] * 9)
    game.clock.seconds += 175.4
    game.tap(Key.Key_Space)
    game.clock.seconds += 5
    game.wait()
    assert game.view.end.title.text() == "You win!"


def test_a_question_has_three_choices_and_times_out_as_wrong(asked):
    popup = asked.view.popup
    assert [button.isVisible() for button in popup.card.options].count(True) == 3
    assert (popup.ring.text, popup.submit_button.isEnabled()) == ("10", False)
    asked.wait(9.6)
    assert (popup.heading.text(), popup.detail.text()) == (
        "Time is up.",
        "Next: a cell from 1 to 6",
    )
    assert popup.map.lit == range(1, 7)
    asked.press(Key.Key_Return)
    assert 1 <= asked.state.cell <= 6


def test_a_wrong_answer_is_locked_explained_and_listed_at_the_end(asked):
    card, question = asked.view.popup.card, asked.card.question
    right = asked.card.key.right
    asked.answer(right=False)
    asked.answer(right=True)
    assert (card.options[right].mark, card.options[(right + 1) % 3].mark) == (
        Mark.RIGHT,
        Mark.WRONG,
    )
    named = f"{question.key.solution.text}: {question.explanation.text}"
    assert card.body.explanation.text() == named
    asked.wait(180)
    (row,) = asked.view.end.missed.rows
    assert (row.body, row.marks[0].answer) == (question.body, question.key.solution)


def test_a_questions_move_onto_a_snake_says_that_it_is_final(launch):
    game = launch("snakes", rolls=[6], cells=[98])
    game.press(Key.Key_Space, Key.Key_Space)
    game.answer(right=True)
    game.press(Key.Key_Return)
    assert game.view.board.cells == (98,)
    assert "the snake sleeps" in game.view.message.text()


@pytest.mark.parametrize("key", [Key.Key_Escape, Key.Key_F1])
def test_pause_and_help_stop_both_clocks_and_hide_board_and_question(asked, key):
    before = asked.window.grab().toImage()
    asked.press(key)
    asked.wait(600)
    asked.answer(right=True)
    hidden = asked.window.grab().toImage()
    corner = asked.view.board.mapTo(asked.window, asked.view.board.cell_rect(0).center().toPoint())
    assert before.pixel(corner) != hidden.pixel(corner) == hidden.pixel(1, 1)
    asked.press(Key.Key_Escape)
    assert (asked.state.phase, asked.view.ring.text) == (Phase.ASKING, "2:59")
    assert asked.view.popup.ring.text == "9"


def test_a_held_key_a_repeated_key_and_a_double_click_roll_once(launch):
    game = launch("snakes", rolls=[2, 3])
    game.tap(Key.Key_Space)
    game.tap(Key.Key_Space)
    game.finish_animations()
    game.click(game.view.go_button, wait=False)
    game.wait(5)
    game.hold(Key.Key_Space)
    assert game.state.rolls == 1


def test_no_roll_while_the_token_is_still_moving(launch):
    game = launch("snakes", rolls=[2, 3])
    game.tap(Key.Key_Space)
    game.clock.seconds += 1
    game.tap(Key.Key_Space)
    assert game.state.rolls == 1


def test_a_question_cannot_be_answered_before_it_is_seen(launch):
    game = launch("snakes", rolls=[6])
    game.press(Key.Key_Space)
    game.tap(Key.Key_Space)
    game.tap(Key.Key_1)
    game.click(game.view.popup.card.options[2], wait=False)
    game.wait(1)
    game.hold(Key.Key_1)
    assert game.state.phase is Phase.ASKING


def test_a_key_still_being_pressed_does_not_dismiss_the_end(asked):
    asked.clock.seconds += 200
    asked.tap(Key.Key_1)
    asked.tap(Key.Key_Space)
    assert asked.view.end.isVisible()


def test_new_asks_before_a_game_is_lost(asked):
    view = asked.view
    asked.click(view.bar.new_button)
    asked.click(view.dialog.first_button)
    assert (asked.view, asked.state.cell) == (view, 6)
    asked.tap(Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    asked.click(view.dialog.second_button)
    assert (asked.state.cell, view.popup.isVisible()) == (0, False)
    asked.click(view.bar.home_button)
    assert asked.controller is asked.controller_of("home")


def test_the_same_seed_repeats_the_game(launch):
    def record_of(seed):
        game = launch("snakes", seed=seed)
        for _ in range(12):
            game.press(Key.Key_Space, Key.Key_1)
        return game.controller.record

    assert record_of(7) == record_of(7) != record_of(8)


def test_users_text_stays_text(launch):
    question = make_question("Is a<b and <b>c</b>>d?", ("AT&T", "<i>x</i>", "=1+1"), 0)
    game = launch("snakes", rolls=[6], bank=GivenBank("R&D", [question]))
    assert game.view.questions_button.text() == "R&&D"  # as Qt spells a plain &
    game.press(Key.Key_Space, Key.Key_Space)
    card = game.view.popup.card
    assert (card.body.question_text.text(), card.body.question_text.textFormat()) == (
        question.body.text,
        Qt.TextFormat.PlainText,
    )
    assert {button.option for button in card.options[:3]} == set(question.key.options)


def test_the_keyboard_comes_back_to_the_game_after_anything_has_covered_it(launch):
    game = launch("snakes")
    game.click(game.view.questions_button)
    game.press(Key.Key_Escape, Key.Key_Space)
    assert game.state.rolls == 1


@pytest.mark.parametrize(
    ("times", "rolls"),
    [((1000, 3000, 3000), 1), ((1000, 3000, 3060), 2), ((0, 0, 0), 2)],
    ids=["held", "pressed again", "pressed again, with a screen reader"],
)
def test_a_repeat_that_qt_failed_to_mark_does_not_roll(launch, times, rolls):
    game = launch("snakes", rolls=[2, 3])
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, when in zip((press, release, press), times, strict=True):
        event = QKeyEvent(kind, Key.Key_Space, Qt.KeyboardModifier.NoModifier, 65, 32, 0)
        event.setTimestamp(when)
        QApplication.sendEvent(game.window.windowHandle(), event)
        game.wait(1)
    assert game.state.rolls == rolls
