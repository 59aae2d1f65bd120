"""The purse's button, and today's goal."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from qtgames.rules.journey.travels import DAILY_GOAL
from qtgames.views.journey.marks import GOLD, GOLD_EDGE, paint_art
from qtgames.views.kit.art import render_art
from qtgames.views.kit.brush import Themed
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.text import Align, draw_fitted
from qtgames.views.kit.vector import NIGHT, oval, paint_edged

_ICON_SIZE = QSize(160, 160)
_MS_A_BEAD = 110


class PurseButton(Button):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setIcon(QIcon(render_art("journey/purse", _ICON_SIZE, 1)))
        self.setToolTip(self.tr("Your diamonds buy new looks"))
        self.make_room_for(self._label(888))

    def show_balance(self, diamonds: int) -> None:
        self.relabel(self._label(diamonds))
        self.setAccessibleName(self.tr("Diamonds in your purse: {count}").format(count=diamonds))

    def _label(self, diamonds: int) -> str:
        shop = self.tr("Shop")
        return f"{diamonds}\n{shop}"


class DailyGoal(QFrame, Themed):
    """A bead for each right answer, and a cup at the end of the string."""

    met = Signal()  # the last bead has just filled

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._before = self.count = 0
        self._filling = Motion(self, self.update)
        self._filling.finished.connect(self._settle)

    def show_count(self, before: int, count: int) -> None:
        """Of today's right answers. The beads after `before` fill one by one."""
        if min(count, DAILY_GOAL) != self.count or not self.accessibleName():
            self.count = min(count, DAILY_GOAL)
            self._before = min(before, self.count)
            self.setAccessibleName(self._caption(self.count))
            self._filling.play(_MS_A_BEAD * (self.count - self._before))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        filled = self._before + (self.count - self._before) * self._filling.progress
        area = QRectF(self.contentsRect())
        cup = area.height()
        left = area.adjusted(0, 0, -cup, 0)
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.ink)
            words = left.adjusted(0, 0, 0, -cup / 2)
            draw_fitted(painter, words, self._caption(int(filled)), self.font(), Align.AlignLeft)
            self._paint_beads(painter, left.adjusted(0, cup / 2, 0, 0), filled)
            painter.setOpacity(1 if filled == DAILY_GOAL else 0.35)
            paint_art(painter, QPointF(left.right() + cup / 2, area.center().y()), cup, "trophy")

    def _settle(self) -> None:
        if self._before < self.count == DAILY_GOAL:
            self.met.emit()

    def _caption(self, count: int) -> str:
        if count == DAILY_GOAL:
            return self.tr("Today’s goal is done!")
        return self.tr("Today: {count} of {goal} right").format(count=count, goal=DAILY_GOAL)

    def _paint_beads(self, painter: QPainter, row: QRectF, filled: float) -> None:
        step = row.width() / DAILY_GOAL
        radius = min(step, row.height()) * 0.4
        for bead in range(DAILY_GOAL):
            middle = QPointF(row.left() + step * (bead + 0.5), row.center().y())
            if (share := min(1, filled - bead)) <= 0:
                shape = oval(middle.x(), middle.y(), radius * 0.85)
                paint_edged(painter, shape, self.ground, self.soft, radius * 0.12)
                continue
            size = radius * (1 + 0.3 * math.sin(math.pi * share))
            paint_edged(painter, oval(middle.x(), middle.y(), size), GOLD, GOLD_EDGE, size * 0.12)
            corner = QPointF(size, size) * 0.72
            draw_icon(painter, QRectF(middle - corner, middle + corner), "check", NIGHT)
