"""Users' text, shown as typed: wrapped anywhere if it must be, and in its own direction."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from qtgames.views.kit.direction import direction_of, is_app_mirrored, on_screen, upright
from qtgames.views.kit.scale import scale_of

Align = Qt.AlignmentFlag
_LINE_BREAK = "\u2028"
_ZOOMS = (1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44)
_TALLEST_LINE = 2.65  # ems
_LARGE_KINDS = ("hero", "title", "heading", "lead")
_ARABIC_HEADROOM = 0.2  # of a line
_LEAST_SQUEEZE = 0.7
_SMALLEST_SQUEEZED = 11  # pixels, before scaling


def apart(text: str) -> str:
    """A user's text, fenced so that Arabic or Hebrew in it reorders none of the words around it."""
    mark = "\N{RIGHT-TO-LEFT MARK}" if is_app_mirrored() else "\N{LEFT-TO-RIGHT MARK}"
    return f"{mark}\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def label_level(height: float, em: float) -> float:
    """How far down a label's middle stands: beside the first line, but level with a fraction."""
    return height / 2 if height < _TALLEST_LINE * em else 0.68 * em


def zoomed(font: QFont, zoom: float) -> QFont:
    font = QFont(font)
    font.setPixelSize(max(1, round(QFontInfo(font).pixelSize() * zoom)))
    return font


def squeezed(widget: QWidget, text: str, room: float, flags: int = 0) -> tuple[str, float]:
    """One line for that width, and its zoom: it shrinks a little before it loses its end."""
    size = widget.fontInfo().pixelSize()
    least = min(size, round(max(size * _LEAST_SQUEEZE, _SMALLEST_SQUEEZED * scale_of(widget))))
    for pixels in range(size, least - 1, -1):
        metrics = QFontMetricsF(zoomed(widget.font(), pixels / size))
        if metrics.size(flags, text).width() <= room + 1:
            return text, pixels / size
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, room, flags), least / size


class Paragraph:
    def __init__(
        self, text: str, font: QFont, width: float, align: Align = Align.AlignLeft
    ) -> None:
        option = QTextOption(on_screen(align) & Align.AlignHorizontal_Mask)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(direction_of(text))
        self.room = width
        self._layout = QTextLayout(text.replace("\n", _LINE_BREAK), font)
        self._layout.setTextOption(option)
        self._layout.beginLayout()
        height = 0.0
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(max(1, width))
            line.setPosition(QPointF(0, height))
            height += line.height()
        self._layout.endLayout()
        self.height, self.lines = math.ceil(height), self._layout.lineCount()

    @classmethod
    def fitted(cls, text: str, font: QFont, room: QSizeF, align: Align) -> "Paragraph":
        """In the largest size, up to the font's own, that fits with no word broken."""
        longest_word = max(text.split() or [""], key=len)
        most_lines = len(text.split()) + text.count("\n")
        for zoom in _ZOOMS:
            smaller = zoomed(font, zoom)
            paragraph = cls(text, smaller, room.width(), align)
            is_unbroken = QFontMetricsF(smaller).horizontalAdvance(longest_word) < room.width()
            # An Arabic letter may reach past its advance, and Qt then breaks a word that fits.
            is_unbroken &= not longest_word.isalpha() or paragraph.lines <= most_lines
            if paragraph.height <= room.height() and is_unbroken:
                break
        return paragraph

    def draw(self, painter: QPainter, rect: QRectF, align: Align = Align.AlignVCenter) -> None:
        spare = 0 if align & Align.AlignTop else max(0, rect.height() - self.height) / 2
        with upright(painter, QRectF(rect.left(), 0, self.room, 1)):
            self._layout.draw(painter, rect.topLeft() + QPointF(0, spare))


def text_height(text: str, font: QFont, width: float, zoom: float | None = None) -> int:
    """Remembered: a layout asks again and again, at several widths, for each row of a list."""
    return _height(text, QFont(font), width, zoom, is_app_mirrored())


@lru_cache(maxsize=4096)
def _height(text: str, font: QFont, width: float, zoom: float | None, _is_mirrored: bool) -> int:
    return Paragraph(text, zoomed(font, zoom) if zoom else font, width).height


def draw_fitted(
    painter: QPainter, rect: QRectF, text: str, font: QFont, align: Align = Align.AlignCenter
) -> None:
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    Paragraph.fitted(text, font, rect.size(), align).draw(painter, rect, align)
    painter.restore()


def _headroom(label: QLabel) -> int:
    """Arabic's hamza and dots reach past the font's own line, which shows in large text."""
    if is_app_mirrored() and label.property("kind") in _LARGE_KINDS:
        return round(label.fontMetrics().height() * _ARABIC_HEADROOM)
    return 0


class TextBlock(QLabel):
    """As tall as its text needs, and never wider than it is given. `zoom` shrinks the text."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.zoom = 1.0
        self.setWordWrap(True)

    def heightForWidth(self, width: int) -> int:
        frame = self.size() - self.contentsRect().size()
        height = text_height(self.text(), self.font(), width - frame.width(), self.zoom)
        return height + _headroom(self) + frame.height()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, _: QPaintEvent) -> None:
        rect = QRectF(self.contentsRect())
        with QPainter(self) as painter:
            painter.setPen(self.palette().windowText().color())
            self._paragraph(rect.width()).draw(painter, rect, self.alignment())

    def _paragraph(self, width: float) -> Paragraph:
        return Paragraph(self.text(), zoomed(self.font(), self.zoom), width, self.alignment())


class FitLabel(QLabel):
    """Keeps its size whatever it says, and shrinks its text to fit."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        frame = self.size() - self.contentsRect().size()
        return QSize(0, self.fontMetrics().height() + 1 + _headroom(self) + frame.height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(self.palette().windowText().color())
            rect = QRectF(self.contentsRect())
            draw_fitted(painter, rect, self.text(), self.font(), self.alignment())
