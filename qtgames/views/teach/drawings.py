"""The Teach screen's pictures: a class's board, a pile of banks, the teams and the minutes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.messages import translate
from qtgames.rules.players.player import seated
from qtgames.rules.teach.plan import LESSON_MINUTES
from qtgames.views.covers import Drawing, initials, paint_letters
from qtgames.views.kit.brush import Themed
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.text import draw_fitted, zoomed
from qtgames.views.kit.vector import (
    NIGHT,
    WHITE,
    centred_square,
    mix,
    outline,
    oval,
    paint_edged,
    placed,
    round_pen,
)
from qtgames.views.players.tokens import stamp_token

_WALL, _SLATE, _WOOD = QColor("#cfe9fb"), QColor("#1d9279"), QColor("#e9a85a")
_LEGS = "M30 66 L37 66 L29 90 L22 90 Z M63 66 L70 66 L78 90 L71 90 Z"
_LONGEST_CHALKED = 4  # letters
_MOST_PILED = 3
_FULL_TURN = 360 * 16


def class_cover(name: str) -> Drawing:
    return partial(_paint_board, text=name if len(name) <= _LONGEST_CHALKED else initials(name))


def _paint_board(painter: QPainter, rect: QRectF, text: str) -> None:
    with placed(painter, rect.left(), rect.top(), rect.width() / 100):
        painter.fillPath(_rounded(QRectF(0, 0, 100, 100), 20), _WALL)
        paint_edged(painter, outline(_LEGS), _WOOD, NIGHT, 2.2)
        paint_edged(painter, _rounded(QRectF(11, 14, 78, 56), 6), _WOOD, NIGHT, 2.2)
        paint_edged(painter, _rounded(QRectF(17, 20, 66, 44), 3), _SLATE, NIGHT, 1.6)
        paint_letters(painter, QRectF(24, 29, 52, 26), text)


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def pile(covers: Sequence[Drawing]) -> Drawing:
    """The first lies on top."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        shown, step = covers[:_MOST_PILED], rect.width() * 0.16
        spread = step * (len(shown) - 1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for depth, drawing in reversed(list(enumerate(shown))):
            drawing(
                painter,
                rect.adjusted(0, spread, -spread, 0).translated(step * depth, -step * depth),
            )

    return paint


class TokenRow(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._count = 0

    def show_count(self, count: int) -> None:
        self._count = count
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        side = min(self.height(), self.width() // max(1, self._count))
        left, top = (self.width() - side * self._count) // 2, (self.height() - side) // 2
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            painter.setOpacity(1 if self.isEnabled() else 0.25)
            for seat in range(self._count):
                player, place = seated(seat), QRectF(left + seat * side, top, side, side)
                stamp_token(painter, place, player.token, player.colour)


class MinuteDial(QWidget, Themed):
    """A clock's face, with the lesson's share of the hour filled in."""

    turned = Signal(int)  # to those minutes

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._minutes = 0  # none for a lesson with no clock
        self._figure = self._unit_name = ""

    def show_minutes(self, minutes: int) -> None:
        self._show(minutes, str(minutes), translate("teach", "minutes"))

    def show_questions(self, count: int) -> None:
        self._show(0, str(count), translate("teach", "questions", "question", count))

    def _show(self, minutes: int, figure: str, unit_name: str) -> None:
        self._minutes, self._figure, self._unit_name = minutes, figure, unit_name
        self.setAccessibleName(f"{figure} {unit_name}")
        self.setEnabled(minutes > 0)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (minutes := self._minutes_at(event)):
            self.turned.emit(minutes)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A drag stops at the top, and does not jump from the longest lesson to the shortest."""
        if (minutes := self._minutes_at(event)) and abs(minutes - self._minutes) <= 30:
            self.turned.emit(minutes)

    def _minutes_at(self, event: QMouseEvent) -> int | None:
        face, step = centred_square(QRectF(self.rect())), LESSON_MINUTES.step
        hand = QLineF(face.center(), event.position())
        if not 0.25 < hand.length() / face.width() < 0.6:
            return None
        return round((90 - hand.angle()) / 6 / step) * step % 60 or 60

    def paintEvent(self, _: QPaintEvent) -> None:
        face = centred_square(QRectF(self.rect()))
        style, side, middle = self.chart_style, face.width(), face.center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            with placed(painter, middle.x(), middle.y(), side / 100):
                self._paint_face(painter)
            number = QRectF(middle.x() - side / 4, middle.y() - side * 0.23, side / 2, side * 0.32)
            painter.setPen(style.ink)
            draw_fitted(painter, number, self._figure, style.lettered(side / 4 / style.unit, True))
            word = QRectF(number.left(), number.bottom() - side / 50, side / 2, side * 0.14)
            painter.setPen(style.soft)
            draw_fitted(painter, word, self._unit_name, zoomed(style.font, 1))

    def _paint_face(self, painter: QPainter) -> None:
        style, ring = self.chart_style, QRectF(-47, -47, 94, 94)
        painter.fillPath(oval(0, 0, 47), mix(style.ground, style.accent, 0.14))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(style.accent)
        painter.drawPie(ring, _FULL_TURN // 4, -_FULL_TURN * self._minutes // 60)
        painter.fillPath(oval(0, 0, 31 if self._minutes else 40), style.ground)
        if not self._minutes:
            return
        for minute in range(5, 60, 5):  # the filled part's edge marks the top
            is_filled = minute < self._minutes
            tick = QLineF.fromPolar(1, 90 - 6 * minute).p2()
            painter.setPen(round_pen(style.ground if is_filled else style.accent, 1.6))
            painter.drawLine(tick * 37, tick * 41)
        hand = QLineF.fromPolar(39, 90 - 6 * self._minutes).p2()
        paint_edged(painter, oval(hand.x(), hand.y(), 9), QColor("#ffc53d"), NIGHT, 1.6)
        painter.fillPath(oval(hand.x() - 2.5, hand.y() - 2.5, 2.2), WHITE)
