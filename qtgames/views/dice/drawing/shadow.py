"""A die's soft shadow. It is drawn small and stretched, which blurs it for next to nothing."""

from collections.abc import Iterable

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF, QVector3D

from qtgames.views.dice.drawing.camera import TILT, Shot
from qtgames.views.dice.drawing.cube import CORNERS, ROUNDING, UP

_FLOOR_NORMAL = TILT.rotatedVector(UP)
_SUNBEAM = TILT.rotatedVector(QVector3D(0.2, -0.02, -1))  # falls by 1
_PIXELS = 44
_LAYERS = 7


def _hull(points: Iterable[QPointF]) -> QPolygonF:
    """The convex hull, by Andrew's monotone chain."""
    ordered = sorted((point.x(), point.y()) for point in points)
    hull: list[QPointF] = []
    for sweep in ordered, ordered[::-1]:
        chain: list[tuple[float, float]] = []
        for x, y in sweep:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        hull += [QPointF(x, y) for x, y in chain[:-1]]
    return QPolygonF(hull)


class Shadow:
    def __init__(self, shot: Shot, felt: QRectF) -> None:
        corners = [shot.turn.rotatedVector(corner) for corner in CORNERS]
        heights = [shot.height + QVector3D.dotProduct(c, _FLOOR_NORMAL) for c in corners]
        fallen = [corner + _SUNBEAM * h for corner, h in zip(corners, heights, strict=True)]
        self._core = _hull(map(shot.project, fallen))
        self._darkness = 0.6 / shot.height**0.6
        self._blur = (ROUNDING + 0.25 + 0.1 * shot.height) * shot.scale_at(fallen[0])
        margin = QMarginsF(1, 1, 1, 1) * (self._blur * 1.1)
        self.bounds = self._core.boundingRect().marginsAdded(margin) & felt

    def picture(self) -> QImage:
        """To be stretched over `bounds`."""
        image = QImage(_PIXELS, _PIXELS, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        if self.bounds.isEmpty():
            return image
        with QPainter(image) as small:
            small.setRenderHint(QPainter.RenderHint.Antialiasing)
            small.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            small.scale(_PIXELS / self.bounds.width(), _PIXELS / self.bounds.height())
            small.translate(-self.bounds.topLeft())
            for layer in range(_LAYERS):
                depth = (layer + 1) / _LAYERS
                ink = QColor.fromRgbF(0, 0, 0, self._darkness * depth**2 * (3 - 2 * depth))
                width = 2 * self._blur * (1 - layer / _LAYERS)
                small.setPen(QPen(ink, width, j=Qt.PenJoinStyle.RoundJoin))
                small.setBrush(ink if layer == _LAYERS - 1 else Qt.BrushStyle.NoBrush)
                small.drawPolygon(self._core)
        return image
