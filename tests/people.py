"""Steps that the tests of players, practice and looks share."""

from tests.driver import Key


def open_players(game):
    game.click(game.view.player_button)
    return game.view


def click_tile(game, grid, value):
    item = grid.item([tile.value for tile in grid.tiles].index(value))
    game.click_at(grid.viewport().mapTo(game.window, grid.visualItemRect(item).center()))
    game.wait()


def answer_easy(game, verdicts):
    """In Earn Diamond. Returns the questions that were asked."""
    asked = []
    for is_right in verdicts:
        game.press(Key.Key_1)
        asked.append(game.card.question)
        game.answer(is_right)
        game.press(Key.Key_Return)
    return asked


def answer_in_diamond(game, verdicts, setup=None):
    game.play("diamond", setup)
    game.wait()
    return answer_easy(game, verdicts)
