"""A label for users' text, which stays on one line."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from qtgames.views.kit.lines import draw_line
from qtgames.views.kit.text import FitLabel


class LineLabel(FitLabel):
    def paintEvent(self, _: QPaintEvent) -> None:
        colour = self.palette().windowText().color()
        with QPainter(self) as painter:
            draw_line(painter, QRectF(self.contentsRect()), self.text(), self.font(), colour)
