"""The purse's button, and today's goal."""

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from qtgames.rules.journey.travels import DAILY_GOAL
from qtgames.rules.players.prizes import Prize
from qtgames.views.journey.marks import GOLD, GOLD_EDGE, paint_art
from qtgames.views.kit.art import render_art
from qtgames.views.kit.brush import Themed
from qtgames.views.kit.buttons import Button
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.text import Align, draw_fitted
from qtgames.views.kit.vector import NIGHT, oval, paint_edged
from qtgames.views.players.prizes import paint_prize

_ICON_SIZE = QSize(160, 160)
_BEADS = 10
_MS_AN_ANSWER = 80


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
    """Beads that right answers fill, and a cup. Once it is won, the next look takes their place."""

    met = Signal()  # the last bead has just filled

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._before = self.count = 0
        self._next: tuple[Prize, str] | None = None
        self._filling = Motion(self, self.update)
        self._filling.finished.connect(self._settle)

    def show_count(self, before: int, count: int) -> None:
        """Of today's right answers. The beads after `before` fill one by one."""
        if min(count, DAILY_GOAL) != self.count or not self.accessibleName():
            self.count = min(count, DAILY_GOAL)
            self._before = min(before, self.count)
            self.setAccessibleName(self._caption(self.count))
            self._filling.play(_MS_AN_ANSWER * (self.count - self._before))

    def show_next(self, prize: Prize | None, colour: str) -> None:
        self._next = (prize, colour) if prize else None
        words = self.tr("Next: {prize}").format(prize=prize.name) if prize else ""
        self.setAccessibleDescription(words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        filled = self._before + (self.count - self._before) * self._filling.progress
        area = QRectF(self.contentsRect())
        cup = area.height()
        left = area.adjusted(0, 0, -cup, 0)
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.ink)
            look = self._next if filled == DAILY_GOAL else None
            indent = cup * 1.1 if look else 0
            words, row = left.adjusted(indent, 0, 0, -cup / 2), left.adjusted(indent, cup / 2, 0, 0)
            draw_fitted(painter, words, self._caption(int(filled)), self.font(), Align.AlignLeft)
            if look:
                painter.setPen(self.accent)
                draw_fitted(
                    painter, row, self.accessibleDescription(), self.font(), Align.AlignLeft
                )
                paint_prize(painter, QRectF(area.left(), area.top(), cup, cup), *look)
            else:
                self._paint_beads(painter, row, filled * _BEADS / DAILY_GOAL)
            painter.setOpacity(1 if filled == DAILY_GOAL else 0.35)
            paint_art(painter, QPointF(left.right() + cup / 2, area.center().y()), cup, "trophy")

    def _settle(self) -> None:
        if self._before < self.count == DAILY_GOAL:
            self.met.emit()

    def _caption(self, count: int) -> str:
        if count == DAILY_GOAL:
            return self.tr("Goal reached!")
        return self.tr("Today: {count} of {goal} right").format(count=count, goal=DAILY_GOAL)

    def _paint_beads(self, painter: QPainter, row: QRectF, filled: float) -> None:
        step = row.width() / _BEADS
        radius = min(step, row.height()) * 0.4
        for bead in range(_BEADS):
            middle = QPointF(row.left() + step * (bead + 0.5), row.center().y())
            if (share := min(1, filled - bead)) < 1:
                shape = oval(middle.x(), middle.y(), radius * 0.85)
                paint_edged(painter, shape, self.ground, self.soft, radius * 0.12)
                painter.fillPath(oval(middle.x(), middle.y(), radius * max(0, share)), GOLD)
                continue
            paint_edged(
                painter, oval(middle.x(), middle.y(), radius), GOLD, GOLD_EDGE, radius * 0.12
            )
            corner = QPointF(radius, radius) * 0.72
            draw_icon(painter, QRectF(middle - corner, middle + corner), "check", NIGHT)
