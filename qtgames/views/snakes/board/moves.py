"""Where tokens stand and how they travel. A move gives a pose for each moment from 0 to 1."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from qtgames.rules.snakes.board import START, Board
from qtgames.views.snakes.board.layout import corner, whole_area
from qtgames.views.snakes.board.routes import Route, ladder_route, rungs, snake_routes

HOP_MS, LONGEST_HOP_MS = 150, 1500
DRAW_MS = 1400
_DRAW_STEPS = 18
_DRAW_REST = 0.18  # the share of a draw spent on the drawn cell

ALONE = 82  # the size of a token that has its cell to itself
# By the number of tokens: their size, and their centres within the cell from back to front.
_CROWDS = {
    1: (ALONE, (60 + 61j,)),
    2: (62, (73 + 47j, 33 + 69j)),
    3: (54, (70 + 33j, 26 + 66j, 72 + 76j)),
    4: (50, (76 + 31j, 33 + 51j, 76 + 75j, 30 + 84j)),
    5: (45, (77 + 25j, 32 + 50j, 84 + 63j, 17 + 83j, 55 + 82j)),
    6: (43, (15 + 54j, 51 + 51j, 86 + 46j, 15 + 90j, 51 + 88j, 86 + 84j)),
}
_PAD_CROWDS = {
    1: (ALONE, (48 + 122j,)),
    2: (64, (48 + 77j, 48 + 142j)),
    3: (54, (33 + 70j, 66 + 110j, 33 + 150j)),
    4: (52, (27 + 78j, 73 + 78j, 27 + 140j, 73 + 140j)),
    5: (45, (27 + 66j, 73 + 66j, 27 + 109j, 73 + 109j, 50 + 152j)),
    6: (45, (27 + 66j, 73 + 66j, 27 + 109j, 73 + 109j, 27 + 152j, 73 + 152j)),
}


@dataclass(frozen=True)
class Pose:
    ground: complex  # the token's centre, were it not in the air
    size: float
    lift: float = 0
    tilt: float = 0  # degrees clockwise

    @property
    def centre(self) -> complex:
        return self.ground - self.lift * 1j

    def towards(self, other: "Pose", share: float) -> "Pose":
        ground = self.ground + (other.ground - self.ground) * share
        return Pose(ground, self.size + (other.size - self.size) * share)


@dataclass(frozen=True)
class Move:
    milliseconds: float
    cells: Sequence[int]  # those that the token stands on, from first to last, evenly in time
    pose: Callable[[float], Pose]

    def cell(self, progress: float) -> int:
        return self.cells[int(progress * (len(self.cells) - 1))]


def standing(board: Board, cells: Sequence[int]) -> list[Pose]:
    """Each seat's pose at rest. Tokens that share a cell shrink and make room."""
    poses = []
    for seat, cell in enumerate(cells):
        size, places = (_PAD_CROWDS if cell == START else _CROWDS)[cells.count(cell)]
        place = places[cells[:seat].count(cell)]
        if cell in board.questions:
            # Leave the right of the cell to the `?`.
            place = 25 + 68j if len(places) == 1 else complex(0.8 * place.real - 24, place.imag)
        poses.append(Pose(corner(board, cell) + place, size))
    return poses


def ease(share: float) -> float:
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def _stage(progress: float, stages: int) -> tuple[int, float]:
    """Which of some equal stages is under way, and how far it has got."""
    index = min(int(progress * stages), stages - 1)
    return index, progress * stages - index


def _arc(board: Board, start: Pose, end: Pose, share: float, height: float, swell: float) -> Pose:
    """A flight, flatter near the top of the board so that the token is never cut off."""
    rise = 4 * share * (1 - share)
    pose = start.towards(end, share)
    ceiling = whole_area(board).top() + max(start.size, end.size) * (1 + swell) * 0.56
    room = (math.sqrt(start.ground.imag - ceiling) + math.sqrt(end.ground.imag - ceiling)) ** 2 / 4
    way = end.ground - start.ground
    lean = 12 * way.real / max(abs(way), 1)
    return Pose(pose.ground, pose.size * (1 + swell * rise), min(height, room) * rise, lean * rise)


def hop(board: Board, origin: int, to: int, start: Pose, end: Pose) -> Move:
    step = 1 if to >= origin else -1
    cells = range(origin, to + step, step)
    stops = [start, *(standing(board, [cell])[0] for cell in cells[1:-1]), end]

    def pose(progress: float) -> Pose:
        index, share = _stage(progress, len(stops) - 1)
        return _arc(board, stops[index], stops[index + 1], share, 38, 0.08)

    return Move(min(HOP_MS * (len(cells) - 1), LONGEST_HOP_MS), cells, pose)


def leap(board: Board, origin: int, to: int, start: Pose, end: Pose) -> Move:
    distance = abs(end.ground - start.ground)

    def pose(progress: float) -> Pose:
        return _arc(board, start, end, (progress + ease(progress)) / 2, 70 + distance / 5, 0.35)

    return Move(min(500 + distance / 2, 950), (origin, to), pose)


def _riding(route: Route, share: float, start: Pose, end: Pose) -> Pose:
    """On the route, but for stepping on at its start and off at its end."""
    distance, reach = share * route.length, min(50, route.length / 2)
    on, off = ease(distance / reach), ease((route.length - distance) / reach)
    ground = route.at(distance)
    ground += (start.ground - route.at(0)) * (1 - on)
    ground += (end.ground - route.at(route.length)) * (1 - off)
    return Pose(ground, start.towards(end, share).size)


def climb(board: Board, origin: int, to: int, start: Pose, end: Pose) -> Move:
    if board.ladders.get(origin) != to:
        return leap(board, origin, to, start, end)
    route = ladder_route(board, origin)
    steps = len(rungs(route)) - 1

    def pose(progress: float) -> Pose:
        rung, share = _stage(progress, steps)
        sway = 9 * (-1) ** rung * math.sin(share * math.pi)
        return replace(_riding(route, (rung + ease(share * 1.3)) / steps, start, end), tilt=sway)

    return Move(min(120 * steps, 1900), (origin, to), pose)


def slide(board: Board, origin: int, to: int, start: Pose, end: Pose) -> Move:
    if board.snakes.get(origin) != to:
        return leap(board, origin, to, start, end)
    route = snake_routes(board)[origin]

    def pose(progress: float) -> Pose:
        share = ease(progress)
        lean = -28 * route.heading(share * route.length).real * math.sin(progress * math.pi)
        return replace(_riding(route, share, start, end), tilt=lean)

    return Move(min(650 + 1.2 * route.length, 1700), (origin, to), pose)


def refuse(board: Board, origin: int, to: int, start: Pose, end: Pose) -> Move:
    def pose(progress: float) -> Pose:
        shake = math.sin(progress * 3 * math.tau) * (1 - progress**2)
        return Pose(start.ground + 7 * shake, start.size, tilt=15 * shake)

    return Move(520, (origin, to), pose)


def drawn_cell(cells: range, to: int, progress: float) -> int:
    """The marker's cell: it runs round the range, in ever shorter and slower steps, to `to`."""
    time_left = max(0, 1 - progress / (1 - _DRAW_REST))
    steps_left = math.ceil(_DRAW_STEPS * time_left**2)
    index = cells.index(to)
    lap = index + len(cells) * math.ceil(_DRAW_STEPS / len(cells))
    behind = steps_left + round((lap - _DRAW_STEPS) * (steps_left / _DRAW_STEPS) ** 3)
    return cells[(index - behind) % len(cells)]
