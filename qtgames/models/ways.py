"""The ways to play what is on one card: the presets of the game, of its modes, and the user's."""

from typing import NamedTuple

from qtgames.games.catalogue import quiz_games
from qtgames.games.description import QuizGame
from qtgames.messages import translate
from qtgames.rules.house import HouseRules
from qtgames.rules.players.profile import alphabetical
from qtgames.rules.presets import Preset
from qtgames.rules.snakes.board import Board
from qtgames.storage.boards import board_label
from qtgames.storage.house_rules import own_presets
from qtgames.storage.settings import Settings

OWN = "own:"  # begins the key of a user's preset
BOARD = "board"  # the key of the rules that the chosen board carries


class Way(NamedTuple):
    game: QuizGame
    preset: Preset


def family_of(game: QuizGame) -> list[QuizGame]:
    """The classic game of its card, and then that game's modes."""
    return [each for each in quiz_games().values() if each.card_name == game.card_name]


def presets_of(game: QuizGame, board: Board | None, settings: Settings) -> list[Preset]:
    line = translate("presets", "A preset of your own.")
    own = [
        Preset(OWN + name, name, line, each)
        for name, each in own_presets(settings, game).items()
        if isinstance(each, HouseRules)
    ]
    own.sort(key=lambda preset: alphabetical(preset.name))
    return [*game.presets, *board_presets(game, board), *own]


def board_presets(game: QuizGame, board: Board | None) -> list[Preset]:
    if not (game.has_board and board and isinstance(board.rules, game.house_rules)):
        return []
    name = translate("presets", "Rules of {board}").format(board=board_label(board.name))
    line = translate("presets", "These came with the board. Choose others above if you like.")
    return [Preset(BOARD, name, line, board.rules)]
