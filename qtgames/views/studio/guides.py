"""What the studio draws over the board: the cursor, the rubber band, and the mark on a fault."""

import cmath
import math
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.snakes.board import Board
from qtgames.views.kit.vector import (
    NIGHT,
    outline,
    oval,
    paint_edged,
    placed,
    readable_on,
    round_pen,
    veiled,
)
from qtgames.views.snakes.board.colours import BoardColours
from qtgames.views.snakes.board.layout import cell_area, corner, fit, grown, point
from qtgames.views.snakes.board.marks import QUESTION_RADIUS, paint_question, rounded
from qtgames.views.snakes.board.routes import QUESTION

_CENTRE = 50 + 50j
_ARROW = "M12 0 L-26 -22 L-18 0 L-26 22 Z"
_CROSS = "M-7 -7 L7 7 M-7 7 L7 -7"
_EXCLAMATION = "M0 -10 L0 2 M0 10 L0 10.2"


@dataclass(frozen=True)
class Guides:
    cursor: int | None = None
    removes: bool = False  # a press on the cursor's cell takes something away
    band: tuple[int, int] | None = None  # the jump being dragged, from its start to its end
    question: int | None = None  # where a ? is being dragged to
    problem: int | None = None


class GuideLayer(QWidget):
    """It also keeps the mouse from the ? buttons under it, and passes it on to the board."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.guides = Guides()
        self._board, self._colours = Board("", 10, 10), BoardColours()
        self.setMouseTracking(True)

    def show_guides(self, board: Board, colours: BoardColours, guides: Guides) -> None:
        self._repaint_around()
        self._board, self._colours, self.guides = board, colours, guides
        self._repaint_around()

    def _repaint_around(self) -> None:
        guides, area = self.guides, QRectF()
        for cell in filter(None, (guides.cursor, guides.problem, *(guides.band or ()))):
            area |= grown(cell_area(self._board, cell), 30)
        self.update(fit(self._board, QRectF(self.rect())).mapRect(area).toAlignedRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        board, colours, guides = self._board, self._colours, self.guides
        with QPainter(self) as painter, placed(painter, 0, 0):
            painter.setTransform(fit(board, QRectF(self.rect())))
            if guides.cursor:
                self._paint_ring(painter, guides.cursor, colours.current)
            if guides.band:
                self._paint_band(painter, *guides.band)
            if guides.question:
                centre = corner(board, guides.question) + QUESTION
                paint_question(painter, centre, 1.2 * QUESTION_RADIUS, colours.accent)
            if guides.problem:
                painter.fillRect(cell_area(board, guides.problem), veiled(colours.bad, 0.25))
                self._paint_ring(painter, guides.problem, colours.bad)
                self._paint_badge(painter, guides.problem, _EXCLAMATION, colours.bad)
            elif guides.cursor and guides.removes:
                self._paint_badge(painter, guides.cursor, _CROSS, colours.ink)

    def _paint_ring(self, painter: QPainter, cell: int, colour: QColor) -> None:
        ring = rounded(grown(cell_area(self._board, cell), 2), 14)
        painter.strokePath(ring, round_pen(NIGHT, 17))
        painter.strokePath(ring, round_pen(colour, 9))

    def _paint_badge(self, painter: QPainter, cell: int, sign: str, colour: QColor) -> None:
        at = corner(self._board, cell) + 96 + 4j
        with placed(painter, at.real, at.imag):
            paint_edged(painter, oval(0, 0, 20), colour, self._colours.cell, 3.5)
            painter.strokePath(outline(sign), round_pen(readable_on(colour), 5.5))

    def _paint_band(self, painter: QPainter, start: int, end: int) -> None:
        """Dashed while it cannot be put down."""
        colours = self._colours
        colour = colours.good if end > start else colours.bad
        tail, tip = (corner(self._board, cell) + _CENTRE for cell in (start, end))
        line, pen = QLineF(point(tail), point(tip)), round_pen(colour, 13)
        line.setLength(max(line.length() - 14, 0))
        if self.guides.problem:
            pen.setStyle(Qt.PenStyle.DotLine)
        for each in (round_pen(colours.cell, 23), pen):
            painter.setPen(each)
            painter.drawLine(line)
        paint_edged(painter, oval(tail.real, tail.imag, 16), colour, colours.cell, 5)
        if start != end:
            with placed(painter, tip.real, tip.imag):
                painter.rotate(math.degrees(cmath.phase(tip - tail)))
                paint_edged(painter, outline(_ARROW), colour, colours.cell, 4)
