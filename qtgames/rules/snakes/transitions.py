"""Every move that can follow from a cell: what the trap check and the analysis both walk."""

from qtgames.rules.dice import FACES
from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.house_rules import SnakesRules
from qtgames.rules.snakes.moves import Move, question_move, question_range, roll_move
from qtgames.rules.snakes.state import NO_ROLL


def memories(rules: SnakesRules) -> list[int]:
    """For each face, what is kept of it as the roll before. With no bonus, that is nothing."""
    return [value if rules.repeat_bonus else NO_ROLL for value in FACES]


def roll_moves(board: Board, rules: SnakesRules, cell: int) -> list[list[Move]]:
    """A move for each face, listed by the roll before."""
    fresh = [roll_move(board, rules, cell, value, NO_ROLL) for value in FACES]
    if not rules.repeat_bonus:
        return [fresh]
    # The roll before changes only the face that repeats it, which saves five calls in six.
    return [fresh] + [
        [*fresh[: value - 1], roll_move(board, rules, cell, value, value), *fresh[value:]]
        for value in FACES
    ]


def answer_moves(board: Board, rules: SnakesRules, cell: int, right: bool) -> list[Move]:
    """Each is as likely as the others."""
    landings = question_range(board, rules, cell, right)
    return [question_move(board, rules, cell, landing) for landing in landings]
