"""The rivals. Each body is a picture in resources/art/rivals, and its face is drawn on by mood."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from qtgames import assets
from qtgames.views.kit.vector import NIGHT, WHITE, outline, oval, paint_edged, placed, round_pen


class Mood(Enum):
    NEUTRAL = auto()
    HAPPY = auto()
    SAD = auto()


class Face(NamedTuple):
    """In the picture's square of 100."""

    eye_level: float
    eye_gap: float  # from the middle
    eye_size: float
    mouth_level: float
    has_beak: bool = False


_FACES = {
    "chick": Face(45, 15, 0.95, 55, has_beak=True),
    "frog": Face(29, 19, 1.15, 53),
    "fox": Face(44, 16, 0.95, 65),
    "penguin": Face(46, 13, 0.9, 55, has_beak=True),
    "monkey": Face(43, 12, 0.9, 63),
    "owl": Face(44, 15.5, 1.3, 55, has_beak=True),
}
_BLUSH, _TONGUE, _THROAT = QColor(255, 150, 175, 200), QColor("#ff7d96"), QColor("#7a1636")
_BEAK, _BEAK_EDGE = QColor("#ff9d24"), QColor("#7a3408")


@cache
def _body(key: str) -> QSvgRenderer:
    return QSvgRenderer(str(assets.ART / "rivals" / f"{key}.svg"))


def paint_rival(painter: QPainter, rect: QRectF, key: str, mood: Mood = Mood.NEUTRAL) -> None:
    side, face = min(rect.width(), rect.height()), _FACES[key]
    with placed(
        painter, rect.center().x(), rect.center().y(), side / _body(key).viewBoxF().width()
    ):
        painter.translate(-50, -50)
        _body(key).render(painter, _body(key).viewBoxF())
        paint_face(painter, face, mood)


def paint_face(painter: QPainter, face: Face, mood: Mood) -> None:
    for way in (-1, 1):
        painter.fillPath(oval(50 + way * (face.eye_gap + 8), face.mouth_level, 5, 3.2), _BLUSH)
        with placed(painter, 50 + way * face.eye_gap, face.eye_level, face.eye_size):
            _paint_eye(painter, mood, way)
    with placed(painter, 50, face.mouth_level):
        (_paint_beak if face.has_beak else _paint_mouth)(painter, mood)


def _paint_eye(painter: QPainter, mood: Mood, way: int) -> None:
    if mood is Mood.HAPPY:
        painter.strokePath(outline("M-6 2.5 Q0 -8 6 2.5"), round_pen(NIGHT, 3.4))
        return
    down = 1.6 if mood is Mood.SAD else 0
    painter.fillPath(oval(0, 0, 7.8, 8.6), WHITE)
    painter.fillPath(oval(-0.6 * way, 0.4 + down, 5.6, 6.4), NIGHT)
    painter.fillPath(oval(-0.6 * way - 1.8, down - 2.2, 2.2), WHITE)
    painter.fillPath(oval(-0.6 * way + 2, down + 3, 1), WHITE)
    if mood is Mood.SAD:
        brow = f"M{-5 * way} -11.5 Q{way} -8 {8 * way} -7"
        painter.strokePath(outline(brow), round_pen(NIGHT, 2.4))


def _paint_mouth(painter: QPainter, mood: Mood) -> None:
    if mood is Mood.HAPPY:
        paint_edged(painter, outline("M-8 0 Q0 2 8 0 C7 11 -7 11 -8 0 Z"), _THROAT, NIGHT, 1.2)
        painter.fillPath(oval(0, 6, 4, 2.2), _TONGUE)
    else:
        curve = "M-5 5.5 Q0 0 5 5.5" if mood is Mood.SAD else "M-7 1 Q0 8 7 1"
        painter.strokePath(outline(curve), round_pen(NIGHT, 2.5))


def _paint_beak(painter: QPainter, mood: Mood) -> None:
    if mood is Mood.HAPPY:
        paint_edged(painter, outline("M-6 -1 L6 -1 C5 13 -5 13 -6 -1 Z"), _BEAK, _BEAK_EDGE, 1.4)
        painter.fillPath(outline("M-4.2 0 L4.2 0 C3 9.5 -3 9.5 -4.2 0 Z"), _THROAT)
    tip = {Mood.HAPPY: 2, Mood.NEUTRAL: 6, Mood.SAD: 7}[mood]
    beak = outline(f"M-7 -2 Q0 -7.5 7 -2 Q3 {tip - 2} 0 {tip} Q-3 {tip - 2} -7 -2 Z")
    paint_edged(painter, beak, _BEAK, _BEAK_EDGE, 1.4)
