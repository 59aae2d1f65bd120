"""The sums rolled so far as bars, against the share that fair dice give each."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.conventions import list_text
from qtgames.rules.dice import SUMS, odds_of
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.text import draw_fitted, zoomed
from qtgames.views.kit.vector import round_pen
from qtgames.views.theme.colours import themed_colour


class SumChart(QWidget):
    bar = themed_colour("#9c8cf5")
    latest = themed_colour("#ffc53d")
    ink = themed_colour("#27224d")
    line = themed_colour("#e6dcc8")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.sums: Counter[int] = Counter()
        self._latest_sum = 0

    def show_sums(self, sums: Counter[int], latest: int) -> None:
        self.sums, self._latest_sum = sums.copy(), latest
        self.setAccessibleDescription(list_text(f"{total}: {sums[total]}" for total in SUMS))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        line = self.fontInfo().pixelSize() * 1.5
        plot = QRectF(self.rect()).adjusted(0, line * 2.2, 0, -line * 1.1)
        shares = {total: self.sums[total] / max(1, self.sums.total()) for total in SUMS}
        height_of_all = plot.height() / max(*shares.values(), odds_of(7) * 1.1)
        width = plot.width() / len(SUMS)
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_legend(painter, line)
            painter.setPen(round_pen(self.line, line * 0.1))
            painter.drawLine(plot.bottomLeft(), plot.bottomRight())
            for index, total in enumerate(SUMS):
                column = QRectF(plot.left() + index * width, plot.bottom(), width, line * 1.1)
                rolled, fair = shares[total] * height_of_all, odds_of(total) * height_of_all
                self._paint_sum(painter, column, total, rolled, fair)

    def _paint_sum(
        self, painter: QPainter, foot: QRectF, total: int, rolled: float, fair: float
    ) -> None:
        gap, floor = foot.width() * 0.12, foot.top()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.latest if total == self._latest_sum else self.bar)
        bar = QRectF(foot.left() + gap, floor - rolled, foot.width() - 2 * gap, rolled)
        painter.drawRoundedRect(bar, gap * 1.4, gap * 1.4)
        self._paint_odds_mark(painter, QPointF(foot.center().x(), floor - fair), bar.width())
        draw_fitted(painter, foot, str(total), self.font())
        if self.sums[total]:
            is_mark_in_the_way = rolled < fair < rolled + foot.height()
            label = foot.translated(0, -(fair if is_mark_in_the_way else rolled) - foot.height())
            draw_fitted(painter, label, str(self.sums[total]), zoomed(self.font(), 0.8))

    def _paint_odds_mark(self, painter: QPainter, centre: QPointF, width: float) -> None:
        painter.setPen(round_pen(self.ink, width * 0.13))
        painter.drawLine(centre - QPointF(width / 2, 0), centre + QPointF(width / 2, 0))

    def _paint_legend(self, painter: QPainter, line: float) -> None:
        half, left = self.width() / 2, Qt.AlignmentFlag.AlignLeft
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.bar)
        painter.drawRoundedRect(QRectF(0, line * 0.15, line, line * 0.7), line * 0.15, line * 0.15)
        self._paint_odds_mark(painter, QPointF(half + line / 2, line / 2), line)
        for start, text in ((0, self.tr("Rolled")), (half, self.tr("Exact odds"))):
            label = QRectF(start + line * 1.3, 0, half - line * 1.4, line)
            draw_fitted(painter, label, text, self.font(), left)
