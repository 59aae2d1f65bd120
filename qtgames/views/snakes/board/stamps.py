"""How the parts of a board's picture get onto a painter: drawn afresh, or copied from pixmaps."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

Paint = Callable[[QPainter], None]
PaintIn = Callable[[QPainter, QColor], None]


class Stamps:
    """Draws every part, as a printer needs. A `key` names all that decides how a part looks."""

    def put(self, painter: QPainter, key: Hashable, area: QRectF, paint: Paint) -> None:
        paint(painter)

    def put_in(
        self, painter: QPainter, key: Hashable, area: QRectF, paint: PaintIn, colour: QColor
    ) -> None:
        """A part of one colour, which its key leaves out."""
        paint(painter, colour)


class KeptStamps(Stamps):
    """For one size and theme. Strokes are slow to draw, and most outlast a change of the board."""

    def __init__(self, to_pixels: QTransform) -> None:
        self._to_pixels = to_pixels
        self._kept: dict[Hashable, tuple[QPointF, QPixmap]] = {}
        self._used: set[Hashable] = set()

    def put(self, painter: QPainter, key: Hashable, area: QRectF, paint: Paint) -> None:
        self._copy(painter, *self._stamp(key, area, paint))

    def put_in(
        self, painter: QPainter, key: Hashable, area: QRectF, paint: PaintIn, colour: QColor
    ) -> None:
        at, shape = self._stamp(key, area, lambda own: paint(own, QColor(Qt.GlobalColor.black)))
        with QPainter(tinted := shape.copy()) as own:
            own.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            own.fillRect(tinted.rect(), colour)
        self._copy(painter, at, tinted)

    def forget_unused(self) -> None:
        self._kept = {key: self._kept[key] for key in self._used}
        self._used = set()

    def _stamp(self, key: Hashable, area: QRectF, paint: Paint) -> tuple[QPointF, QPixmap]:
        self._used.add(key)
        if key not in self._kept:
            box = self._to_pixels.mapRect(area).toAlignedRect().adjusted(-1, -1, 1, 1)
            pixmap = QPixmap(box.size())
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(-box.topLeft())
                painter.setTransform(self._to_pixels, True)
                paint(painter)
            self._kept[key] = QPointF(box.topLeft()), pixmap
        return self._kept[key]

    def _copy(self, painter: QPainter, at: QPointF, pixmap: QPixmap) -> None:
        painter.setWorldMatrixEnabled(False)
        painter.drawPixmap(at, pixmap)
        painter.setWorldMatrixEnabled(True)
