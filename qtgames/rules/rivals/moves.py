"""Where an answer and a die take a token. The game, the trap check and the analysis share it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from qtgames.rules.rivals.house_rules import RUN_FOR_SHIELD, TAILWIND_STEPS, RivalRules
from qtgames.rules.snakes.board import START, Board

Dice = tuple[int, int]


class Position(NamedTuple):
    cell: int = START
    run: int = 0  # right answers towards the next shield
    has_shield: bool = False


@dataclass(frozen=True)
class Move:
    start: int
    landing: int
    after: Position  # its cell differs from `landing` after a snake or a ladder
    is_shielded: bool = False  # the shield was spent on a snake
    bounces: tuple[int, ...] = ()  # the toadstools that it touched before its landing

    @property
    def counted(self) -> int:
        """The cell that the die itself counts to."""
        return self.bounces[0] if self.bounces else self.landing

    @property
    def end(self) -> int:
        return self.after.cell


def answered(rules: RivalRules, position: Position, is_right: bool) -> Position:
    """A wrong answer begins the run again, but never costs a shield."""
    run = position.run + 1 if is_right and rules.shields else 0
    has_shield = position.has_shield or run == RUN_FOR_SHIELD
    return Position(position.cell, run % RUN_FOR_SHIELD, has_shield)


def reaches(dice: Dice) -> Dice:
    """The steps that each die offers. A double offers one die or both, so it is still a choice."""
    first, second = dice
    return first, 2 * second if first == second else second


def thrown_move(
    board: Board,
    position: Position,
    steps: int,
    has_tailwind: bool = False,
    toadstools: Collection[int] = (),
) -> Move:
    """Any throw that reaches the finish will do. A tailwind blows over the snakes."""
    steps += TAILWIND_STEPS * has_tailwind
    landing = min(position.cell + steps, board.last)
    bounces: tuple[int, ...] = ()
    while steps and landing in toadstools:
        bounces, landing = (*bounces, landing), min(landing + steps, board.last)
    if landing in board.snakes and (has_tailwind or position.has_shield):
        kept = Position(landing, position.run, position.has_shield and has_tailwind)
        return Move(position.cell, landing, kept, not has_tailwind, bounces)
    end = board.jump_from(landing) or landing
    return Move(position.cell, landing, position._replace(cell=end), bounces=bounces)


def step_move(board: Board, position: Position, has_tailwind: bool = False) -> Move:
    """After a wrong answer. No snake punishes it, and no ladder or toadstool rewards it."""
    landing = min(position.cell + 1 + TAILWIND_STEPS * has_tailwind, board.last)
    return Move(position.cell, landing, position._replace(cell=landing))
