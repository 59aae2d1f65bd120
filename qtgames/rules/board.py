"""A Snakes and Ladders board: its size, its jumps and its question cells."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from qtgames.errors import BadInputError
from qtgames.messages import translate

START = 0  # the pad beside cell 1
SIDES = range(5, 13)


class BoardError(BadInputError):
    pass


@dataclass(frozen=True)
class Board:
    name: str
    columns: int
    rows: int
    ladders: Mapping[int, int] = field(default_factory=dict, hash=False)
    snakes: Mapping[int, int] = field(default_factory=dict, hash=False)
    questions: frozenset[int] = frozenset()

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
        """Raises BoardError with the first fault of the layout."""
        for fault in self._faults():
            raise BoardError(fault)

    def _faults(self) -> Iterator[str]:
        if self.columns not in SIDES or self.rows not in SIDES:
            yield translate("board", "A board has 5 to 12 columns and 5 to 12 rows.")
        for start, end in (*self.ladders.items(), *self.snakes.items()):
            if cause := self._jump_fault(start, end):
                yield cause.format(cell=start, end=end)
        for cell in sorted(self.questions):
            if not 1 <= cell < self.last:
                cause = translate("board", "Cell {cell}: a ? must lie before the last cell.")
                yield cause.format(cell=cell)
            elif self.jump_from(cell) is not None:
                cause = translate("board", "Cell {cell}: a ? cannot be where a jump starts.")
                yield cause.format(cell=cell)

    def _jump_fault(self, start: int, end: int) -> str:
        if not (1 <= start <= self.last and 1 <= end <= self.last):
            return translate("board", "Cell {cell}: the jump to {end} leaves the board.")
        if start == self.last:
            return translate("board", "Cell {cell}: no jump can start on the last cell.")
        if start in self.ladders and start in self.snakes:
            return translate("board", "Cell {cell}: a ladder and a snake both start here.")
        if start in self.ladders and end <= start:
            return translate("board", "Cell {cell}: a ladder must lead up, not to {end}.")
        if start in self.snakes and end >= start:
            return translate("board", "Cell {cell}: a snake must lead down, not to {end}.")
        if self.jump_from(end) is not None:
            return translate("board", "Cell {cell}: the jump ends on {end}, where another starts.")
        return ""
