"""A cave as it is laid out, before anyone has walked in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import pairwise

from qtgames.messages import translate
from qtgames.rules.diamond.matrix import PLACES, Direction, Matrix, bare_matrix
from qtgames.rules.game import require
from qtgames.rules.treasure.house_rules import Twist

Cell = tuple[int, int]  # row and column, from the top left
Route = tuple[Cell, ...]  # the cells stepped on, without the one set out from
Tunnel = tuple[Cell, Cell]  # its two mouths, which are one move apart

# These two keep the solver quick.
MOST_MOVES = 12
MOST_GEMS = 12
GOLDEN_WORTHS = range(1, 19)
CHEST_WORTH = 5
_CAVES_IN_USE = 512  # a live lesson has 200 at once


class Colour(Enum):
    BLUE = "blue"
    RED = "red"
    GREEN = "green"


@dataclass(frozen=True)
class Gem:
    cell: Cell
    colour: Colour


@dataclass(frozen=True)
class GoldenGem:
    cell: Cell
    worth: int  # to the first move. Each move takes one off.


@dataclass(frozen=True)
class Chest:
    cell: Cell
    key: Cell


@dataclass(frozen=True)
class Cave:
    start: Cell
    gems: tuple[Gem, ...]
    rocks: tuple[Cell, ...] = ()
    chains: bool = False
    golden: GoldenGem | None = None
    flight: tuple[Cell, ...] = ()  # where the bat is after 0, 1, 2… moves. It rests at the end.
    chest: Chest | None = None
    tunnel: Tunnel | None = None
    rainbow: Cell | None = None  # a gem that has every colour
    leap: bool = False  # once, a friend carries the player to any treasure in one move

    @property
    def twists(self) -> tuple[Twist, ...]:
        first = (self.rocks, self.chains, self.golden, self.flight)
        present = (*first, self.chest, self.tunnel, self.rainbow, self.leap)
        return tuple(twist for twist, is_here in zip(Twist, present, strict=True) if is_here)

    @property
    def special_cells(self) -> list[Cell]:
        """Those that hold something other than a rock or a plain gem."""
        return [
            *([self.golden.cell] if self.golden else ()),
            *((self.chest.cell, self.chest.key) if self.chest else ()),
            *(self.tunnel or ()),
            *([self.rainbow] if self.rainbow else ()),
        ]

    @property
    def neighbours(self) -> dict[Cell, tuple[Cell, ...]]:
        """For each cell with no rock, the cells that one move leads to."""
        return _neighbours(self.rocks, self.tunnel)

    def distances(self, start: Cell) -> Mapping[Cell, int]:
        """In moves, to every cell that can be reached, nearest first."""
        return _distances(self.rocks, self.tunnel, start)

    def far_end(self, cell: Cell) -> Cell | None:
        """Of the tunnel, if it has a mouth in that cell."""
        return self.tunnel[cell == self.tunnel[0]] if self.tunnel and cell in self.tunnel else None

    def bat_after(self, moves: int) -> Cell | None:
        return self.flight[min(moves, len(self.flight) - 1)] if self.flight else None

    def golden_worth_after(self, moves: int) -> int:
        return max(0, self.golden.worth - moves) if self.golden else 0

    @property
    def _is_open(self) -> bool:
        reached = len(_distances(self.rocks, None, self.start))
        return reached == len(self.neighbours) == len(PLACES) - len(self.rocks)

    def check(self) -> None:
        """Raises IllegalActionError for a layout that cannot be played."""
        if self.start not in self.neighbours or not self._is_open:
            bare_matrix(self.start, self.rocks)  # which is slow, and says why
        cause = translate("treasure", "A cave has 1 to {most} gems.")
        require(1 <= len(self.gems) <= MOST_GEMS, cause, most=MOST_GEMS)
        cells = [gem.cell for gem in self.gems] + self.special_cells
        free = self.neighbours.keys() - {self.start}
        cause = translate("treasure", "Each gem needs a free cell of its own.")
        require(len(set(cells)) == len(cells) and free.issuperset(cells), cause)
        cause = translate("treasure", "The golden gem is worth 1 to {most}.")
        is_in_range = not self.golden or self.golden.worth in GOLDEN_WORTHS
        require(is_in_range, cause, most=GOLDEN_WORTHS[-1])
        is_joined = all(apart(*step) == 1 for step in pairwise(self.flight))
        cause = translate("treasure", "The bat flies one cell at a time, inside the cave.")
        require(is_joined and set(self.flight) <= set(PLACES), cause)


def apart(one: Cell, other: Cell) -> int:
    """In moves, if no rock were in the way."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


@lru_cache(maxsize=_CAVES_IN_USE)
def _distances(rocks: tuple[Cell, ...], tunnel: Tunnel | None, start: Cell) -> Mapping[Cell, int]:
    neighbours, distances, frontier = _neighbours(rocks, tunnel), {start: 0}, [start]
    for cell in frontier:
        for other in neighbours[cell]:
            if other not in distances:
                distances[other] = distances[cell] + 1
                frontier.append(other)
    return distances


@lru_cache(maxsize=_CAVES_IN_USE)
def _neighbours(rocks: tuple[Cell, ...], tunnel: Tunnel | None) -> dict[Cell, tuple[Cell, ...]]:
    if tunnel:
        above = _neighbours(rocks, None)
        ends = {mouth: other for mouth, other in (tunnel, tunnel[::-1]) if mouth in above}
        return above | {mouth: (*above[mouth], other) for mouth, other in ends.items()}
    if rocks:
        free = {cell: ways for cell, ways in _neighbours((), None).items() if cell not in rocks}
        return {cell: tuple(filter(free.__contains__, ways)) for cell, ways in free.items()}
    matrix = Matrix(PLACES[0])
    return {
        cell: tuple(other for way in Direction if (other := matrix.beside(cell, way)) != cell)
        for cell in PLACES
    }
