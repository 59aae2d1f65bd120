"""The picture of a finale: a finished place to play with, its dancers, and who needs help next."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from qtgames.rules.journey.stops import PLACES, STOPS_IN_A_PLACE
from qtgames.rules.modes.places import Place
from qtgames.rules.players.profile import Profile
from qtgames.views.journey.marks import paint_art
from qtgames.views.journey.plea import plea_card
from qtgames.views.journey.scene import Scene, Thing
from qtgames.views.journey.toys import Toys
from qtgames.views.kit.direction import as_read, mirrored, place_in
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.vector import SHADOW, oval, placed, round_pen, veiled
from qtgames.views.players.tokens import stamp_token
from qtgames.views.scenery import SceneryThemed, art_name

_PARTY_MS, _JUMPS = 6_000, 8
_SPARKS = ("#ffd23f", "#ff6fa5", "#5fdcff", "#7dffa8", "#c9a3ff")
_FIREWORKS = ((0.1, 0.24), (0.88, 0.2), (0.27, 0.38), (0.73, 0.36), (0.94, 0.46), (0.05, 0.5))
_LAST_BURST = 0.7  # how far the fireworks have opened when all comes to rest
_PLEA_FROM, _PLEA_TAKES = 0.3, 0.12  # shares of the party's time
_SLIDE = QEasingCurve(QEasingCurve.Type.OutBack)


class Party(QWidget, SceneryThemed):
    """The finished place, with its friend and the token. With no place, all of them by night."""

    touched = Signal(int)  # which of its things

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.place: Place | None = None
        self.in_need: Place | None = None
        self.scene: Scene | None = None
        self.toys = Toys(self)
        self._profile = Profile()
        self._backdrop: QPixmap | None = None
        self._plea: QPixmap | None = None
        self._dance = Motion(self, self.update)
        self.setMouseTracking(True)

    def begin(self, place: Place | None, in_need: Place | None, profile: Profile) -> None:
        self.end()
        self.place, self.in_need, self._profile = place, in_need, profile
        self._dance.play(_PARTY_MS)

    def end(self) -> None:
        self._dance.stop()
        self.toys.rest()
        self._backdrop = self._plea = self.scene = None

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._backdrop = self._plea = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        is_on_thing = self._thing_at(event.position())
        self.setCursor(shapes.PointingHandCursor if is_on_thing else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.scene and (thing := self._thing_at(event.position())):
            self.toys.play(self.scene, thing, is_finished=True)
            self.touched.emit(self.scene.left_behind().index(thing))

    def paintEvent(self, _: QPaintEvent) -> None:
        self._backdrop = self._backdrop or self._picture()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            with mirrored(painter, self.rect()):  # as on the map
                painter.drawPixmap(0, 0, self._backdrop)
                if self.scene:
                    for thing in self.scene.left_behind():
                        self.toys.paint(painter, thing)
                    self.toys.paint_ride(painter, self.scene, self._profile)
            self._paint_fireworks(painter)
            self._paint_dancers(painter)
            self._paint_plea(painter)

    @property
    def _plea_share(self) -> float:
        """How far the next place's card has come in."""
        time = (self._dance.progress - _PLEA_FROM) / _PLEA_TAKES
        return _SLIDE.valueForProgress(time) if self.in_need else 0

    def _thing_at(self, point: QPointF) -> Thing | None:
        point = place_in(self.rect(), QRectF(point, point)).topLeft()
        things = self.scene.left_behind() if self.scene else []
        return next((thing for thing in reversed(things) if thing.is_at(point)), None)

    def _picture(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        picture = QPixmap(self.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.place:
                self.scene = Scene(self.place, QSizeF(self.size()), ratio, self.veil)
                self.scene.paint_ground(painter, STOPS_IN_A_PLACE)
            else:
                self._paint_night(painter)
        return picture

    def _paint_plea(self, painter: QPainter) -> None:
        if self.in_need and (share := self._plea_share):
            width, height = self.width(), self.height()
            card = QRectF(width * (1 - 0.47 * share), height * 0.55, width * 0.45, height * 0.275)
            self._plea = self._plea or plea_card(
                self.in_need, card.size(), self.devicePixelRatioF(), self.veil, self.font()
            )
            painter.drawPixmap(place_in(self.rect(), card).topLeft(), self._plea)

    def _paint_night(self, painter: QPainter) -> None:
        width, height = self.width(), self.height()
        sky = QLinearGradient(0, 0, 0, height * 0.75)
        for share, colour in ((0, "#191450"), (0.6, "#6a3cb5"), (1, "#ff9a8a")):
            sky.setColorAt(share, QColor(colour))
        painter.fillRect(self.rect(), sky)
        for across, down, colour in ((0.12, 0.95, "#2f7d62"), (0.9, 0.94, "#2f7d62")):
            hill = oval(width * across, height * down, width * 0.4, height * 0.3)
            painter.fillPath(hill, QColor(colour))
        painter.fillPath(oval(width / 2, height, width * 0.8, height * 0.31), QColor("#4fb56e"))
        paint_art(painter, QPointF(width / 2, height * 0.31), height * 0.46, "trophy")

    def _paint_fireworks(self, painter: QPainter) -> None:
        for index, (across, down) in enumerate(_FIREWORKS[: 2 if self.place else None]):
            age = (_LAST_BURST - (1 - self._dance.progress) * (3 + index / 3)) % 1
            colour = veiled(QColor(_SPARKS[index % len(_SPARKS)]), 1 - age**6)
            middle = self.width() * across, self.height() * down
            with placed(painter, *middle, self.height() * 0.0013 * math.sqrt(age)):
                painter.setPen(round_pen(colour, 5))
                for ray in range(16):
                    painter.rotate(360 / 16)
                    reach = 100 - 26 * (ray % 2)
                    painter.drawLine(0, reach - 44, 0, reach - 14)
                    painter.fillPath(oval(0, reach, 4.5), colour)

    def _paint_dancers(self, painter: QPainter) -> None:
        dancers: list[Place | None] = [None, self.place]
        if not self.place:
            dancers = [*PLACES[:3], None, *PLACES[3:]]
        side = min(self.height() * 0.33, self.width() / (len(dancers) + 0.4))
        floor = self.height() * 0.8
        onward = as_read(-1, 1)[1]
        middle = self.width() * (0.5 - 0.21 * onward * self._plea_share)
        for index, friend in enumerate(dancers):
            if friend in (None, Place.CAVE) and self.toys.is_riding(self.scene):
                continue  # the token is on the ride, and the baby dragon is the ride
            x = middle + onward * side * (index - (len(dancers) - 1) / 2)
            turn = math.pi * self._dance.progress * _JUMPS
            lift = side * 0.2 * max(0, math.sin(turn) * (-1) ** index)
            painter.fillPath(oval(x, floor - side * 0.04, side * 0.34, side * 0.06), SHADOW)
            rect = QRectF(x - side / 2, floor - side - lift, side, side)
            if friend:
                paint_art(painter, rect.center(), side, art_name(friend, "friend"))
            else:
                rect.adjust(side * 0.08, side * 0.16, -side * 0.08, 0)
                stamp_token(painter, rect, self._profile.token, self._profile.colour)
