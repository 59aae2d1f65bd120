"""The 6×6 matrix of Part 2: where the tool can go, and which layouts can be played."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum
from itertools import product
from random import Random

from qtgames.messages import translate
from qtgames.rules.game import require

Place = tuple[int, int]  # row and column, from the top left

SIDE = 6
PLACES: tuple[Place, ...] = tuple(product(range(SIDE), range(SIDE)))
BATCH_SIZES = range(3, 11)


class Direction(Enum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"

    @property
    def step(self) -> Place:
        return _STEPS[self]


_STEPS = {
    Direction.UP: (-1, 0),
    Direction.DOWN: (1, 0),
    Direction.LEFT: (0, -1),
    Direction.RIGHT: (0, 1),
}
_NEIGHBOURS = {
    (row, column): [
        (way, target)
        for way, (down, across) in _STEPS.items()
        if (target := (row + down, column + across)) in PLACES
    ]
    for row, column in PLACES
}


@dataclass(frozen=True)
class Matrix:
    tool: Place
    diamonds: frozenset[Place] = frozenset()
    rocks: frozenset[Place] = frozenset()

    def beside(self, place: Place, way: Direction) -> Place:
        """The next place that way, or the same one where an edge or a rock stops the tool."""
        down, across = way.step
        row, column = target = place[0] + down, place[1] + across
        is_free = 0 <= row < SIDE and 0 <= column < SIDE and target not in self.rocks
        return target if is_free else place

    def routes(self) -> dict[Place, tuple[Direction, ...]]:
        """A shortest route to every place that the tool can reach, nearest first."""
        routes: dict[Place, tuple[Direction, ...]] = {self.tool: ()}
        frontier = [self.tool]
        for place in frontier:
            for way, target in _NEIGHBOURS[place]:
                if target not in routes and target not in self.rocks:
                    routes[target] = (*routes[place], way)
                    frontier.append(target)
        return routes

    def route_to_nearest_diamond(self) -> tuple[Direction, ...]:
        return next(route for place, route in self.routes().items() if place in self.diamonds)

    def with_batch(self, diamonds: Collection[Place]) -> "Matrix":
        cause = translate("diamond", "A batch has 3 to 10 diamonds, each on a cell of its own.")
        require(len(diamonds) in BATCH_SIZES and len(set(diamonds)) == len(diamonds), cause)
        reachable = self.routes().keys() - {self.tool}
        cause = translate("diamond", "{place} is not a free cell that the tool can reach.")
        for place in diamonds:
            require(place in reachable, cause, place=list(place))
        return replace(self, diamonds=frozenset(diamonds))


def bare_matrix(tool: Place, rocks: Collection[Place]) -> Matrix:
    cause = translate("diamond", "The tool and the rocks need a cell each, inside the matrix.")
    taken = {tool, *rocks}
    require(len(taken) == 1 + len(rocks) and taken <= set(PLACES), cause)
    matrix = Matrix(tool, rocks=frozenset(rocks))
    require(_is_open(matrix), translate("diamond", "The rocks wall off part of the matrix."))
    return matrix


def draw_bare_matrix(rng: Random, rocks: int) -> Matrix:
    while True:
        tool, *stones = rng.sample(PLACES, 1 + rocks)
        if _is_open(matrix := Matrix(tool, rocks=frozenset(stones))):
            return matrix


def draw_batch(rng: Random, matrix: Matrix) -> tuple[Place, ...]:
    free = [place for place in PLACES if place != matrix.tool and place not in matrix.rocks]
    return tuple(rng.sample(free, rng.choice(BATCH_SIZES)))


def _is_open(matrix: Matrix) -> bool:
    return len(matrix.routes()) + len(matrix.rocks) == len(PLACES)
