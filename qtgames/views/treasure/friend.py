"""The friend who has come along: it cheers from beside the board, and carries the player's leap."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from qtgames.messages import translate
from qtgames.rules.modes.places import Place
from qtgames.views.diamond.field.lettering import lettering
from qtgames.views.diamond.field.scene import around
from qtgames.views.diamond.field.stage import Actor, Sprite, Stage, art
from qtgames.views.kit.vector import NIGHT, WHITE, oval, paint_edged, round_pen, veiled
from qtgames.views.treasure.actors import LEAP_MS, TAKE_OFF, in_the_air
from qtgames.views.treasure.drawing import draw_friend

_HOME = QPointF(845, 116)
_BUTTON = QRectF(735, 196, 220, 58)
STAND = around(_HOME, 110).united(_BUTTON)  # where a click reaches it
_GOLD, _GREEN = QColor("#ffc53d"), QColor("#5fe08d")
_HOP_MS, _RETURN_MS = 380, 450
_UNDER_RIDER = QPointF(0, 22)


class Stand(Actor):
    """The friend's own place, with a button while the leap is unspent."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.is_here = self.can_leap = self.is_ready = False

    def bounds(self) -> QRectF:
        return STAND.adjusted(-6, -6, 6, 6)

    def paint(self, painter: QPainter) -> None:
        if not self.is_here:
            return
        colour = _GREEN if self.is_ready else _GOLD if self.can_leap else WHITE
        paint_edged(painter, oval(_HOME.x(), _HOME.y(), 100), colour, NIGHT, 3.5)
        painter.fillPath(oval(_HOME.x(), _HOME.y(), 90), veiled(WHITE, 0.75))
        if self.can_leap:
            painter.setPen(round_pen(NIGHT, 4))
            painter.setBrush(colour)
            painter.drawRoundedRect(_BUTTON, 29, 29)
            art("leap").draw_at(painter, QPointF(_BUTTON.left() + 38, _BUTTON.center().y()), 0.55)
            words = translate("treasure", "Where to?")
            words = words if self.is_ready else translate("treasure", "Leap!")
            painter.fillPath(lettering(words, _BUTTON.adjusted(70, 13, -18, -13)), NIGHT)


class Friend(Actor):
    layer = 1

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.home: Place | None = None  # the place that it comes from
        self._sprite = Sprite(around(QPointF(), 85), self._draw)
        self._hops = 0
        self._ride: tuple[QPointF, QPointF] | None = None

    def come_from(self, home: Place | None) -> None:
        if home is not self.home:
            self.home = home
            self.stage.forget(self._sprite)

    def cheer(self, hops: int) -> None:
        if self.home and not (self._ride and self.is_running):
            self._ride, self._hops = None, hops
            self.act(_HOP_MS * hops)

    def carry(self, start: QPointF, end: QPointF) -> None:
        self._ride, self._hops = (start + _UNDER_RIDER, end + _UNDER_RIDER), 0
        self.act(LEAP_MS + _RETURN_MS)

    def bounds(self) -> QRectF:
        return around(self._position, 125)

    def paint(self, painter: QPainter) -> None:
        if not self.home:
            return
        swing, at = math.sin(math.pi * self._hops * self.progress), self._position
        self.stage.stamp(painter, self._sprite, at - QPointF(0, 26 * abs(swing)), 1, 10 * swing)
        for side in (-1, 1) if self._hops and self.progress < 1 else ():
            spark = at + QPointF(side * 78, -40 - 30 * self.progress)
            self.stage.stamp(painter, art("sparkle"), spark, 1.2 * abs(swing), 90 * self.progress)

    @property
    def _position(self) -> QPointF:
        if not self._ride:
            return _HOME
        (start, end), landing = self._ride, LEAP_MS / (LEAP_MS + _RETURN_MS)
        if self.progress < landing * TAKE_OFF:
            return in_the_air(_HOME, start, self.phase(0, landing * TAKE_OFF))
        if self.progress < landing:
            return in_the_air(start, end, self.phase(landing * TAKE_OFF, landing))
        return in_the_air(end, _HOME, self.phase(landing))

    def _draw(self, painter: QPainter) -> None:
        if self.home:
            draw_friend(painter, self._sprite.box, self.home)
