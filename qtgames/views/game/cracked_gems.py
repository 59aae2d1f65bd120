"""A gem for each mistake. It lies in pieces until the mistake is mended."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QWidget

from qtgames.views.kit.art import render_art
from qtgames.views.kit.direction import place_in
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.vector import WHITE, mix, outline, oval, placed, round_pen, veiled
from qtgames.views.questions.sparkles import paint_star
from qtgames.views.theme.colours import themed_colour

_GEMS = ("ice", "heart", "emerald-cut", "amber", "amethyst", "ruby")
_MENDING_MS = 1300
_WAITING, _CLOSED = (
    0.35,
    0.65,
)  # shares of that time: for the stars to arrive, and the cracks to close
# In a square of 100 about the gem's middle: each piece, and where it has slipped and turned to.
_PIECES = (
    ("M-50 -50 L6 -50 L-5 -24 L5 -12 L-2 0 L-16 4 L-22 16 L-50 26 Z", -7, -2, -8),
    ("M6 -50 L50 -50 L50 22 L22 14 L14 2 L-2 0 L5 -12 L-5 -24 Z", 7, -2, 9),
    ("M-50 26 L-22 16 L-16 4 L-2 0 L14 2 L22 14 L50 22 L50 50 L-50 50 Z", 0, 7, 4),
)


class CrackedGems(QWidget):
    ground = themed_colour("#43329f")
    gold = themed_colour("#ffc53d")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.are_whole: list[bool] = []
        self.current = 0
        self._motion = Motion(self, self._advance)

    def show_gems(self, are_whole: list[bool], current: int) -> None:
        self._motion.finish()
        self.are_whole, self.current = are_whole, current
        if are_whole[current]:
            self._motion.play(_MENDING_MS)
        self.update()

    def cell(self, index: int) -> QRectF:
        count, room = max(1, len(self.are_whole)), self.size() * 0.94
        side, columns = max(
            (min(room.width() / columns, room.height() / math.ceil(count / columns)), columns)
            for columns in range(1, count + 1)
        )
        row, column = divmod(index, columns)
        in_row, rows = min(columns, count - row * columns), math.ceil(count / columns)
        left = self.width() / 2 + (column - in_row / 2) * side
        cell = QRectF(left, self.height() / 2 + (row - rows / 2) * side, side, side)
        return place_in(self.rect(), cell)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = scale_of(self)
        with QPainter(self) as painter, placed(painter, 0, 0):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(round_pen(self.gold, 3 * unit))
            painter.setBrush(self.ground.darker(170))
            edge = 1.5 * unit
            box = QRectF(self.rect()).adjusted(edge, edge, -edge, -edge)
            painter.drawRoundedRect(box, 20 * unit, 20 * unit)
            for index in range(len(self.are_whole)):
                if (cell := self.cell(index)).intersects(event.rect()):
                    with placed(painter, cell.center().x(), cell.center().y(), cell.width() / 132):
                        self._paint_gem(painter, index, cell.width() / 1.32)

    def _advance(self) -> None:
        self.update(self.cell(self.current).toAlignedRect())

    def _paint_gem(self, painter: QPainter, index: int, pixels: float) -> None:
        is_current, name = index == self.current, _GEMS[index % len(_GEMS)]
        time = (self._motion.progress if is_current else 1) * self.are_whole[index]
        closed = min(1, max(0, (time - _WAITING) / (_CLOSED - _WAITING)))
        painter.setPen(round_pen(self.gold, 3.5) if is_current else Qt.PenStyle.NoPen)
        painter.setBrush(mix(self.ground, WHITE, 0.22 * closed))
        painter.drawPath(oval(0, 0, 61))
        side = round(pixels * self.devicePixelRatioF())
        if closed < 1:
            self._paint_pieces(painter, _dulled(name, side), 1 - closed**2)
            return
        shine = (time - _CLOSED) / (1 - _CLOSED)
        gem = render_art(f"field/{name}", QSize(side, side), 1)
        with placed(painter, 0, 0, 1 + 0.22 * math.sin(math.pi * shine)):
            painter.drawPixmap(QRectF(-50, -50, 100, 100), gem, QRectF(gem.rect()))
        for x, y, radius in ((40, -40, 14), (-42, 32, 9)):
            paint_star(painter, QPointF(x, y), radius * shine, 144 * shine)

    def _paint_pieces(self, painter: QPainter, gem: QPixmap, apart: float) -> None:
        # Filling with a brush smooths the cracks, where a clip would leave them jagged.
        brush, zoom = QBrush(gem), 100 / max(1, gem.width())
        brush.setTransform(QTransform(zoom, 0, 0, zoom, -50, -50))
        for piece, x, y, turn in _PIECES:
            with placed(painter, x * apart, y * apart, 1 - 0.1 * apart):
                painter.rotate(turn * apart)
                painter.fillPath(outline(piece), brush)


def _dulled(name: str, side: int) -> QPixmap:
    key, gem = f"dull gem {name} {side}", QPixmap()
    if not QPixmapCache.find(key, gem):
        gem = render_art(f"field/{name}", QSize(side, side), 1).copy()
        with QPainter(gem) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(gem.rect(), veiled(WHITE.darker(150), 0.55))
        QPixmapCache.insert(key, gem)
    return gem
