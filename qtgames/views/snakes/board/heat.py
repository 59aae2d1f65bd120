"""A heat map in five steps, each told by its darkness and by a count of bars as well as by hue."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from qtgames.views.kit.vector import WHITE, mix

_RAMP = ("#fffdf2", "#ffeaa6", "#ffc06b", "#f2864e", "#a82c47")
STEPS = len(_RAMP)
_ROUND_WIDTHS = [digit * 10.0**power for power in range(-2, 7) for digit in (1, 1.5, 2, 2.5, 3, 5)]
_ORDINARY_SHARE = 0.9  # the few busiest cells must not push all the rest into the lowest step


@dataclass(frozen=True)
class Heat:
    levels: tuple[int, ...]  # by cell, from 0
    width: float  # of a step, in visits
    is_stale: bool = False

    @staticmethod
    def of(visits: Sequence[float]) -> "Heat":
        busy = sorted(visits)[int(_ORDINARY_SHARE * len(visits))]
        width = next((each for each in _ROUND_WIDTHS if each * STEPS >= busy), _ROUND_WIDTHS[-1])
        edges = [width * step for step in range(1, STEPS)]
        return Heat(tuple(bisect(edges, each) for each in visits), width)

    def colour(self, level: int) -> QColor:
        return mix(QColor(_RAMP[level]), WHITE, 0.75 * self.is_stale)


def paint_bars(painter: QPainter, colour: QColor, area: QRectF, level: int) -> None:
    slot = area.width() / STEPS
    for step in range(level + 1):
        height = area.height() * (step + 1.5) / (STEPS + 0.5)
        bar = QRectF(area.left() + step * slot, area.bottom() - height, slot * 0.7, height)
        painter.fillRect(bar, colour)
