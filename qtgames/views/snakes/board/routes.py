"""The line of each ladder and the curve of each snake, shared by the picture and the tokens."""

import cmath
import math
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise, product

from PySide6.QtCore import QRectF

from qtgames.rules.snakes.board import Board
from qtgames.views.snakes.board.layout import CELL, corner

# Places within a cell. Its number is top left, and a jump's label bottom left.
NECK = 79 + 54j
QUESTION = 61 + 62j
_FOOT, _TOP = 66 + 58j, 60 + 64j
_TAILS = (30 + 72j, 52 + 72j, 74 + 66j)
_TAILS_BY_A_QUESTION = (14 + 80j, 62 + 29j)

_RUNG_GAP = 31
_PATCH = 20  # the side of the squares in which clutter is counted


class Route:
    """A line through points, to be walked by distance."""

    def __init__(self, points: Sequence[complex]) -> None:
        self._points = points
        self._distances = [0.0, *accumulate(abs(b - a) for a, b in pairwise(points))]
        self.length = self._distances[-1]

    @cached_property
    def bounds(self) -> QRectF:
        across, down = [at.real for at in self._points], [at.imag for at in self._points]
        return QRectF(min(across), min(down), max(across) - min(across), max(down) - min(down))

    @cached_property
    def patches(self) -> set[complex]:
        """Those that a snake or a ladder on this route covers."""
        centres = [(self.at(at), self.heading(at) * 1j) for at in self.stops(_PATCH / 2)]
        return {_patch(at + side * by) for at, side in centres for by in (-28, -14, 0, 14, 28)}

    def at(self, distance: float) -> complex:
        """Beyond either end, the line runs straight on."""
        after = min(max(bisect(self._distances, distance), 1), len(self._points) - 1)
        start, end = self._points[after - 1], self._points[after]
        return start + (end - start) * (distance - self._distances[after - 1]) / abs(end - start)

    def heading(self, distance: float) -> complex:
        step = self.at(distance + 3) - self.at(distance - 3)
        return step / abs(step)

    def beside(self, distance: float, offset: float) -> complex:
        return self.at(distance) + self.heading(distance) * 1j * offset

    def stops(self, gap: float) -> list[float]:
        """Even distances about `gap` apart, from end to end."""
        count = max(1, round(self.length / gap))
        return [self.length * index / count for index in range(count + 1)]


@dataclass
class _Way:
    """One curve that a snake could take, with all of its cost that no other piece affects."""

    bends: list[complex]
    patches: list[complex]
    awkwardness: float

    @cached_property
    def route(self) -> Route:
        return Route(_rounded(self.bends, 5))

    def cost(self, clutter: Counter[complex]) -> float:
        return sum(clutter.get(patch, 0) for patch in self.patches) + self.awkwardness


def ladder_route(board: Board, foot: int) -> Route:
    return _line(corner(board, foot) + _FOOT, corner(board, board.ladders[foot]) + _TOP)


@lru_cache(maxsize=128)
def _line(start: complex, end: complex) -> Route:
    return Route([start, end])


def rungs(ladder: Route) -> list[float]:
    return ladder.stops(_RUNG_GAP)


@lru_cache(maxsize=8)
def snake_routes(board: Board) -> dict[int, Route]:
    """Each snake takes, of some dozens of curves, the one that hides least and bends gently."""
    clutter = _clutter(board)
    routes, blank = {}, Board("", board.columns, board.rows)
    for head in sorted(board.snakes, key=lambda head: (head - board.snakes[head], head)):
        end = board.snakes[head]
        ways = _ways(blank, head, end, end in board.questions)
        routes[head] = route = min(ways, key=lambda way: way.cost(clutter)).route
        clutter.update(dict.fromkeys(route.patches, 9))
    return routes


@lru_cache(maxsize=128)
def _ways(blank: Board, head: int, end: int, ends_by_a_question: bool) -> list[_Way]:
    """Kept, so that an edit measures only the snake that it changes."""
    tails = _TAILS_BY_A_QUESTION if ends_by_a_question else _TAILS
    return [_measured(bends) for bends in _zigzags(blank, head, end, tails)]


def _zigzags(
    board: Board, head: int, end: int, tails: Sequence[complex]
) -> Iterator[list[complex]]:
    """From the neck, which hangs straight down, to the tail."""
    neck = corner(board, head) + NECK
    chest = neck + 62j
    for tail, side, swing, bow, more in product(tails, (1, -1), (44, 60), (0, 55, -55), (0, 1)):
        line = corner(board, end) + tail - chest
        across = line / abs(line) * 1j
        count = max(1, round(abs(line) / 125)) + more
        gap = abs(line) / (count + 0.4)
        bends = []
        for index in range(count):
            share = (index + 0.75) / (count + 0.4)
            wave = side * (-1) ** index * swing * min(1, gap / 90)
            bends.append(chest + line * share + across * (wave + bow * math.sin(share * math.pi)))
        yield [neck, *(_on_board(board, at) for at in (chest, *bends)), chest + line]


def _on_board(board: Board, at: complex) -> complex:
    x, y = min(max(at.real, 8), board.columns * CELL - 8), min(at.imag, board.rows * CELL - 4)
    return complex(x, max(y, 8))


def _rounded(points: list[complex], times: int) -> list[complex]:
    """Chaikin's corner cutting."""
    for _ in range(times):
        cuts = (a + (b - a) * cut for a, b in pairwise(points) if a != b for cut in (0.25, 0.75))
        points = [points[0], *cuts, points[-1]]
    return points


def _measured(bends: list[complex]) -> _Way:
    route = Route(_rounded(bends, 2))
    points = [route.at(distance) for distance in route.stops(_PATCH)]
    headings = [cmath.phase(b - a) for a, b in pairwise(points)]
    turns = [abs(math.remainder(b - a, math.tau)) for a, b in pairwise(headings)]
    kinks = sum(max(0, turn - 0.6) ** 2 for turn in turns)
    curl = sum(min(turn, 0.45) for turn in turns)  # a straight snake is a stick
    return _Way(bends, [_patch(at) for at in points], 150 * kinks - 5 * curl)


def _clutter(board: Board) -> Counter[complex]:
    """What it costs a snake to pass through each patch of the board."""
    clutter: Counter[complex] = Counter()

    def avoid(cell: int, across: range, down: range, cost: int) -> None:
        first = _patch(corner(board, cell))
        clutter.update({first + complex(x, y): cost for x, y in product(across, down)})

    for cell in range(1, board.last + 1):
        avoid(cell, range(3), range(2), 2)
    for cell in board.questions:
        avoid(cell, range(1, 5), range(1, 5), 10)
    for cell in (*board.snakes, board.last):
        avoid(cell, range(5), range(5), 16)
    for foot, top in board.ladders.items():
        avoid(top, range(1, 5), range(2, 5), 14)
        avoid(foot, range(5), range(2, 5), 8)
        clutter.update(dict.fromkeys(ladder_route(board, foot).patches, 4))
    return clutter


def _patch(at: complex) -> complex:
    return complex(at.real // _PATCH, at.imag // _PATCH)
