"""The players' tokens: six little characters that differ in shape as well as in colour."""

import cmath
import math
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QIcon,
    QIconEngine,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QWidget

from qtgames.rules.players import Player
from qtgames.views.vector import (
    NIGHT,
    WHITE,
    mix,
    outline,
    oval,
    paint_edged,
    placed,
    round_pen,
    veiled,
)

# Each colour and its shaded side: a yellow that is merely darkened turns to mud.
_COLOURS = {
    "red": ("#f5404f", "#cf2348"),
    "blue": ("#2f8cff", "#2563dd"),
    "green": ("#2fbf5f", "#13965a"),
    "yellow": ("#ffe135", "#fbb917"),
    "purple": ("#ad5cf5", "#8540dc"),
    "orange": ("#ff8a1f", "#ee6412"),
}


@dataclass(frozen=True)
class _Figure:
    """Drawn in a square of 100, with room at its edges for the outline."""

    body: str
    face: tuple[float, float, float]  # x, y and scale
    behind: str = ""  # darker parts, under the body
    trim: str = ""  # paler parts, over it


def _around(radius: float, turns: float, centre: complex = 50 + 50j) -> str:
    point = centre + cmath.rect(radius, (turns - 0.25) * math.tau)
    return f"{point.real} {point.imag}"


def _star() -> str:
    centre = 50 + 53j
    arms = (
        f"L{_around(41, arm / 5 - 0.02, centre)} Q{_around(50, arm / 5, centre)} "
        f"{_around(41, arm / 5 + 0.02, centre)} L{_around(27, arm / 5 + 0.1, centre)}"
        for arm in range(5)
    )
    return f"M{_around(27, -0.1, centre)} {' '.join(arms)} Z"


def _flower() -> str:
    petals = (
        f"C{_around(54, petal / 6 - 0.075)} {_around(54, petal / 6 + 0.075)} "
        f"{_around(27, (petal + 0.5) / 6)}"
        for petal in range(6)
    )
    return f"M{_around(27, -1 / 12)} {' '.join(petals)} Z"


def _disc(x: float, y: float, radius: float) -> str:
    reach = radius * 4 / 3
    return (
        f"M{x - radius} {y} C{x - radius} {y - reach} {x + radius} {y - reach} {x + radius} {y} "
        f"C{x + radius} {y + reach} {x - radius} {y + reach} {x - radius} {y} Z"
    )


@cache
def _figures() -> dict[str, _Figure]:
    return {
        "pawn": _Figure(
            "M50 8 C65 8 76 19 76 33 C76 43 71 51 63 55 C63 65 68 72 75 77 Q81 80 81 86 "
            "Q81 92 74 92 L26 92 Q19 92 19 86 Q19 80 25 77 C32 72 37 65 37 55 "
            "C29 51 24 43 24 33 C24 19 35 8 50 8 Z",
            (50, 32, 0.95),
            trim="M35 55 Q50 60 65 55 Q70 59 66 64 Q50 69 34 64 Q30 59 35 55 Z",
        ),
        "star": _Figure(_star(), (50, 51, 1)),
        "rocket": _Figure(
            "M50 7 C68 18 76 36 74 56 Q73 69 66 79 L34 79 Q27 69 26 56 C24 36 32 18 50 7 Z",
            (50, 49, 0.92),
            behind="M30 50 Q8 62 12 89 L36 76 Z M70 50 L64 76 L88 89 Q92 62 70 50 Z "
            "M39 76 L61 76 Q60 88 50 93 Q40 88 39 76 Z",
            trim="M50 7 Q63 15 69 28 Q50 34 31 28 Q37 15 50 7 Z",
        ),
        "heart": _Figure(
            "M50 26 C58 6 92 9 92 39 C92 61 68 79 54 89 Q50 92 46 89 C32 79 8 61 8 39 "
            "C8 9 42 6 50 26 Z",
            (50, 48, 1.12),
        ),
        "crown": _Figure(
            "M14 30 L33 45 L50 18 L67 45 L86 30 L81 84 Q80 90 74 90 L26 90 Q20 90 19 84 Z",
            (50, 57, 1),
            trim="M18.5 79 L81.5 79 L81 84 Q80 90 74 90 L26 90 Q20 90 19 84 Z"
            + "".join(_disc(x, y, 7.5) for x, y in ((15, 27), (50, 16), (85, 27))),
        ),
        "flower": _Figure(_flower(), (50, 48, 0.86), trim=_disc(50, 50, 23)),
    }


def token_colour(colour: str) -> QColor:
    return QColor(_COLOURS[colour][0])


def paint_token(painter: QPainter, rect: QRectF | QRect, token: str, colour: str) -> None:
    """Fits the token into `rect`. A dark line inside a white one shows it on any ground."""
    figure, paint, area = _figures()[token], token_colour(colour), QRectF(rect)
    side = min(area.width(), area.height())
    deep = QColor(_COLOURS[colour][1])
    edge = mix(deep, NIGHT, 0.78)
    shading = QLinearGradient(30, 10, 62, 95)
    shading.setColorAt(0, mix(paint, WHITE, 0.4))
    shading.setColorAt(0.45, paint)
    shading.setColorAt(1, deep)
    with placed(painter, area.center().x() - side / 2, area.center().y() - side / 2, side / 100):
        painter.strokePath(
            outline(figure.body + figure.behind + figure.trim), round_pen(WHITE, 12.5)
        )
        paint_edged(painter, outline(figure.behind), deep, edge, 3)
        paint_edged(painter, outline(figure.body), shading, edge, 3)
        paint_edged(painter, outline(figure.trim), mix(paint, WHITE, 0.72), edge, 2.2)
        with placed(painter, *figure.face):
            _paint_face(painter)


def _paint_face(painter: QPainter) -> None:
    for side in (-1, 1):
        painter.fillPath(oval(side * 17, 9, 4.5, 3), veiled(WHITE, 0.35))
        painter.fillPath(oval(side * 9.5, -2, 7.6, 8.8), WHITE)
        painter.fillPath(oval(side * 8.7, -1, 4.7, 5.7), NIGHT)
        painter.fillPath(oval(side * 8.7 - 1.4, -3.2, 1.8), WHITE)
    painter.strokePath(outline("M-6.5 10.5 Q0 17 6.5 10.5"), round_pen(NIGHT, 3.2))


class _TokenIconEngine(QIconEngine):
    # PySide does not hand a clone over to Qt, which crashes unless Python keeps it alive.
    _clones: ClassVar[list[QIconEngine]] = []

    def __init__(self, token: str, colour: str) -> None:
        super().__init__()
        self._look = token, colour

    def clone(self) -> QIconEngine:
        self._clones.append(_TokenIconEngine(*self._look))
        return self._clones[-1]

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        with placed(painter, 0, 0):
            if mode == QIcon.Mode.Disabled:
                painter.setOpacity(0.3)
            paint_token(painter, rect, *self._look)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        picture = QPixmap(size)
        picture.fill(Qt.GlobalColor.transparent)
        if not picture.isNull():
            with QPainter(picture) as painter:
                self.paint(painter, picture.rect(), mode, state)
        return picture


def token_icon(token: str, colour: str) -> QIcon:
    """An icon that is drawn afresh at whatever size is asked of it."""
    return QIcon(_TokenIconEngine(token, colour))


class TokenBadge(QWidget):
    """One player's token, as large as fits."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._player = Player()

    def set_player(self, player: Player) -> None:
        self._player = player
        self.setAccessibleName(player.name)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(48, 48)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_token(painter, self.rect(), self._player.token, self._player.colour)
