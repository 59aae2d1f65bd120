"""How a finished stop's gift arrives: a star flies to its outline, and it grows among sparks."""

import math

from PySide6.QtCore import QEasingCurve, QPointF
from PySide6.QtGui import QPainter

from qtgames.views.journey.marks import GOLD, paint_star
from qtgames.views.kit.vector import oval, veiled

# Shares of the arrival's time. Until the take-off, the map is seen as it was.
_TAKE_OFF, LANDING, _GROWN = 0.18, 0.48, 0.78
_POP = QEasingCurve(QEasingCurve.Type.OutBack)
_POP.setOvershoot(3)
_TAIL, _SPARKS = 6, 14


def growth(time: float) -> float:
    return _POP.valueForProgress((time - LANDING) / (_GROWN - LANDING))


def paint_magic(painter: QPainter, start: QPointF, end: QPointF, unit: float, time: float) -> None:
    """`unit` is a stop's radius."""
    if time >= LANDING:
        _paint_sparks(painter, end, unit, (time - LANDING) / (1 - LANDING))
    elif time >= _TAKE_OFF:
        for behind in reversed(range(_TAIL)):
            share = max(0, (time - _TAKE_OFF) / (LANDING - _TAKE_OFF) - behind * 0.06)
            spot = start + (end - start) * share
            spot -= QPointF(0, 3 * unit * math.sin(math.pi * share))
            paint_star(painter, spot, unit * (1.1 - behind * 0.17), is_won=True)


def _paint_sparks(painter: QPainter, middle: QPointF, unit: float, age: float) -> None:
    reach = unit * (0.8 + 2 * math.sqrt(age))
    for ray in range(_SPARKS):
        turn = math.tau * ray / _SPARKS
        spot = middle + QPointF(math.cos(turn), math.sin(turn)) * reach * (1 - ray % 2 / 4)
        if ray % 2:
            painter.fillPath(oval(spot.x(), spot.y(), unit * 0.1), veiled(GOLD, 1 - age))
        else:
            paint_star(painter, spot, unit * 0.7 * (1 - age), is_won=True)
