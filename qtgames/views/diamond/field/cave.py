"""What never moves: the cave, the matrix's flagstones and the rocks."""

import random
from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from qtgames.rules.diamond.matrix import PLACES, Place
from qtgames.views.diamond.field.scene import CELL, SCENE, centre_of
from qtgames.views.diamond.field.stage import Actor, Sprite, Stage, art

_CORNER = 30


class Fixtures(Actor):
    """One picture in several cells. They are not in the backdrop, so that it suits every layout."""

    layer = -2

    def __init__(self, stage: Stage, sprite: Sprite) -> None:
        super().__init__(stage)
        self._sprite = sprite
        self.places: Collection[Place] = ()

    def bounds(self) -> QRectF:
        return SCENE

    def paint(self, painter: QPainter) -> None:
        for place in self.places:
            self.stage.stamp(painter, self._sprite, centre_of(place))


def draw_cave(painter: QPainter, wall: QColor, tile: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(wall)
    painter.drawRoundedRect(SCENE, _CORNER, _CORNER)
    # Unlike a clip path, this keeps the rounded corners smooth.
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    art("cave").draw_at(painter, QPointF())
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    painter.setPen(Qt.PenStyle.NoPen)
    chance = random.Random(0)  # the same stones at every size
    for place in PLACES:
        shade = tile.lighter(chance.randint(97, 103) + 11 * (sum(place) % 2))
        draw_flagstone(painter, centre_of(place), shade, chance)


def draw_flagstone(
    painter: QPainter, centre: QPointF, colour: QColor, chance: random.Random
) -> None:
    outline = _hewn_square(chance).translated(centre - QPointF(0, 2))
    painter.fillPath(outline.translated(0, 5), colour.darker(165))
    light = QLinearGradient(centre - QPointF(20, CELL / 2), centre + QPointF(20, CELL / 2))
    light.setStops([(0, colour.lighter(108)), (1, colour.darker(110))])
    painter.fillPath(outline, light)
    edge = QLinearGradient(light.start(), light.finalStop())
    edge.setStops([(0, colour.lighter(145)), (0.7, colour.darker(108))])
    painter.strokePath(outline, QPen(edge, 1.6))
    for _ in range(3):
        painter.setBrush(colour.darker(chance.choice([84, 118])))
        fleck = QPointF(chance.uniform(-34, 34), chance.uniform(-34, 30))
        radius = chance.uniform(1.5, 3.5)
        painter.drawEllipse(centre + fleck, radius * 1.3, radius)


def _hewn_square(chance: random.Random) -> QPainterPath:
    """A square whose corners are each a little out of true, and worn to a different degree."""
    corners = [
        QPointF(x * chance.uniform(45, 47.5), y * chance.uniform(43, 45.5))
        for x, y in [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    ]
    path = QPainterPath((corners[-1] + corners[0]) / 2)
    for index, corner in enumerate(corners):
        wear = chance.uniform(0.12, 0.3)
        path.lineTo(corner + (corners[index - 1] - corner) * wear)
        path.quadTo(corner, corner + (corners[(index + 1) % 4] - corner) * wear)
    path.closeSubpath()
    return path
