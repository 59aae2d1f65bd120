"""The stars that fly out of a right answer."""

import math

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.views.kit.motion import Motion
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.vector import outline, paint_edged, placed

_MILLISECONDS = 750
_STARS = 16
_REACH = 60  # beyond the answer's edge
_COLOURS = ("#ffc53d", "#3ed484", "#ffe08a", "#2fc4f2")
_STAR = "M 0 -1 Q 0.2 -0.2 1 0 Q 0.2 0.2 0 1 Q -0.2 0.2 -1 0 Q -0.2 -0.2 0 -1 Z"
_GOLD_STAR = (
    "M 0 -1 L 0.31 -0.42 L 0.95 -0.31 L 0.5 0.16 L 0.59 0.81 "
    "L 0 0.52 L -0.59 0.81 L -0.5 0.16 L -0.95 -0.31 L -0.31 -0.42 Z"
)


def paint_star(painter: QPainter, centre: QPointF, radius: float, degrees: float) -> None:
    with placed(painter, centre.x(), centre.y(), radius):
        painter.rotate(degrees)
        paint_edged(painter, outline(_GOLD_STAR), QColor("#ffd23d"), QColor("#8a4b00"), 0.12)


class Sparkles(QWidget):
    """Only as large as the burst, since all that lies under it is repainted in each frame."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._card = parent
        self._motion = Motion(self, self.update)
        self._motion.finished.connect(self.hide)
        self.hide()

    def burst_from(self, answer: QWidget) -> None:
        reach = round(_REACH * scale_of(self))
        place = QRect(answer.mapTo(self._card, QPoint()), answer.size())
        self.setGeometry(place.adjusted(-reach, -reach, reach, reach))
        self.raise_()
        self.show()
        self._motion.play(_MILLISECONDS)

    def stop(self) -> None:
        self._motion.finish()

    def paintEvent(self, _: QPaintEvent) -> None:
        progress, unit, star = self._motion.progress, scale_of(self), outline(_STAR)
        flown = 1 - (1 - progress) ** 3
        middle = QPointF(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in range(_STARS):
                angle = math.tau * (number + 0.5) / _STARS
                inset = unit * (_REACH - flown * _REACH * (0.75 - 0.3 * (number % 2)))
                x = middle.x() + (middle.x() - inset) * math.cos(angle)
                y = middle.y() + (middle.y() - inset) * math.sin(angle)
                size = unit * (11 + 4 * (number % 3)) * math.sin(math.pi * progress**0.6)
                with placed(painter, x, y, size):
                    painter.fillPath(star, QColor(_COLOURS[number % len(_COLOURS)]))
