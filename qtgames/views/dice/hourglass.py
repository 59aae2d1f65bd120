"""An hourglass that turns in place, through the same positions as the terminal's."""

from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.dice import HOURGLASS_FRAME_MS, HOURGLASS_FRAMES
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.vector import outline, placed, round_pen
from qtgames.views.theme.colours import themed_colour

_STEPS = 2 * len(HOURGLASS_FRAMES)  # | / - \ make half a turn
_GLASS = (
    "M-22 -32 C-22 -10 -5 -7 -5 0 C-5 7 -22 10 -22 32 L22 32 C22 10 5 7 5 0 C5 -7 22 -10 22 -32 Z"
)
_SAND = "M-17 -18 C-12 -8 -3 -6 0 2 C3 -6 12 -8 17 -18 Z M-21 31 Q0 6 21 31 Z"
_CAPS = "M-26 -35 L26 -35 M-26 35 L26 35"


class Hourglass(QWidget):
    """Turns for as long as it is shown."""

    frame = themed_colour("#5b47d6")
    sand = themed_colour("#ffc53d")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.step = 0
        self._turning = Motion(self, self._turn)

    def showEvent(self, _: QShowEvent) -> None:
        self._turning.play(_STEPS * HOURGLASS_FRAME_MS, loops=-1)

    def hideEvent(self, _: QHideEvent) -> None:
        self._turning.stop()

    def paintEvent(self, _: QPaintEvent) -> None:
        scale = min(self.width(), self.height()) / 100
        with QPainter(self) as painter, placed(painter, self.width() / 2, self.height() / 2, scale):
            painter.rotate(self.step * 360 / _STEPS)
            painter.fillPath(outline(_SAND), self.sand)
            painter.strokePath(outline(_GLASS), round_pen(self.frame, 5))
            painter.strokePath(outline(_CAPS), round_pen(self.frame, 10))

    def _turn(self) -> None:
        if (step := int(self._turning.progress * _STEPS) % _STEPS) != self.step:
            self.step = step
            self.update()
