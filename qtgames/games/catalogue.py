"""The games, in the order of the home screen."""

from qtgames.games.description import Game, QuizGame
from qtgames.games.diamond import DIAMOND
from qtgames.games.dice import DICE
from qtgames.games.snakes import SNAKES

GAMES: list[Game] = [SNAKES, DIAMOND, DICE]


def quiz_games() -> dict[str, QuizGame]:
    return {game.name: game for game in GAMES if isinstance(game, QuizGame)}
