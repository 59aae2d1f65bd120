"""The parrot, which flies from cell to cell with its diamonds."""

import math

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.snakes.board import Board
from qtgames.views.kit.motion import Motion
from qtgames.views.kit.vector import placed
from qtgames.views.rivals.marks import paint_load, paint_piece
from qtgames.views.snakes.board.layout import corner, fit, square
from qtgames.views.snakes.board.moves import ease

_FLIGHT_MS = 600
_SWOOP = -160 - 160j  # where it comes from, after it has been away
_REACH = 150


class ParrotLayer(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.cell: int | None = None
        self.load = 0
        self._board = Board("", 10, 10)
        self._start = self._end = 0j
        self._painted = QRect()
        self._flight = Motion(self, self._advance)

    def perch(self, board: Board, cell: int | None, load: int) -> None:
        if (board, cell, load) == (self._board, self.cell, self.load):
            return
        end = corner(board, cell or 0) + 50 + 50j
        self._start, self._end = self._centre if self.cell else end + _SWOOP, end
        self._board, self.cell, self.load = board, cell, load
        self.update()
        self._flight.play(_FLIGHT_MS if cell and self.isVisible() else 0)

    def paintEvent(self, _: QPaintEvent) -> None:
        if not self.cell:
            return
        time, at = self._flight.progress, self._centre
        way = -1 if time < 1 and self._end.real < self._start.real else 1
        with QPainter(self) as painter, placed(painter, 0, 0):
            painter.setTransform(fit(self._board, self.rect().toRectF()))
            with placed(painter, at.real + 14, at.imag - 10):
                painter.rotate(12 * math.sin(3 * math.tau * time))
                paint_piece(painter, "parrot", 0, 80, way)
            paint_load(painter, at - 12 + 27j, self.load)

    @property
    def _centre(self) -> complex:
        time = self._flight.progress
        return self._start + (self._end - self._start) * ease(time) - 200j * time * (1 - time)

    def _advance(self) -> None:
        area = fit(self._board, self.rect().toRectF()).mapRect(square(self._centre, _REACH))
        before, self._painted = self._painted, area.toAlignedRect()
        self.update(before | self._painted)
