"""The animal of a place, who asks its questions and is glad of the answers."""

import math
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.modes.places import Place
from qtgames.views.kit.art import render_art
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.text import draw_fitted
from qtgames.views.kit.vector import NIGHT, WHITE, oval, paint_edged, placed, round_pen
from qtgames.views.players.rival_faces import Face, Mood, paint_face
from qtgames.views.questions.sparkles import paint_star
from qtgames.views.scenery import art_name
from qtgames.views.theme.colours import themed_colour

LONG_RUN = 3

_FACE = Face(eye_level=48, eye_gap=14, eye_size=0.92, mouth_level=63)
_ARMS = {  # their colour, and their edge's
    Place.MEADOW: ("#fbeedd", "#6b4130"),
    Place.WOOD: ("#f7d5a6", "#4a2410"),
    Place.LIGHTHOUSE: ("#b3cee5", "#27446b"),
    Place.JUNGLE: ("#f9a033", "#5c2208"),
    Place.CAVE: ("#55cfa9", "#124c48"),
}
_UNITS = 106  # across its picture
_HOP, _SIGN = 20, 34  # the room that each needs above its head
_LEAST_FOR_WORDS = 1.2  # pixels to a unit, before scaling


class Pose(Enum):
    ASKING = auto()
    KIND = auto()
    GLAD = auto()
    THRILLED = auto()


_MILLISECONDS = {Pose.ASKING: 0, Pose.KIND: 900, Pose.GLAD: 700, Pose.THRILLED: 1100}


class Host(QWidget):
    """It stands at the bottom, as wide as the widget, with its words above it if they fit."""

    gold = themed_colour("#ffc53d")
    on_gold = themed_colour("#27224d")

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.place, self.pose, self.words = Place.MEADOW, Pose.ASKING, ""
        self._motion = Motion(self, self.update)

    def ask(self) -> None:
        self._take(Pose.ASKING, "")

    def react(self, run: int) -> None:
        """`run` counts the right answers in a row, so it is 0 after a wrong one."""
        if run >= LONG_RUN:
            self._take(Pose.THRILLED, self.tr("{count} in a row!").format(count=run))
        elif run:
            self._take(Pose.GLAD, self.tr("Yes!") if run == 1 else self.tr("Yes again!"))
        else:
            self._take(Pose.KIND, self.tr("Now you know!"))

    def paintEvent(self, _: QPaintEvent) -> None:
        unit, time = self.width() / _UNITS, self._motion.progress
        above = self.height() / unit - _UNITS
        hops = {Pose.GLAD: 2, Pose.THRILLED: 3}.get(self.pose, 0)
        lift = max(0, min(_HOP, above)) * abs(math.sin(hops * math.pi * time)) * (1 - time / 2)
        with QPainter(self) as painter, placed(painter, self.width() / 2, self.height(), unit):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            with placed(painter, 0, -lift):
                if self.pose in (Pose.KIND, Pose.THRILLED):
                    painter.rotate(5 * math.sin(math.tau * time))
                painter.translate(-50, 3 - _UNITS)
                self._paint_animal(painter, time)
            if self.words and above >= _SIGN and unit >= _LEAST_FOR_WORDS * scale_of(self):
                self._paint_sign(painter, -_UNITS - _SIGN, min(1, 5 * time))

    def _take(self, pose: Pose, words: str) -> None:
        self.pose, self.words = pose, words
        self.setAccessibleName(words)
        self._motion.play(_MILLISECONDS[pose])

    def _paint_animal(self, painter: QPainter, time: float) -> None:
        size = self.size().boundedTo(self.size().transposed()) * self.devicePixelRatioF()
        body = render_art(art_name(self.place, "host"), size, 1)
        painter.drawPixmap(QRectF(-3, -3, _UNITS, _UNITS), body, QRectF(body.rect()))
        is_cheering = self.pose in (Pose.GLAD, Pose.THRILLED)
        paint_face(painter, _FACE, Mood.HAPPY if is_cheering else Mood.NEUTRAL)
        wave = 14 * math.sin(3 * math.tau * time)
        coat, edge = map(QColor, _ARMS[self.place])
        for way in (-1, 1):
            is_raised = is_cheering or (self.pose is Pose.KIND and way < 0)
            with placed(painter, 50 + 17 * way, 79):
                painter.rotate(-way * (112 + wave if is_raised else 28))
                reach = 11 if is_raised else 7
                paint_edged(painter, oval(0, reach - 2, 4.6, reach), coat, edge, 2)
            if self.pose is Pose.THRILLED:
                paint_star(painter, QPointF(50 + 41 * way, 62), 10, way * 360 * time)

    def _paint_sign(self, painter: QPainter, top: float, zoom: float) -> None:
        """The words are laid out in pixels, as a small font that is enlarged is spaced badly."""
        sign = QRectF(-50, -14, 100, 28)
        with placed(painter, 0, top + _SIGN / 2, zoom):
            painter.setPen(round_pen(NIGHT, 1.8))
            painter.setBrush(WHITE if self.pose is Pose.KIND else self.gold)
            painter.drawRoundedRect(sign, 12, 12)
            painter.setPen(NIGHT if self.pose is Pose.KIND else self.on_gold)
            unit = self.width() / _UNITS
            painter.scale(1 / unit, 1 / unit)
            room = QRectF(-45 * unit, -13 * unit, 90 * unit, 26 * unit)
            draw_fitted(painter, room, self.words, self.font())
