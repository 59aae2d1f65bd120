"""Round, bold numerals drawn as strokes, so that a board looks the same with any fonts."""

from functools import cache

from PySide6.QtGui import QColor, QPainter, QPainterPath

from qtgames.views.kit.vector import outline, placed, round_pen

_STROKE = 3.7
_HEIGHT = 16 + _STROKE
_GAP = 5.2
_STROKES = {
    "0": "M5 0 C1.5 0 0 3.5 0 8 C0 12.5 1.5 16 5 16 C8.5 16 10 12.5 10 8 C10 3.5 8.5 0 5 0 Z",
    "1": "M0 2.8 L4.2 0 L4.2 16",
    "2": "M0.3 2.8 C1.5 -1 9 -1.3 9 4.3 C9 8 4 11.5 0.3 16 L9.4 16",
    "3": "M0.5 1.6 C3 -1.1 8.8 -0.4 8.8 3.8 C8.8 6.3 6.8 7.6 4.2 7.6 C7.3 7.6 9.4 9 9.4 11.7 "
    "C9.4 16.6 2.6 17.2 0 14.1",
    "4": "M3.6 0 L0 11.6 L10.4 11.6 M7.9 6 L7.9 16",
    "5": "M8.6 0 L1.6 0 L0.9 7.1 C4 5.2 9.4 6 9.4 11 C9.4 16.6 2.8 17.2 0 14.2",
    "6": "M8.2 0.6 C3 -1.5 0 3 0 9.5 C0 14 2 16 5 16 C8 16 9.8 14 9.8 11.2 C9.8 5.3 1 5 0.1 10.5",
    "7": "M0 0 L9.4 0 L3.4 16",
    "8": "M4.9 7.5 C-0.9 7.5 -0.9 0 4.9 0 C10.7 0 10.7 7.5 4.9 7.5 C-1.6 7.5 -1.6 16 4.9 16 "
    "C11.4 16 11.4 7.5 4.9 7.5 Z",
    "9": "M1.6 15.4 C6.8 17.5 9.8 13 9.8 6.5 C9.8 2 7.8 0 4.8 0 C1.8 0 0 2 0 4.8 "
    "C0 10.7 8.8 11 9.7 5.5",
    "?": "M0 3.4 C0.6 -1.2 9.6 -1.2 9.6 3.8 C9.6 7.4 4.8 7 4.8 10.4 M4.8 15.8 L4.8 16",
    "↑": "M5 16 L5 0.5 M0 5.6 L5 0 L10 5.6",
    "↓": "M5 0 L5 15.5 M0 10.4 L5 16 L10 10.4",
}


@cache
def _strokes(text: str) -> QPainterPath:
    path, x = QPainterPath(), _STROKE / 2
    for figure in text:
        path.addPath(outline(_STROKES[figure]).translated(x, -8))
        x = path.boundingRect().right() + _GAP
    return path


def figures_width(text: str, height: float) -> float:
    return (_strokes(text).boundingRect().right() + _STROKE / 2) * height / _HEIGHT


def paint_figures(
    painter: QPainter,
    text: str,
    centre: complex,
    height: float,
    ink: QColor,
    bolder: float = 0,
) -> None:
    """Paints digits, arrows and question marks."""
    with placed(
        painter, centre.real - figures_width(text, height) / 2, centre.imag, height / _HEIGHT
    ):
        painter.strokePath(_strokes(text), round_pen(ink, _STROKE + bolder))
