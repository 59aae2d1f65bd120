"""The stars, and the stops that stand on the road. Like the tokens, they suit any ground."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QRadialGradient

from qtgames.games.journey import course_at, twists_at
from qtgames.rules.journey.stars import Stars
from qtgames.rules.journey.stops import Stop
from qtgames.rules.journey.travels import Travels
from qtgames.rules.treasure.house_rules import Twist
from qtgames.views.kit.art import render_art
from qtgames.views.kit.icons import draw_icon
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
from qtgames.views.players.tokens import paint_token
from qtgames.views.scenery import art_name

GOLD, GOLD_EDGE = QColor("#ffc53d"), QColor("#8a5200")
_STONE = QColor("#ded9ee")
_HUNT, _RACE = QColor("#7a5cf0"), QColor("#1fae6a")
_STAR = "M0 -44 L14 -17 L44 -12 L22 10 L27 40 L0 26 L-27 40 L-22 10 L-44 -12 L-14 -17 Z"
_TWIST_ART = {
    Twist.CHAINS: "field/heart",
    Twist.GOLDEN_GEM: "field/golden",
    Twist.BAT: "field/bat-up",
    Twist.CHEST: "field/chest",
    Twist.TUNNEL: "field/tunnel",
    Twist.RAINBOW_GEM: "field/rainbow",
    Twist.LEAP: "field/leap",
}
_CHAIN = ((42, -44, 26), (66, -44, 26), (54, -26, 26))  # each gem's middle and size
_STAR_SPOTS = ((-39, 50, 20), (0, 62, 0), (39, 50, -20))  # under a stop of radius 50, and the tilt


def paint_star(painter: QPainter, middle: QPointF, side: float, *, is_won: bool) -> None:
    shading = QLinearGradient(0, -44, 0, 40)
    shading.setColorAt(0, QColor("#fff08a") if is_won else WHITE)
    shading.setColorAt(1, QColor("#ffab14") if is_won else _STONE)
    edge = GOLD_EDGE if is_won else mix(_STONE, NIGHT, 0.42)
    with placed(painter, middle.x(), middle.y(), side / 104):
        paint_edged(painter, outline(_STAR), shading, edge, 7)


def paint_art(painter: QPainter, middle: QPointF, side: float, name: str) -> None:
    rect = QRectF(middle.x() - side / 2, middle.y() - side / 2, side, side)
    picture = render_art(name, painter.deviceTransform().mapRect(rect).size().toSize(), 1)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(rect, picture, QRectF(picture.rect()))


def paint_lock(painter: QPainter, middle: QPointF, radius: float) -> None:
    paint_edged(painter, oval(middle.x(), middle.y(), radius), NIGHT, WHITE, radius * 0.14)
    corner = QPointF(radius, radius) * 0.64
    draw_icon(painter, QRectF(middle - corner, middle + corner), "lock", WHITE)


def paint_stop(
    painter: QPainter,
    middle: QPointF,
    radius: float,
    stop: Stop,
    travels: Travels,
    font: QFont,
    face: Callable[[QPainter], None] | None = None,
) -> None:
    """`face` paints what takes the place of its game's picture."""
    is_reached, is_next = travels.has_reached(stop), stop == travels.next_stop
    colour = _RACE if stop.is_race else _HUNT
    with placed(painter, middle.x(), middle.y(), radius / 50):
        if is_next:
            _paint_glow(painter)
        _paint_disc(painter, colour if is_reached else mix(colour, WHITE, 0.62), is_next)
        painter.setOpacity(1 if is_reached else 0.7)
        if face:
            face(painter)
        else:
            paint_art(painter, QPointF(0, -1), 70, "journey/race" if stop.is_race else "field/ice")
        painter.setOpacity(1)
        _paint_companion(painter, stop)
        _paint_number(painter, stop.number, font)
        if is_reached:
            _paint_stars(painter, travels.stars_at(stop))
    if not is_reached:
        paint_lock(painter, middle + QPointF(0.72, 0.68) * radius, radius * 0.3)


def _paint_glow(painter: QPainter) -> None:
    glow = QRadialGradient(0, 2, 92)
    glow.setColorAt(0.55, veiled(QColor("#fff6b0"), 1))
    glow.setColorAt(1, veiled(QColor("#fff6b0"), 0))
    painter.fillPath(oval(0, 2, 92), glow)


def _paint_disc(painter: QPainter, colour: QColor, is_next: bool) -> None:
    rim = GOLD if is_next else WHITE
    edge = GOLD_EDGE if is_next else mix(colour, NIGHT, 0.6)
    shading = QLinearGradient(0, -42, 0, 42)
    shading.setColorAt(0, mix(colour, WHITE, 0.35))
    shading.setColorAt(1, colour)
    painter.fillPath(oval(0, 13, 54, 51), SHADOW)
    paint_edged(painter, oval(0, 7, 50), mix(rim, edge, 0.35), edge, 2.5)
    paint_edged(painter, oval(0, 0, 50), rim, edge, 2.5)
    painter.fillPath(oval(0, 0, 42), shading)


def _paint_companion(painter: QPainter, stop: Stop) -> None:
    """The rival who waits there, or the newest thing in its caves."""
    if stop.is_race:
        rival = course_at(stop).rival
        paint_token(painter, QRectF(24, -70, 62, 62), rival.key, rival.colour)
    elif twists := twists_at(stop):
        art = {Twist.ROCKS: art_name(stop.place, "obstacle"), **_TWIST_ART}[twists[-1]]
        paint_edged(painter, oval(54, -38, 27), WHITE, NIGHT, 2.5)
        for x, y, side in _CHAIN if twists[-1] is Twist.CHAINS else [(54, -38, 50)]:
            paint_art(painter, QPointF(x, y), side, art)


def _paint_number(painter: QPainter, number: int, font: QFont) -> None:
    font = QFont(font)
    font.setPixelSize(22)
    font.setBold(True)
    paint_edged(painter, oval(-47, -27, 19), WHITE, NIGHT, 2.5)
    painter.setFont(font)
    painter.setPen(round_pen(NIGHT, 1))
    painter.drawText(QRectF(-72, -52, 50, 50), Qt.AlignmentFlag.AlignCenter, str(number))


def _paint_stars(painter: QPainter, won: Stars) -> None:
    for star, (x, y, tilt) in zip(Stars, _STAR_SPOTS, strict=True):
        with placed(painter, x, y):
            painter.rotate(tilt)
            paint_star(painter, QPointF(), 40, is_won=star in won)
