"""Where a roll or an answer takes a token. Turns and clocks are no concern here."""

from dataclasses import dataclass
from enum import Enum, auto

from qtgames.rules.snakes.board import Board
from qtgames.rules.snakes.house_rules import BY_DRAW, SnakesRules


class Bonus(Enum):
    NONE = auto()
    EARNED = auto()
    DROPPED = auto()  # the roll fits, but twice the roll would pass the finish


@dataclass(frozen=True)
class Move:
    start: int
    landing: int
    end: int  # differs from `landing` after a snake or a ladder
    bonus: Bonus = Bonus.NONE
    is_blocked: bool = False
    is_question_due: bool = False


def roll_move(board: Board, rules: SnakesRules, cell: int, value: int, roll_before: int) -> Move:
    room = board.last - cell
    if rules.exact_finish and value > room:
        return Move(cell, cell, cell, is_blocked=True)
    bonus = Bonus.NONE
    if rules.repeat_bonus and value == roll_before:
        bonus = Bonus.DROPPED if rules.exact_finish and 2 * value > room else Bonus.EARNED
    landing = cell + min(room, 2 * value if bonus is Bonus.EARNED else value)
    end = board.jump_from(landing) or landing
    return Move(cell, landing, end, bonus, is_question_due=end in board.questions)


def question_range(board: Board, rules: SnakesRules, cell: int, right: bool) -> range:
    """The cells that an answer can lead to, each as likely as the others."""
    if rules.question_steps == BY_DRAW:
        return range(cell, board.last + 1) if right else range(1, cell + 1)
    steps = rules.question_steps if right else -rules.question_steps
    landing = max(1, min(board.last, cell + steps))
    return range(landing, landing + 1)


def question_move(board: Board, rules: SnakesRules, cell: int, landing: int) -> Move:
    """One question never leads to another, whatever the house rules."""
    jump = board.jump_from(landing) if rules.jumps_after_question else None
    return Move(cell, landing, jump or landing)
