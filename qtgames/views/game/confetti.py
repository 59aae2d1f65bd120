"""Confetti for a win: two cannons fire from the bottom corners, and the paper flutters down."""

import math
import random
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QWidget

from qtgames.views.kit.motion import Motion

_SECONDS = 3.2
_PIECES = 120
_COLOURS = ("#ffc53d", "#ff5c8a", "#2fc4f2", "#3ed484", "#9b7bff", "#ff8f2e")
_DRAG = 3.6  # how quickly the air slows a piece
_SHAPE = QRectF(-1, -0.6, 2, 1.2)


class _Piece(NamedTuple):
    """Distances are fractions of the widget's width or height, and times are in seconds."""

    colour: QColor
    is_round: bool
    size: float
    cannon: int  # 0 on the left, 1 on the right
    delay: float
    reach: float
    rise: float
    fall: float
    spin: float

    @classmethod
    def cut(cls, number: int, chance: random.Random) -> "_Piece":
        return cls(
            colour=QColor(chance.choice(_COLOURS)),
            is_round=number % 5 == 0,
            size=chance.uniform(0.011, 0.019),
            cannon=number % 2,
            delay=chance.uniform(0, 0.3),
            reach=chance.uniform(0.03, 0.6),
            rise=chance.uniform(0.6, 1.25),
            fall=chance.uniform(0.2, 0.36),
            spin=chance.choice([-1, 1]) * chance.uniform(3, 8),
        )

    def placement(self, seconds: float, width: int, height: int) -> QTransform:
        """A formula of time alone, so a dropped frame changes nothing."""
        age = max(seconds - self.delay, 0)
        thrown = 1 - math.exp(-_DRAG * age)
        x = self.reach * thrown + 0.012 * math.sin(self.spin * age * 0.7)
        y = 1.03 - self.rise * thrown + self.fall * age
        size = self.size * min(width, height) * min((_SECONDS - seconds) / 0.5, 1)
        placement = QTransform.fromTranslate((1 - x if self.cannon else x) * width, y * height)
        placement.rotateRadians(self.spin * age * 0.6)
        return placement.scale(size, size * math.cos(self.spin * age * 1.3))


class Confetti(QWidget):
    """A see-through overlay that is hidden except during a burst."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._chance = random.Random(0)
        self._pieces: list[_Piece] = []
        self._motion = Motion(self, self._advance)
        self._motion.finished.connect(self.stop)
        self.hide()

    def burst(self) -> None:
        """Covers its parent for about three seconds, from when that is visible."""
        self.stop()
        if Motion.speed:
            self.raise_()
            self.show()

    def stop(self) -> None:
        self._motion.stop()
        self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self._pieces = [_Piece.cut(number, self._chance) for number in range(_PIECES)]
        self._motion.play(_SECONDS * 1000)

    def hideEvent(self, event: QHideEvent) -> None:
        self.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        seconds, width, height = self._motion.progress * _SECONDS, self.width(), self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for piece in self._pieces:
                painter.setTransform(piece.placement(seconds, width, height))
                painter.setBrush(piece.colour)
                if piece.is_round:
                    painter.drawEllipse(_SHAPE)
                else:
                    painter.drawRect(_SHAPE)

    def _advance(self) -> None:
        if parent := self.parentWidget():
            self.setGeometry(parent.rect())
        self.update()
