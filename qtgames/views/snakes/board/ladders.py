"""Paints a wooden ladder: its shadow, its rungs, and two rails nailed over them."""

import cmath
import math

from PySide6.QtGui import QColor, QPainter, QPainterPath

from qtgames.views.kit.vector import SHADOW, oval, placed, round_pen
from qtgames.views.snakes.board.colours import Shade
from qtgames.views.snakes.board.routes import Route, rungs

_HALF_WIDTH = 17
_OVERHANG = 14


def paint_ladder(painter: QPainter, route: Route, shade: Shade) -> None:
    edge, wood, grain = (shade(QColor(name)) for name in ("#7a4520", "#dd9a4e", "#f7d199"))
    rails, steps, nails = QPainterPath(), QPainterPath(), QPainterPath()
    for side in (-_HALF_WIDTH, _HALF_WIDTH):
        rails.moveTo(-_OVERHANG, side)
        rails.lineTo(route.length + _OVERHANG, side)
    for distance in rungs(route):
        steps.moveTo(distance, -_HALF_WIDTH)
        steps.lineTo(distance, _HALF_WIDTH)
        for side in (-_HALF_WIDTH, _HALF_WIDTH):
            nails.addPath(oval(distance, side, 1.5))
    whole = QPainterPath(rails)
    whole.addPath(steps)

    foot, heading = route.at(0), route.heading(0)
    fall, gleam = (4 + 7j) / heading, (-0.9 - 1.1j) / heading
    with placed(painter, foot.real, foot.imag):
        painter.rotate(math.degrees(cmath.phase(heading)))
        painter.strokePath(whole.translated(fall.real, fall.imag), round_pen(SHADOW, 9))
        for part, width in ((steps, 5.6), (rails, 7)):
            painter.strokePath(part, round_pen(edge, width + 3.8))
            painter.strokePath(part, round_pen(wood, width))
            painter.strokePath(part.translated(gleam.real, gleam.imag), round_pen(grain, 2.4))
        painter.fillPath(nails, edge)
