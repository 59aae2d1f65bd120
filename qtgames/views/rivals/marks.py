"""The small pictures of a race: a shield, a diamond, a die's face, the tailwind and more."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtSvg import QSvgRenderer

from qtgames import assets
from qtgames.views.kit.vector import NIGHT, WHITE, outline, oval, paint_edged, placed, round_pen
from qtgames.views.snakes.board.figures import paint_figures
from qtgames.views.snakes.board.layout import square
from qtgames.views.snakes.board.marks import rounded

GOLD = QColor("#ffc53d")

_SHIELD = "M0 -46 Q18 -34 39 -33 C39 8 30 33 0 48 C-30 33 -39 8 -39 -33 Q-18 -34 0 -46 Z"
_SHIELD_TOP, _SHIELD_HEIGHT = -46, 94
_STAR = "M0 -22 L6.5 -8 L21 -6 L10.5 4 L13 19 L0 12 L-13 19 L-10.5 4 L-21 -6 L-6.5 -8 Z"
_WIND = "M-22 -16 L4 -16 C16 -16 14 -30 5 -27 M-30 0 L14 0 M-20 16 L0 16 C12 16 10 30 1 27"
_CORNERS = (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j, -1, 1)  # where pips go, two by two


@cache
def _art(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(assets.ART / f"{name}.svg"))


def paint_gem(painter: QPainter, centre: complex, side: float) -> None:
    _art("field/ice").render(painter, square(centre, side))


def paint_piece(painter: QPainter, name: str, centre: complex, side: float, way: int = 1) -> None:
    """From resources/art/race. It faces left if `way` is -1."""
    with placed(painter, centre.real, centre.imag):
        painter.scale(way, 1)
        _art(f"race/{name}").render(painter, square(0, side))


def paint_load(painter: QPainter, centre: complex, diamonds: int) -> None:
    """A diamond and a number on a plate."""
    with placed(painter, centre.real, centre.imag):
        half = 24 + 7 * len(str(diamonds))
        paint_edged(painter, rounded(QRectF(-half, -14, 2 * half, 28), 14), WHITE, NIGHT, 2.4)
        paint_gem(painter, 18 - half, 34)
        paint_figures(painter, str(diamonds), 15 + 0j, 25, NIGHT)


def paint_bounce(painter: QPainter, start: complex, end: complex) -> None:
    """A dotted arc."""
    dots = max(4, round(abs(end - start) / 24))
    for share in (dot / dots for dot in range(1, dots)):
        at = start + (end - start) * share - 170j * share * (1 - share)
        paint_edged(painter, oval(at.real, at.imag, 5.5), GOLD, NIGHT, 2.2)


def paint_shield(
    painter: QPainter, centre: complex, side: float, share: float = 1, empty: QColor = WHITE
) -> None:
    """It fills from its point upwards, and has its star only when it is whole."""
    steel = QLinearGradient(-30, -40, 20, 48)
    steel.setColorAt(0, QColor("#6fd3ff"))
    steel.setColorAt(1, QColor("#2563dd"))
    with placed(painter, centre.real, centre.imag, side / 110):
        painter.strokePath(outline(_SHIELD), round_pen(WHITE, 16))
        paint_edged(painter, outline(_SHIELD), empty, NIGHT, 4)
        level = _SHIELD_TOP + _SHIELD_HEIGHT * (1 - share)
        painter.setClipRect(QRectF(-50, level, 100, 100))
        painter.fillPath(outline(_SHIELD), steel)
        if share == 1:
            paint_edged(painter, outline(_STAR), GOLD, NIGHT, 2)


def paint_die(painter: QPainter, centre: complex, value: int, face: QColor, pips: QColor) -> None:
    """Flat, and 38 wide."""
    with placed(painter, centre.real, centre.imag):
        paint_edged(painter, rounded(square(0, 38), 9), face, NIGHT, 2.6)
        for pip in (*_CORNERS[: value - value % 2], *[0j][: value % 2]):
            painter.fillPath(oval(10 * pip.real, 10 * pip.imag, 4.2), pips)


def paint_wind(painter: QPainter, centre: complex, side: float, way: int) -> None:
    with placed(painter, centre.real, centre.imag, side / 100):
        painter.scale(way, 1)
        painter.strokePath(outline(_WIND), round_pen(WHITE, 11))
        painter.strokePath(outline(_WIND), round_pen(QColor("#2f8cff"), 5.5))
