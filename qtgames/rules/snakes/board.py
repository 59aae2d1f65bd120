"""A Snakes and Ladders board: its size, its jumps and its question cells."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.snakes.house_rules import SnakesRules

START = 0  # the pad beside cell 1
SIDES = range(5, 13)

_MOST_FAULTS_NAMED = 5


class BoardError(BadInputError):
    pass


class BoardProblem(NamedTuple):
    cell: int | None  # None for a fault of the whole board; it may also lie off the board
    cause: str

    def __str__(self) -> str:
        if self.cell is None:
            return self.cause
        return translate("board", "Cell {cell}: {cause}").format(cell=self.cell, cause=self.cause)


def refuse(problems: Sequence[BoardProblem]) -> None:
    """Raises BoardError with the first few faults, if there are any."""
    lines = [str(problem) for problem in problems[:_MOST_FAULTS_NAMED]]
    if more := len(problems) - len(lines):
        lines.append(translate("messages", "And {count} more.", "And {count} more.", more))
    if lines:
        raise BoardError("\n".join(lines))


@dataclass(frozen=True)
class Board:
    name: str
    columns: int
    rows: int
    ladders: Mapping[int, int] = field(default_factory=dict, hash=False)
    snakes: Mapping[int, int] = field(default_factory=dict, hash=False)
    questions: frozenset[int] = frozenset()
    rules: SnakesRules | None = None  # those it was made for

    @property
    def usual_rules(self) -> SnakesRules:
        """The rules in force when no others are chosen."""
        return self.rules or SnakesRules()

    @property
    def last(self) -> int:
        return self.columns * self.rows

    def jump_from(self, cell: int) -> int | None:
        return self.ladders.get(cell, self.snakes.get(cell))

    def place(self, cell: int) -> tuple[int, int]:
        """The cell's column from the left and row from the bottom. The rows wind."""
        row, along = divmod(cell - 1, self.columns)
        return (self.columns - 1 - along if row % 2 else along), row

    def check(self) -> None:
        """Refuses a malformed layout. Traps depend on the rules: see `rules.snakes.traps`."""
        refuse(self.problems())

    def problems(self) -> list[BoardProblem]:
        if self.columns not in SIDES or self.rows not in SIDES:
            return [
                BoardProblem(
                    None, translate("board", "A board has 5 to 12 columns and 5 to 12 rows.")
                )
            ]
        return sorted(dict.fromkeys(self._cell_problems()), key=lambda problem: problem.cell or 0)

    def _cell_problems(self) -> Iterator[BoardProblem]:
        for start, end in (*self.ladders.items(), *self.snakes.items()):
            if cause := self._jump_problem(start, end):
                yield BoardProblem(start, cause.format(end=end))
        for cell in self.questions:
            if not 1 <= cell < self.last:
                yield BoardProblem(
                    cell, translate("board", "a ? must lie before the last cell, from 1 on.")
                )
            elif self.jump_from(cell) is not None:
                yield BoardProblem(cell, translate("board", "a ? cannot be where a jump starts."))

    def _jump_problem(self, start: int, end: int) -> str:
        if not (1 <= start <= self.last and 1 <= end <= self.last):
            return translate("board", "the jump to {end} leaves the board.")
        if start == self.last:
            return translate("board", "no jump can start on the last cell.")
        if start in self.ladders and start in self.snakes:
            return translate("board", "a ladder and a snake both start here.")
        if start in self.ladders and end <= start:
            return translate("board", "a ladder must lead up, not to {end}.")
        if start in self.snakes and end >= start:
            return translate("board", "a snake must lead down, not to {end}.")
        if self.jump_from(end) is not None:
            return translate("board", "the jump ends on {end}, where another starts.")
        return ""
