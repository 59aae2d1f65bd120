"""What helps to plan a route: the reach, the path under the pointer, the bat's flight, worths."""

from dataclasses import dataclass, field
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from qtgames.rules.treasure.cave import CHEST_WORTH, Cell, Route, apart
from qtgames.rules.treasure.hunt import Hunt
from qtgames.views.diamond.field.lettering import lettering
from qtgames.views.diamond.field.scene import CELL, around, centre_of
from qtgames.views.diamond.field.stage import Actor, Stage, art
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.vector import NIGHT, WHITE, round_pen, veiled
from qtgames.views.treasure import drawing
from qtgames.views.treasure.drawing import BADGE_CORNER, BAT_COLOUR, draw_badge

_BOARD = QRectF(0, 0, 700, 700)
_WANTED = QPointF(24, -32)  # a small bat marks each gem that the bat is making for
_TOO_FAR = QColor("#ffb3bf")


@dataclass
class Plan:
    """What the two layers of marks show."""

    hunt: Hunt | None = None
    route: Route = ()  # to the cell under the pointer
    is_done: bool = False
    landings: Route = ()  # while a leap is being aimed
    colour: QColor = field(default_factory=QColor)
    shade: QColor = field(default_factory=QColor)  # over the cells that are out of reach


class _Marks(Actor):
    def __init__(self, stage: Stage, plan: Plan) -> None:
        super().__init__(stage)
        self._plan = plan

    def bounds(self) -> QRectF:
        return _BOARD

    def paint(self, painter: QPainter) -> None:
        if self._plan.hunt:
            self._paint(painter, self._plan.hunt, self._plan.colour)

    def _paint(self, painter: QPainter, hunt: Hunt, colour: QColor) -> None:
        raise NotImplementedError


class FloorMarks(_Marks):
    """Under the gems."""

    layer = -1

    def _paint(self, painter: QPainter, hunt: Hunt, colour: QColor) -> None:
        if self._plan.is_done:
            self._paint_walked(painter, hunt, colour)
            return
        if hunt.route:
            _draw_route(painter, hunt.cave.start, hunt.route, veiled(colour, 0.35), 8)
        if hunt.bat and (flight := hunt.flight_ahead):
            drawing.draw_dots(painter, _centres(hunt.bat, flight), BAT_COLOUR, 9)
            drawing.draw_frame(painter, centre_of(flight[0]), BAT_COLOUR, dashed=True)
        for cell in self._plan.landings:
            drawing.draw_frame(painter, centre_of(cell), WHITE, dashed=True)
        if route := self._plan.route:
            if len(route) > hunt.moves_left:
                drawing.draw_dots(painter, _centres(hunt.cell, route), _TOO_FAR, 7)
            _draw_route(painter, hunt.cell, route[: hunt.moves_left], colour, 12)
            is_near = len(route) <= hunt.moves_left
            drawing.draw_frame(painter, centre_of(route[-1]), colour if is_near else _TOO_FAR)

    def _paint_walked(self, painter: QPainter, hunt: Hunt, colour: QColor) -> None:
        """The whole route, and what it took, to be read at leisure."""
        cave = hunt.cave
        _draw_route(painter, cave.start, hunt.route, colour, 10)
        start = centre_of(cave.start)
        painter.setPen(round_pen(NIGHT, 3))
        painter.setBrush(colour)
        painter.drawEllipse(start, 16, 16)
        names = drawing.gem_names(Hunt.begin(cave, hunt.moves))
        for cell in hunt.finds():
            if cell != hunt.cell:
                self.stage.stamp(painter, art(names[cell]), centre_of(cell), 0.55)


class TopMarks(_Marks):
    """Over the gems."""

    layer = 3

    def _paint(self, painter: QPainter, hunt: Hunt, colour: QColor) -> None:
        self._dim(painter, hunt)
        if self._plan.is_done:
            for cell, worth in hunt.finds().items():
                draw_badge(painter, centre_of(cell) + BADGE_CORNER, f"+{worth}", colour)
            return
        if hunt.bat and (flight := hunt.flight_ahead):
            drawing.draw_arrow(painter, centre_of(hunt.bat), centre_of(flight[0]), BAT_COLOUR)
            for gem in hunt.gems:
                if gem.cell in flight:
                    self.stage.stamp(painter, art("bat-up"), centre_of(gem.cell) + _WANTED, 0.42)
        route = self._plan.route
        is_near = 0 < len(route) <= hunt.moves_left
        found = hunt.along(route)[-1].finds() if is_near else {}
        for cell, worth in _worths(hunt).items():
            if cell not in found:
                draw_badge(painter, centre_of(cell) + BADGE_CORNER, str(worth))
        for cell in found.keys() - hunt.finds().keys():
            draw_badge(painter, centre_of(cell) + BADGE_CORNER, f"+{found[cell]}", colour)
        if route:
            _draw_cost(painter, route[-1], len(route), WHITE if is_near else _TOO_FAR)

    def _dim(self, painter: QPainter, hunt: Hunt) -> None:
        """The cells that are too far, or afterwards those that were not walked on."""
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(veiled(self._plan.shade, 0.3 if self._plan.is_done else 0.5))
        walked = {hunt.cave.start, *hunt.route}
        for cell, moves in hunt.cave.distances(hunt.cell).items():
            is_dim = cell not in walked if self._plan.is_done else moves > hunt.moves_left
            if self._plan.landings:
                is_dim = cell not in (hunt.cell, *self._plan.landings)
            if is_dim and cell != hunt.bat:
                painter.drawRoundedRect(around(centre_of(cell), CELL * 0.48), 16, 16)


def _worths(hunt: Hunt) -> dict[Cell, int]:
    """Of what is worth more than a plain gem now, and of the golden gem."""
    cave, worths = hunt.cave, {gem.cell: hunt.worth(gem) for gem in hunt.gems}
    if cave.rainbow and hunt.has_rainbow_left:
        worths[cave.rainbow] = hunt.next_in_chain
    if cave.chest and not hunt.has_opened_chest:
        worths[cave.chest.cell] = CHEST_WORTH
    golden = {cave.golden.cell: hunt.golden_worth} if cave.golden and hunt.golden_worth else {}
    return {cell: worth for cell, worth in worths.items() if worth > 1} | golden


def _draw_cost(painter: QPainter, cell: Cell, moves: int, colour: QColor) -> None:
    box = QRectF(-62, -62, 76, 40).translated(centre_of(cell))
    painter.setPen(round_pen(NIGHT, 3.5))
    painter.setBrush(colour)
    painter.drawRoundedRect(box, 20, 20)
    draw_icon(painter, QRectF(box.left() + 7, box.top() + 5, 30, 30), "footprints", NIGHT)
    painter.fillPath(lettering(str(moves), box.adjusted(38, 9, -10, -9)), NIGHT)


def _draw_route(painter: QPainter, start: Cell, route: Route, colour: QColor, width: float) -> None:
    """Dotted where it goes through the tunnel or the air."""
    legs = [[centre_of(start)]]
    for before, cell in pairwise((start, *route)):
        if apart(before, cell) > 1:
            if colour.alpha() == 255:
                drawing.draw_leap(painter, centre_of(before), centre_of(cell), colour)
            legs.append([])
        legs[-1].append(centre_of(cell))
    for leg in legs:
        drawing.draw_line(painter, leg, colour, width)


def _centres(start: Cell, route: Route) -> list[QPointF]:
    return [centre_of(cell) for cell in (start, *route)]
