"""The small things that the cave and the pictures which explain it both draw."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from qtgames.rules.modes.places import Place
from qtgames.rules.treasure.cave import Cell, Colour
from qtgames.rules.treasure.hunt import Hunt
from qtgames.views.diamond.field.lettering import lettering
from qtgames.views.diamond.field.scene import around
from qtgames.views.diamond.field.stage import art
from qtgames.views.kit.vector import NIGHT, WHITE, round_pen, veiled
from qtgames.views.scenery import renderer_of

# Each colour has a shape of its own, for those who cannot tell them apart.
GEM_ART = {Colour.BLUE: "ice", Colour.RED: "heart", Colour.GREEN: "emerald-cut"}
GOLDEN_ART = "golden"
BAT_COLOUR = QColor("#d9c6ff")
BADGE_CORNER = QPointF(28, 26)  # from the middle of its cell


def gem_names(hunt: Hunt) -> dict[Cell, str]:
    """The pictures of what is still to be taken."""
    names = {gem.cell: GEM_ART[gem.colour] for gem in hunt.gems}
    if hunt.cave.golden and hunt.golden_worth:
        names[hunt.cave.golden.cell] = GOLDEN_ART
    if hunt.cave.rainbow and hunt.has_rainbow_left:
        names[hunt.cave.rainbow] = "rainbow"
    if (chest := hunt.cave.chest) and not hunt.has_opened_chest:
        names |= {chest.cell: "chest"} | ({} if hunt.has_key else {chest.key: "key"})
    return names


def draw_obstacle(painter: QPainter, centre: QPointF, place: Place) -> None:
    renderer_of(place, "obstacle").render(painter, art("rock").box.translated(centre))


def draw_friend(painter: QPainter, box: QRectF, home: Place) -> None:
    renderer_of(home, "friend").render(painter, box)


def draw_leap(painter: QPainter, start: QPointF, end: QPointF, colour: QColor) -> None:
    shares = [number / 16 for number in range(17)]
    arc = [start + (end - start) * at - QPointF(0, 60 * math.sin(math.pi * at)) for at in shares]
    draw_dots(painter, arc, colour, 11)


def draw_badge(painter: QPainter, centre: QPointF, text: str, colour: QColor = WHITE) -> None:
    box = QRectF(0, 0, 40 + 16 * (len(text) - 1), 40)
    box.moveCenter(centre)
    painter.setPen(round_pen(NIGHT, 3.5))
    painter.setBrush(colour)
    painter.drawRoundedRect(box, 20, 20)
    painter.fillPath(lettering(text, box.adjusted(9, 9, -9, -9)), NIGHT)


def draw_line(painter: QPainter, points: Sequence[QPointF], colour: QColor, width: float) -> None:
    path = _through(points)
    painter.strokePath(path, round_pen(veiled(NIGHT, 0.5 * colour.alphaF()), width + 5))
    painter.strokePath(path, round_pen(colour, width))


def draw_dots(painter: QPainter, points: Sequence[QPointF], colour: QColor, width: float) -> None:
    for ink, size in ((veiled(NIGHT, 0.75), width + 4), (colour, width)):  # for pale floors too
        pen = round_pen(ink, size)
        pen.setDashPattern([0.01 / size, 20 / size])
        painter.strokePath(_through(points), pen)


def draw_arrow(painter: QPainter, start: QPointF, end: QPointF, colour: QColor) -> None:
    """A bold head, a little over halfway, where neither cell's gem hides it."""
    way = end - start
    painter.save()
    painter.translate(start + way * 0.55)
    painter.rotate(math.degrees(math.atan2(way.y(), way.x())))
    painter.setPen(round_pen(NIGHT, 3.5))
    painter.setBrush(colour)
    painter.drawPolygon([QPointF(-11, -18), QPointF(15, 0), QPointF(-11, 18)])
    painter.restore()


def draw_frame(painter: QPainter, centre: QPointF, colour: QColor, *, dashed: bool = False) -> None:
    painter.setPen(round_pen(veiled(NIGHT, 0.55), 9))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(around(centre, 45), 18, 18)
    pen = round_pen(colour, 5)
    pen.setStyle(Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
    painter.setPen(pen)
    painter.setBrush(veiled(colour, 0.2))
    painter.drawRoundedRect(around(centre, 45), 18, 18)


def _through(points: Sequence[QPointF]) -> QPainterPath:
    path = QPainterPath(points[0])
    for point in points[1:]:
        path.lineTo(point)
    return path
