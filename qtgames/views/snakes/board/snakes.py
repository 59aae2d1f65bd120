"""Paints a snake: a patterned, tapering body along its route, and a friendly head."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from qtgames.views.kit.vector import (
    NIGHT,
    SHADOW,
    WHITE,
    mix,
    outline,
    oval,
    paint_edged,
    placed,
    round_pen,
    veiled,
)
from qtgames.views.snakes.board.colours import Shade
from qtgames.views.snakes.board.layout import point
from qtgames.views.snakes.board.routes import Route

_SKINS = (
    ("#ff8a2b", "#fff0b8"),
    ("#19b9c9", "#d9fbff"),
    ("#47bd45", "#f1f77a"),
    ("#a763f0", "#ffd3f4"),
    ("#f2545b", "#ffe9c7"),
    ("#3f86f5", "#c4f1ff"),
    ("#ff78bb", "#fff1f8"),
    ("#a9cf1f", "#3d8a3a"),
)

# A mark is a polygon of (distance along the body, share of the way to its edge).
_Mark = list[tuple[float, float]]
_CIRCLE = [(math.cos(step * math.tau / 16), math.sin(step * math.tau / 16)) for step in range(16)]
_ACROSS = [step / 3 - 1 for step in range(7)]
_BAND: _Mark = [(-9 - 4 * y * y, y) for y in _ACROSS] + [(2 - 4 * y * y, -y) for y in _ACROSS]
_DIAMOND: _Mark = [(-11, 0), (0, 0.72), (11, 0), (0, -0.72)]
_CHEVRON: _Mark = [(-10, -1), (0, 0), (-10, 1), (-2, 1), (8, 0), (-2, -1)]
_SPOTS = [
    [(at + 6 * x, side + 0.43 * y) for x, y in _CIRCLE] for at, side in ((-7, 0.3), (7, -0.3))
]
_PATTERNS = ([_BAND], _SPOTS, [_DIAMOND], [_CHEVRON], _SPOTS)

_HEAD = (
    "M74 28 C88 28 96 38 96 49 C96 62 85 69 70 68 C58 68 48 66 40 63 C29 59 28 43 41 40 "
    "C52 38 58 28 74 28 Z"
)
_TONGUE = "M38 56 C31 60 27 50 19 53 M19 53 L12 47 M19 53 L12 58"


@dataclass(frozen=True)
class Skin:
    colour: QColor
    marking: QColor
    pattern: int

    @property
    def edge(self) -> QColor:
        return mix(self.colour, NIGHT, 0.58)


def skin(index: int) -> Skin:
    """Past the chosen skins, each round of them has its hues turned a little further."""
    laps, chosen = divmod(index, len(_SKINS))
    colour, marking = map(QColor, _SKINS[chosen])
    colour.setHsv((colour.hue() + 19 * laps) % 360, colour.saturation(), colour.value())
    return Skin(colour.darker(122 if laps % 2 else 100).toRgb(), marking, index % len(_PATTERNS))


def skin_numbers(heads: Iterable[int]) -> dict[int, int]:
    """All differ. Each follows from the head's cell, so that an edit recolours few others."""
    numbers: dict[int, int] = {}
    for index, head in enumerate(sorted(heads)):
        first = index - index % len(_SKINS)
        choices = (first + (head + step) % len(_SKINS) for step in range(len(_SKINS)))
        numbers[head] = next(each for each in choices if each not in numbers.values())
    return numbers


def _girth(route: Route, distance: float) -> float:
    """Half the body's width: a slim neck, a belly, and a long taper."""
    belly = min(15.5, 12.5 + route.length / 200)
    swell = min(1, max(0, distance) / 90)
    taper = min(1, max(0, route.length - distance) / min(230, 0.65 * route.length))
    return 1.5 + (11 + (belly - 12.5) * swell) * math.sin(taper * math.pi / 2)


def _on_body(route: Route, marks: Iterable[_Mark]) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for mark in marks:
        points = [point(route.beside(along, side * _girth(route, along))) for along, side in mark]
        path.addPolygon(QPolygonF(points))
        path.closeSubpath()
    return path


def _strip(route: Route, left: float, right: float) -> QPainterPath:
    stops = route.stops(5)
    return _on_body(route, [[(at, left) for at in stops] + [(at, right) for at in stops[::-1]]])


@lru_cache(maxsize=64)
def _body_shapes(route: Route, pattern: int) -> tuple[QPainterPath, ...]:
    """The whole body, its markings, its shaded side and its lit side."""
    marks = (
        [(at + along, side) for along, side in mark]
        for at in route.stops(28)[1:-1]
        for mark in _PATTERNS[pattern]
    )
    sides = _strip(route, -1, -0.5), _strip(route, 0.35, 0.7)
    return _strip(route, -1, 1), _on_body(route, marks), *sides


def paint_body(painter: QPainter, route: Route, look: Skin, shade: Shade) -> None:
    body, markings, shaded, lit = _body_shapes(route, look.pattern)
    painter.fillPath(body.translated(4, 7), SHADOW)
    paint_edged(painter, body, shade(look.colour), shade(look.edge), 2.6)
    painter.fillPath(markings, shade(look.marking))
    painter.fillPath(shaded, veiled(shade(look.edge), 0.2))
    painter.fillPath(lit, veiled(shade(WHITE), 0.3))


def paint_head(painter: QPainter, cell: complex, look: Skin, shade: Shade, awake: bool) -> None:
    """The head lies between the cell's number and its label, with the tongue in the gap."""
    edge, dark = shade(look.edge), shade(NIGHT)
    shading = QLinearGradient(0, 26, 0, 62)
    shading.setColorAt(0, shade(mix(look.colour, WHITE, 0.28)))
    shading.setColorAt(1, shade(look.colour))
    with placed(painter, cell.real, cell.imag - 2):
        painter.strokePath(outline(_TONGUE), round_pen(shade(QColor("#f0335a")), 3.8))
        paint_edged(painter, outline(_HEAD), shading, edge, 2.6)
        painter.fillPath(oval(83, 54, 6.5, 4.6), veiled(shade(QColor("#ffd0d6")), 0.75))
        painter.strokePath(outline("M35 55 C46 61 62 62 71 51"), round_pen(edge, 2.8))
        painter.fillPath(oval(41, 47, 1.9), edge)
        painter.fillPath(oval(48, 47.5, 1.9), edge)
        for x, y in ((66, 29), (84, 31)):
            paint_edged(painter, oval(x, y, 9.4, 11.4), shade(WHITE), edge, 2.2)
            if awake:
                painter.fillPath(oval(x - 2, y + 1.5, 5.2, 6.4), dark)
                painter.fillPath(oval(x - 3.6, y - 1, 2), WHITE)
            else:
                lid = outline("M-5.5 0 Q0 7 5.5 0").translated(x, y)
                painter.strokePath(lid, round_pen(dark, 2.8))
