"""The headline figures, and the chart of answers over time."""

import math
from datetime import date

from PySide6.QtCore import QDate, QEvent, QLocale, QRectF, QSize
from PySide6.QtGui import QFontMetricsF, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from qtgames.conventions import number_text
from qtgames.messages import translate
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.progress import Progress, Tally
from qtgames.storage.history.timeline import Unit
from qtgames.storage.sheets import percent
from qtgames.views.kit.brush import Brush, Themed
from qtgames.views.kit.direction import mirrored, place_in
from qtgames.views.kit.text import Align, draw_fitted
from qtgames.views.kit.vector import mix
from qtgames.views.progress.tallies import (
    IN_ORDER,
    colour_of,
    counts_of,
    paint_bar,
    paint_patch,
    share_of,
)

HEADLINE_HEIGHT = 4.1  # in the text's height
_SMALL = 0.8
_CENTRE = Align.AlignHCenter


def day_text(day: date, pattern: str = "") -> str:
    pattern = pattern or translate("progress", "d MMM yyyy")
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def paint_headline(brush: Brush, rect: QRectF, total: Tally) -> None:
    """Its three counts are also the key to every bar."""
    style, unit, painter, left = brush.style, brush.unit, brush.painter, Align.AlignLeft
    names = {
        Outcome.RIGHT: translate("progress", "Right"),
        Outcome.WRONG: translate("progress", "Wrong"),
        Outcome.TIMED_OUT: translate("progress", "Timed out"),
    }
    share = translate("progress", "{share} right").format(share=share_of(total))
    caption = translate("progress", "{count:,} answers", "{count:,} answer", total.answers)
    tiles: list[tuple[str, str, Outcome | None]] = [(share, caption, None)]
    tiles += [(number_text(total[outcome]), names[outcome], outcome) for outcome in IN_ORDER]
    gap = unit * 0.5
    width = (rect.width() - 3 * gap) / 4.4
    tile = QRectF(rect)
    for figure, name, outcome in tiles:
        tile.setWidth(width * (1.4 if outcome is None else 1))
        colour = style.accent if outcome is None else colour_of(style, outcome)
        brush.rounded(tile, mix(style.ground, colour, 1 if outcome is None else 0.1), unit * 0.8)
        top = tile.adjusted(unit * 0.7, unit * 0.3, -unit * 0.4, -unit * 1.55)
        below = QRectF(top.left(), top.bottom(), top.width(), unit * 1.2)
        if outcome is not None:
            paint_patch(brush, QRectF(below.left(), below.top() + unit * 0.1, unit, unit), outcome)
            below.setLeft(below.left() + unit * 1.35)
        painter.setPen(style.ground if outcome is None else style.ink)
        draw_fitted(painter, top, figure, style.lettered(1.6, True), left)
        draw_fitted(painter, below, name, style.lettered(0.87), left)
        tile.moveLeft(tile.right() + gap)


def paint_trend(brush: Brush, rect: QRectF, progress: Progress) -> None:
    """A full column for each step with answers, so that the solid part's top is the share right."""
    style, unit, columns = brush.style, brush.unit, _columns(rect, brush.unit, len(progress.trend))
    metrics, slot = QFontMetricsF(style.lettered(_SMALL, True)), columns[0].width()
    for share in (0, 0.5, 1):
        y = columns[0].bottom() - share * columns[0].height()
        brush.rule(columns[0].left(), rect.right(), y)
        label = QRectF(rect.left(), y - unit, columns[0].left() - rect.left() - unit / 3, unit * 2)
        brush.figure(label, percent(share), style.soft, _SMALL)
    labels = _labels(progress)
    every = math.ceil((max(map(metrics.horizontalAdvance, labels)) + unit * 0.7) / slot)
    has_room_for_shares = metrics.horizontalAdvance(percent(0.88)) < slot
    for index, (column, tally) in enumerate(zip(columns, progress.trend, strict=True)):
        if (len(columns) - 1 - index) % every == 0:  # the latest always has its label
            width = metrics.horizontalAdvance(labels[index])
            left = min(column.center().x() - width / 2, rect.right() - width)
            foot = QRectF(left, column.bottom() + unit * 0.2, width, unit * 1.1)
            brush.figure(foot, labels[index], style.soft, _SMALL, align=_CENTRE)
        if tally.answers:
            margin = max(slot * 0.14, slot / 2 - unit * 2)
            paint_bar(brush, column.adjusted(margin, 0, -margin, 0), tally, is_upright=True)
        if tally.answers and has_room_for_shares:
            head = QRectF(column.left(), rect.top(), slot, unit * 1.1)
            brush.figure(head, share_of(tally), style.ink, _SMALL, True, _CENTRE)


def _columns(rect: QRectF, unit: float, count: int) -> list[QRectF]:
    plot = rect.adjusted(unit * 2.7, unit * 1.25, 0, -unit * 1.3)
    slot = plot.width() / count
    return [QRectF(plot.left() + n * slot, plot.top(), slot, plot.height()) for n in range(count)]


def _labels(progress: Progress) -> list[str]:
    timeline = progress.timeline
    month = "MMM" if len(progress.trend) <= 13 else "MMM yyyy"
    patterns = {Unit.MONTH: month, Unit.YEAR: "yyyy"}
    pattern = patterns.get(timeline.unit, translate("progress", "d MMM"))
    return [day_text(day, pattern) for day in timeline.edges[:-1]]


class Headline(QWidget, Themed):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.total = Tally()

    def show_total(self, total: Tally) -> None:
        self.total = total
        self.setAccessibleDescription(f"{share_of(total)}: {counts_of(total)}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.chart_style.unit * HEADLINE_HEIGHT))

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            paint_headline(Brush(painter, self.chart_style), QRectF(self.rect()), self.total)


class TrendChart(QWidget, Themed):
    def __init__(self, parent: QWidget | None = None) -> None:
        self._progress: Progress | None = None
        self._steps: list[str] = []  # each in words
        super().__init__(parent)

    def show_progress(self, progress: Progress) -> None:
        self._progress = progress
        self._steps = [
            f"{label}: {share_of(tally)} ({counts_of(tally)})"
            for label, tally in zip(_labels(progress), progress.trend, strict=True)
        ]
        self.setAccessibleDescription("\n".join(self._steps))
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip and self._steps:
            columns = _columns(QRectF(self.rect()), self.chart_style.unit, len(self._steps))
            for column, words in zip(columns, self._steps, strict=True):
                column = place_in(self.rect(), column)
                if column.contains(event.pos()):
                    QToolTip.showText(event.globalPos(), words, self, column.toRect())
            return True
        return super().event(event)

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._progress:
            with QPainter(self) as painter, mirrored(painter, self.rect()):
                paint_trend(Brush(painter, self.chart_style), QRectF(self.rect()), self._progress)
