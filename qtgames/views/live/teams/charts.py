"""How the class answered: a column for each option, or a bar for each common typed answer."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtgames.conventions import list_text
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.text import Align, draw_fitted
from qtgames.views.snakes.board.moves import ease
from qtgames.views.theme.colours import themed_colour

_GROWING_MS = 600
_ROW_HEIGHT = 1.65  # ems
_LONGEST_LABEL = 40  # characters


class Bar(NamedTuple):
    label: str
    pupils: int
    is_right: bool = False
    glyph: str = ""  # before a typed answer


class Chart(QWidget):
    ink = themed_colour("#27224d")
    good = themed_colour("#187444")
    other = themed_colour("#a394f7")
    badge = themed_colour("#5b47d6")
    on_badge = themed_colour("#ffffff")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.bars: Sequence[Bar] = ()
        self._growing = Motion(self, self.update)

    def show_bars(self, bars: Sequence[Bar], *, grows: bool = True) -> None:
        self.bars = bars
        self.setAccessibleName(list_text(f"{bar.label}: {bar.pupils}" for bar in bars))
        self.updateGeometry()
        self._growing.play(_GROWING_MS if grows else 0)

    def paintEvent(self, _: QPaintEvent) -> None:
        most = max((1, *(bar.pupils for bar in self.bars)))
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, bar in enumerate(self.bars):
                share = bar.pupils / most * ease(self._growing.progress)
                self._paint_bar(painter, self.place(index), bar, share)

    def place(self, index: int) -> QRectF:
        raise NotImplementedError

    def _paint_bar(self, painter: QPainter, place: QRectF, bar: Bar, share: float) -> None:
        raise NotImplementedError

    def _fill(self, painter: QPainter, rect: QRectF, colour: QColor, radius: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(rect, radius, radius)


class OptionChart(Chart):
    def place(self, index: int) -> QRectF:
        width = min(self.width() / len(self.bars), self.width() / 3)
        left = (self.width() - width * len(self.bars)) / 2
        return QRectF(left + index * width, 0, width, self.height())

    def _paint_bar(self, painter: QPainter, place: QRectF, bar: Bar, share: float) -> None:
        em, middle = self.fontInfo().pixelSize(), place.center().x()
        badge = QRectF(middle - em * 0.7, place.bottom() - em * 1.4, em * 1.4, em * 1.4)
        floor, width = badge.top() - em * 0.2, place.width() * 0.78
        height = max(em * 0.14, (floor - em * 1.25) * share)
        column = QRectF(middle - width / 2, floor - height, width, height)
        self._fill(painter, column, self.good if bar.is_right else self.other, em * 0.3)
        self._fill(painter, badge, self.good if bar.is_right else self.badge, em)
        painter.setPen(self.on_badge)
        draw_fitted(painter, badge, bar.label, self.font())
        if bar.is_right and height > em * 1.2:
            tick = QRectF(middle - em / 2, column.top() + em * 0.15, em, em)
            draw_icon(painter, tick, "check", self.on_badge)
        painter.setPen(self.ink)
        figure = QRectF(place.left(), column.top() - em * 1.25, place.width(), em * 1.25)
        draw_fitted(painter, figure, str(bar.pupils), self.font())


class TypedChart(Chart):
    bar_clicked = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontInfo().pixelSize() * _ROW_HEIGHT * len(self.bars)))

    def place(self, index: int) -> QRectF:
        height = self.height() / len(self.bars)
        return QRectF(0, index * height, self.width(), height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in range(len(self.bars)):
            if self.place(index).contains(event.position()):
                self.bar_clicked.emit(index)

    def _paint_bar(self, painter: QPainter, place: QRectF, bar: Bar, share: float) -> None:
        em, middle = self.fontInfo().pixelSize(), place.center().y()
        if bar.glyph:
            glyph = QRectF(place.left() + em * 0.2, middle - em / 2, em, em)
            draw_icon(painter, glyph, bar.glyph, self.good if bar.is_right else self.ink)
        words = place.adjusted(em * 1.6, 0, -place.width() * 0.52, 0)
        start = words.right() + em * 0.4
        width = max(em * 0.14, (place.right() - start - em * 2.8) * share)
        rect = QRectF(start, middle - em * 0.6, width, em * 1.2)
        self._fill(painter, rect, self.good if bar.is_right else self.other, em * 0.3)
        painter.setPen(self.ink)
        label = bar.label[:_LONGEST_LABEL] + "…" * (len(bar.label) > _LONGEST_LABEL)
        draw_fitted(painter, words, label, self.font(), Align.AlignLeft)
        figure = QRectF(rect.right() + em * 0.3, place.top(), em * 2.5, place.height())
        draw_fitted(painter, figure, str(bar.pupils), self.font(), Align.AlignLeft)
