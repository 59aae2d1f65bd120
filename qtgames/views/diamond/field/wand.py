"""The magic tool, and the frame that marks its cell."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from qtgames.rules.players.prizes import PLAIN_WAND
from qtgames.views.diamond.field.scene import CELL, around
from qtgames.views.diamond.field.stage import Actor, Sprite, Stage, art

GLIDE_MS = 110
_BUMP_MS = 200
_NUDGE = 16
MARKER_BOX = around(QPointF(), CELL * 0.62)


def draw_marker(painter: QPainter, colour: QColor) -> None:
    """A glowing frame: ever wider and fainter strokes make the glow."""
    frame = around(QPointF(), CELL * 0.47)
    haze = QColor(colour)
    haze.setAlpha(20)
    for width in range(8, 28, 3):
        painter.setPen(QPen(haze, width))
        painter.drawRoundedRect(frame, 20, 20)
    haze.setAlpha(60)
    painter.setBrush(haze)
    painter.setPen(QPen(colour, 5.5))
    painter.drawRoundedRect(frame, 20, 20)


class Wand(Actor):
    layer = 2

    def __init__(self, stage: Stage, marker: Sprite) -> None:
        super().__init__(stage)
        self.prize = PLAIN_WAND
        self._marker = marker
        self._start = self._end = self._nudge = QPointF()

    @property
    def position(self) -> QPointF:
        eased = 1 - (1 - self.progress) ** 2
        return self._start + (self._end - self._start) * eased + self._nudge * self._swing

    @property
    def _swing(self) -> float:
        return math.sin(math.pi * self.progress) if self.is_running else 0

    def put(self, at: QPointF) -> None:
        self._start = self._end = at
        self._nudge = QPointF()
        self.play(0)

    def glide(self, to: QPointF) -> None:
        """Sets out from wherever it is now, so it is never more than one glide behind the keys."""
        self._start, self._end, self._nudge = self.position, to, QPointF()
        self.act(GLIDE_MS)

    def bump(self, way: QPointF) -> None:
        self._start, self._nudge = self.position, way * _NUDGE
        self.act(_BUMP_MS)

    def bounds(self) -> QRectF:
        return around(self.position, CELL * 0.7)

    def paint(self, painter: QPainter) -> None:
        lean = math.copysign(14, (self._end - self._start + self._nudge).x()) * self._swing
        self.stage.stamp(painter, self._marker, self.position)
        self.stage.stamp(painter, art(f"wand-{self.prize}"), self.position, angle=lean)
