"""Users' text on one line, ending in an ellipsis where it has no more room."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent

from qtgames.models.item_data import one_line
from qtgames.views.kit.text import Align, FitLabel, is_right_to_left, zoomed

LEFT = Align.AlignLeft | Align.AlignAbsolute | Align.AlignVCenter
MOST_SHOWN = 300  # characters: no line has room for more
_LITTLE_SMALLER = 0.85  # for a text that then needs no ellipsis


def draw_line(painter: QPainter, rect: QRectF, text: str, font: QFont, colour: QColor) -> None:
    shown, directions = one_line(text[:MOST_SHOWN]), Qt.LayoutDirection
    smaller = zoomed(font, _LITTLE_SMALLER)
    small, full = (QFontMetricsF(each).horizontalAdvance(shown) for each in (smaller, font))
    if small <= rect.width() + 1 < full:
        font = smaller
    elided = QFontMetricsF(font).elidedText(shown, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.setFont(font)
    painter.setPen(colour)
    is_mirrored = is_right_to_left(shown)
    painter.setLayoutDirection(directions.RightToLeft if is_mirrored else directions.LeftToRight)
    painter.drawText(rect, LEFT | Qt.TextFlag.TextDontClip, elided)


def bold(font: QFont) -> QFont:
    font = QFont(font)
    font.setBold(True)
    return font


class LineLabel(FitLabel):
    def paintEvent(self, _: QPaintEvent) -> None:
        colour = self.palette().windowText().color()
        with QPainter(self) as painter:
            draw_line(painter, QRectF(self.contentsRect()), self.text(), self.font(), colour)
