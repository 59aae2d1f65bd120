"""The celebration that fills the window when a place is finished, or the whole Journey."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from qtgames.rules.journey.stops import PLACES, STOPS_IN_A_PLACE
from qtgames.rules.modes.places import Place
from qtgames.rules.players.profile import Profile
from qtgames.views.game.confetti import Confetti
from qtgames.views.journey.marks import paint_art
from qtgames.views.journey.scene import Scene
from qtgames.views.journey.tales import tale_of
from qtgames.views.kit.announce import announce
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel
from qtgames.views.kit.vector import SHADOW, oval, placed, round_pen, veiled
from qtgames.views.players.tokens import stamp_token
from qtgames.views.scenery import SceneryThemed, art_name

_PARTY_MS, _JUMPS = 6_000, 8
_SPARKS = ("#ffd23f", "#ff6fa5", "#5fdcff", "#7dffa8", "#c9a3ff")
_FIREWORKS = ((0.1, 0.24), (0.88, 0.2), (0.27, 0.38), (0.73, 0.36), (0.94, 0.46), (0.05, 0.5))
_LAST_BURST = 0.7  # how far the fireworks have opened when all comes to rest


class Party(QWidget, SceneryThemed):
    """The finished place, with its friend and the token. With no place, all of them by night."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.place: Place | None = None
        self._profile = Profile()
        self._backdrop: QPixmap | None = None
        self._dance = Motion(self, self.update)

    def begin(self, place: Place | None, profile: Profile) -> None:
        self.place, self._profile, self._backdrop = place, profile, None
        self._dance.play(_PARTY_MS)

    def end(self) -> None:
        self._dance.stop()
        self._backdrop = None

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._backdrop = None

    def paintEvent(self, _: QPaintEvent) -> None:
        self._backdrop = self._backdrop or self._picture()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_fireworks(painter)
            self._paint_dancers(painter)

    def _picture(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        picture = QPixmap(self.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.place:
                scene = Scene(self.place, QSizeF(self.size()), ratio, self.veil)
                scene.paint_ground(painter, STOPS_IN_A_PLACE)
                for thing in scene.left_behind():
                    painter.drawImage(thing.rect.topLeft(), thing.picture)
            else:
                self._paint_night(painter)
        return picture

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
        for index, friend in enumerate(dancers):
            x = self.width() / 2 + side * (index - (len(dancers) - 1) / 2)
            turn = math.pi * self._dance.progress * _JUMPS
            lift = side * 0.2 * max(0, math.sin(turn) * (-1) ** index)
            painter.fillPath(oval(x, floor - side * 0.04, side * 0.34, side * 0.06), SHADOW)
            rect = QRectF(x - side / 2, floor - side - lift, side, side)
            if friend:
                paint_art(painter, rect.center(), side, art_name(friend, "friend"))
            else:
                rect.adjust(side * 0.08, side * 0.16, -side * 0.08, 0)
                stamp_token(painter, rect, self._profile.token, self._profile.colour)


class Finale(Overlay):
    form_name = "finale"

    party: Party
    title: FitLabel
    detail: FitLabel
    go_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._confetti = Confetti(self)

    def celebrate(self, place: Place | None, profile: Profile) -> None:
        """With no place, the end of the Journey."""
        if place:
            _, title, detail = tale_of(place)
        else:
            title = self.tr("You have finished the Journey!")
            detail = self.tr("All your friends say thank you, {name}!").format(name=profile.label)
        self.title.setText(title)
        self.detail.setText(detail)
        self.party.begin(place, profile)
        self.cover(self.go_button)
        self._confetti.burst()
        announce(self, title, detail)

    def uncover(self) -> None:
        self.party.end()
        super().uncover()
