"""A game's sheets keep the keyboard and the shortcuts, and nothing is lost without asking."""

import pytest
from PySide6.QtCore import QPoint, Qt

from qtgames.rules.setup import GameSetup
from tests.driver import Key
from tests.people import answer_easy, answer_in_diamond
from tests.samples import rules_of


def command(game, key):
    game.tap(key, Qt.KeyboardModifier.ControlModifier)
    game.wait()


def play_to(game, sheet):
    """Two rounds of Earn Diamond, with 30 seconds of Part 2 in the first."""
    answer_in_diamond(game, [True], GameSetup(rules=rules_of(rounds=1 if sheet == "end" else 2)))
    game.press(Key.Key_P)
    if key := {"pause": Key.Key_Escape, "help": Key.Key_F1}.get(sheet):
        game.press(key)
    else:
        game.wait(31)
        game.wait()
    assert game.view.is_covered
    return game


SHEETS = pytest.mark.parametrize("sheet", ["between rounds", "pause", "help", "end"])


@SHEETS
@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Space])
def test_a_sheet_takes_enter_and_space_after_a_click_outside_it(launch, sheet, key):
    game = play_to(launch(), sheet)
    game.click_at(QPoint(2, 2))
    game.press(key)
    assert not game.view.is_covered
    assert not game.controller.model.is_paused


@SHEETS
def test_ctrl_h_goes_home_from_a_sheet(launch, sheet):
    game = play_to(launch(), sheet)
    command(game, Key.Key_H)
    assert game.controller is game.controller_of("home")


@SHEETS
def test_ctrl_n_starts_again_from_a_sheet_and_asks_if_the_game_is_unfinished(launch, sheet):
    game = play_to(launch(), sheet)
    command(game, Key.Key_N)
    if sheet != "end":
        assert game.state.totals == (10,)
        game.press(Key.Key_Tab, Key.Key_Return)
    assert (game.state.totals, game.view.is_covered) == ((0,), False)


def test_help_and_new_game_return_to_the_pause_and_the_clock_stands(launch):
    game = play_to(launch(), "pause")
    elapsed = game.controller.model.elapsed_ms
    game.press(Key.Key_F1)
    assert game.view.help.isVisible()
    game.press(Key.Key_Escape)
    command(game, Key.Key_N)
    game.press(Key.Key_Escape)
    assert game.view.dialog.title.text() == "Paused"
    assert game.controller.model.elapsed_ms == elapsed
    game.click(game.view.dialog.third_button)
    assert game.controller is game.controller_of("home")


def test_the_next_round_can_be_played_after_help_between_rounds(launch):
    game = play_to(launch(), "between rounds")
    game.press(Key.Key_F1, Key.Key_Escape)
    command(game, Key.Key_N)
    game.press(Key.Key_Escape, Key.Key_Return)
    answer_easy(game, [True])
    assert (game.state.round_number, game.state.totals) == (2, (20,))


def test_end_turn_asks_and_no_time_passes_meanwhile(launch):
    game = launch()
    answer_in_diamond(game, [True])
    game.press(Key.Key_P)
    game.click(game.view.stop_button)
    game.wait(60)
    assert game.view.dialog.title.text() == "End the turn?"
    game.press(Key.Key_Return)
    assert game.state.is_playing
    game.click(game.view.stop_button)
    game.click(game.view.dialog.second_button)
    assert game.view.end.title.text() == "10 points"


def test_there_is_one_start_part_2_when_the_questions_run_out(launch):
    game = launch()
    game.play("diamond", GameSetup(rules=rules_of(question_limit=1)))
    game.wait()
    game.press(Key.Key_1)
    assert game.view.play_button.isVisible()
    game.answer(right=True)
    assert game.view.next_button.text() == "Start Part 2"
    assert not game.view.play_button.isVisible()


def test_a_sheet_whose_button_was_disabled_has_the_keys_again_after_a_message(launch):
    game = play_to(launch(), "pause")
    game.view.dialog.first_button.setEnabled(False)
    game.app.dialog.ask("Something", "")
    game.press(Key.Key_Escape)
    assert (game.app.dialog.isVisible(), game.view.is_covered) == (False, True)
    game.press(Key.Key_Escape)
    assert not game.view.is_covered
