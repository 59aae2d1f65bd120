"""Paints a formula."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath

from qtgames.content.formulas.checking import why_not_drawn
from qtgames.content.formulas.finding import Formula


@dataclass(frozen=True)
class DrawnFormula:
    width: float  # in ems of the text around it
    ascent: float
    descent: float
    path: QPainterPath

    def paint(
        self, painter: QPainter, baseline_left: QPointF, em_pixels: float, colour: QColor
    ) -> None:
        painter.save()
        painter.translate(baseline_left)
        painter.scale(em_pixels / 100, em_pixels / 100)
        painter.fillPath(self.path, colour)
        painter.restore()


def drawn_formula(formula: Formula) -> DrawnFormula | None:
    if why_not_drawn(formula):
        return None
    font, path = QFont(), QPainterPath()
    font.setPixelSize(100)
    path.addText(0, 0, font, formula.source)
    box = path.boundingRect()
    return DrawnFormula(box.right() / 100, -box.top() / 100, max(0, box.bottom() / 100), path)
