"""A board from the command line, through the window."""

from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.storage.boards import builtin_board
from tests.samples import setup


def test_a_board_brings_its_rules_unless_others_are_chosen(launch):
    board = builtin_board("meadow")
    game = launch("snakes", board=board)
    assert (game.state.board, game.state.rules) == (board, board.rules)
    game.play("snakes", setup(game_minutes=7))
    assert (game.state.board, game.state.rules) == (board, SnakesRules(game_minutes=7))


def test_rules_that_make_it_a_trap_start_no_game(launch):
    game = launch(board=Board("", 5, 5, snakes=dict.fromkeys(range(11, 17), 2)))
    game.play("snakes", setup(repeat_bonus=False))
    assert game.controller is game.controller_of("home")
    assert "Cell 11" in game.app.dialog.body.text()
