"""What the games say must hold under the house rules in force."""

import pytest

from qtgames.controllers.diamond.narration import how_to_play
from qtgames.controllers.snakes import narration
from qtgames.rules.diamond.state import DiamondState
from qtgames.rules.snakes.actions import Rolled
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.moves import roll_move
from tests.driver import Key
from tests.samples import CLASSIC, setup


@pytest.mark.parametrize(
    ("cell", "line"),
    [
        (92, "4 again: 4 bonus steps!"),
        (94, "4 again: the bonus reaches 100!"),
        (97, "Rolled 4. On to 100!"),
    ],
)
def test_a_loose_finish_claims_no_bonus_steps_that_were_not_taken(cell, line):
    move = roll_move(CLASSIC, SnakesRules(exact_finish=False), cell, 4, roll_before=4)
    assert narration.roll(CLASSIC, Rolled(0, 4, move)) == line


@pytest.mark.parametrize("has_streaks", [False, True])
def test_a_wrong_answer_is_not_called_free_where_it_ends_a_streak(launch, has_streaks):
    chosen = setup(streak_bonus=has_streaks)
    game = launch()
    game.play("diamond", chosen)
    for text in (game.view.picker_hint.text(), how_to_play(DiamondState.start(chosen))[0].detail):
        assert ("costs nothing" in text) is not has_streaks


def test_a_silent_question_cell_is_explained_at_the_top_of_a_ladder_too(launch):
    board = Board("Test", 5, 5, {4: 12}, {}, frozenset({2, 12}))
    game = launch(rolls=[2])
    game.play("snakes", setup(question_steps=2, jumps_after_question=True), board)
    game.wait()
    game.press(Key.Key_Space, Key.Key_Space)
    game.answer(right=True)
    game.press(Key.Key_Return)
    assert game.view.message.text().endswith("no new question.")
    assert game.view.board.cells == (12,)
