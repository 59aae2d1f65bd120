"""The bar that fills towards the class's goal, and the list of those who have gathered most."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.conventions import list_text
from qtgames.rules.live.seats import Seat
from qtgames.views.diamond.field.stage import SMOOTH, art
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.text import draw_fitted
from qtgames.views.kit.vector import round_pen
from qtgames.views.players.tokens import stamp_token
from qtgames.views.theme.colours import themed_colour

TOP = 5
_STAR_SIDE = 86  # of its picture
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class GoalBar(QWidget):
    track = themed_colour("#efe8da")
    gold = themed_colour("#ffc53d")
    edge = themed_colour("#d99a0b")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.share = 0.0
        self.stars: Sequence[float] = ()

    def show_hoard(self, hoard: int, goal: int, reached: Sequence[int]) -> None:
        """A star stays where each earlier goal was."""
        shown = hoard / goal, [each / goal for each in reached]
        if shown != (self.share, self.stars):
            self.share, self.stars = shown
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        side = self.height()
        bar = QRectF(self.rect()).adjusted(2, side * 0.12, -2, -side * 0.12)
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            painter.setRenderHints(SMOOTH)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.track)
            painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2)
            if self.share:
                painter.setPen(round_pen(self.edge, side * 0.06))
                painter.setBrush(self.gold)
                filled = self._up_to(bar, self.share)
                painter.drawRoundedRect(filled, bar.height() / 2, bar.height() / 2)
            for share in self.stars:
                at = bar.center()
                at.setX(self._up_to(bar, share).right() - bar.height() / 2)
                art("golden").draw_at(painter, at, side / _STAR_SIDE)

    def _up_to(self, bar: QRectF, share: float) -> QRectF:
        return bar.adjusted(0, 0, (min(share, 1) - 1) * (bar.width() - bar.height()), 0)


class TopRow(NamedTuple):
    seat: Seat
    diamonds: int


class TopList(QWidget):
    ink = themed_colour("#27224d")
    ground = themed_colour("#f3efff")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: Sequence[TopRow] = ()

    def show_rows(self, rows: Sequence[TopRow]) -> None:
        if rows != self.rows:
            self.rows = rows
            self.setAccessibleName(list_text(f"{row.seat.name} {row.diamonds}" for row in rows))
            self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        height = self.height() / TOP
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            painter.setRenderHints(SMOOTH)
            for place in range(TOP):
                tile = QRectF(0, (place + 0.04) * height, self.width(), height * 0.92)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(self.ground)
                painter.drawRoundedRect(tile, height / 6, height / 6)
                if place < len(self.rows):
                    self._paint_row(painter, tile, self.rows[place])

    def _paint_row(self, painter: QPainter, tile: QRectF, row: TopRow) -> None:
        side = min(tile.height() * 0.8, tile.width() * 0.2)
        piece = QRectF(side * 0.08, tile.center().y() - side / 2, side, side)
        stamp_token(painter, piece, row.seat.piece, row.seat.colour)
        score = tile.adjusted(tile.width() * 0.76, 0, -side * 0.1, 0)
        name = tile.adjusted(side * 1.2, 0, -tile.width() * 0.24, 0)
        painter.setPen(self.ink)
        draw_fitted(painter, name, row.seat.name, self.font(), _LEFT)
        draw_fitted(painter, score, str(row.diamonds), self.font())
