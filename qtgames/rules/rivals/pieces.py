"""What the twists put on a board, and what a racer finds there. The first to stop takes it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from qtgames.rules.rivals.house_rules import (
    CHEST,
    FLOCK,
    FLOCK_BONUS,
    LAMB,
    PARROT_LOADS,
    RivalRules,
)
from qtgames.rules.snakes.board import Board

# How far ahead of a racer the parrot tries to land, by turns. It is near, so that catching it
# costs ground, but never one step away, where a wrong answer would catch it.
_PERCHES = ((3, 2, 4, 5), (2, 4, 3, 5), (4, 3, 2, 5))


class Find(Enum):
    LAMB = auto()
    KEY = auto()
    CHEST = auto()
    LOCKED_CHEST = auto()  # for want of a key
    PARROT = auto()


class Bag(NamedTuple):
    """What a racer has picked up."""

    lambs: int = 0
    keys: int = 0

    @property
    def worth_at_home(self) -> int:
        return LAMB * self.lambs + FLOCK_BONUS * (self.lambs >= FLOCK)


@dataclass(frozen=True)
class Pieces:
    """Each is known by its cell, and no two share one."""

    toadstools: frozenset[int] = frozenset()
    lambs: frozenset[int] = frozenset()
    keys: frozenset[int] = frozenset()
    chests: frozenset[int] = frozenset()
    opened: frozenset[int] = frozenset()  # chests, now empty
    parrot: int | None = None
    load: int = PARROT_LOADS[0]  # the diamonds that the parrot carries

    @property
    def cells(self) -> frozenset[int]:
        """Of all that stay in one place."""
        return self.toadstools | self.lambs | self.keys | self.chests | self.opened

    def find_at(self, cell: int, bag: Bag) -> Find | None:
        if cell in self.lambs:
            return Find.LAMB
        if cell in self.keys:
            return Find.KEY
        if cell in self.chests:
            return Find.CHEST if bag.keys else Find.LOCKED_CHEST
        return Find.PARROT if cell == self.parrot else None

    def diamonds_for(self, find: Find | None) -> int:
        """Those that it gives at once."""
        return CHEST if find is Find.CHEST else self.load if find is Find.PARROT else 0

    def after_stop(self, cell: int, bag: Bag) -> tuple["Pieces", Bag]:
        match self.find_at(cell, bag):
            case Find.LAMB:
                return replace(self, lambs=self.lambs - {cell}), bag._replace(lambs=bag.lambs + 1)
            case Find.KEY:
                return replace(self, keys=self.keys - {cell}), bag._replace(keys=bag.keys + 1)
            case Find.CHEST:
                opened = replace(self, chests=self.chests - {cell}, opened=self.opened | {cell})
                return opened, bag._replace(keys=bag.keys - 1)
            case Find.PARROT:
                return replace(self, parrot=None, load=PARROT_LOADS[0]), bag
        return self, bag

    def after_lap(self) -> "Pieces":
        return replace(self, load=min(self.load + 1, PARROT_LOADS[-1]))

    def with_parrot_ahead(
        self, board: Board, cell: int, lap: int, taken: Collection[int]
    ) -> "Pieces":
        """With no free cell there, it stays away for the turn."""
        busy = {*taken, *self.cells, *board.ladders, *board.snakes}
        perches = (cell + steps for steps in _PERCHES[lap % len(_PERCHES)])
        free = (each for each in perches if each < board.last and each not in busy)
        return replace(self, parrot=next(free, None))


def lay_out(board: Board, rules: RivalRules) -> Pieces:
    """Any board will do, and always gets the same layout. Keys all come before the chests."""
    jumps = {**board.ladders, **board.snakes}
    free = set(range(2, board.last)) - jumps.keys() - set(jumps.values())

    def spread(is_on: bool, count: int, first: float, last: float) -> frozenset[int]:
        """Evenly, between those two shares of the way, and beside the diamonds if possible."""
        cells = []
        for index in range(min(count * is_on, len(free))):
            wanted = board.last * (first + (last - first) * (index + 0.5) / count)
            misfits = ((abs(cell - wanted) + 2 * (cell in board.questions), cell) for cell in free)
            cells.append(min(misfits)[1])
            free.remove(cells[-1])
        return frozenset(cells)

    spacing = 4 if rules.more_toadstools else 7
    toadstools = spread(rules.toadstools, board.last // spacing, 0, 0.9)
    keys = spread(rules.chests, board.last // 10, 0, 0.52)
    chests = spread(rules.chests, board.last // 10, 0.52, 1)
    return Pieces(toadstools, spread(rules.lambs, max(FLOCK, board.last // 5), 0, 1), keys, chests)


def gems_among(pieces: Pieces, board: Board, rules: RivalRules) -> frozenset[int]:
    """Lambs and chests pay instead of some, and would be hard to see among them all."""
    cells = sorted(board.questions - pieces.cells) if rules.gems else []
    return frozenset(cells[:: 1 + rules.lambs + rules.chests])
