"""Where things lie on a board, in units of which a cell has 100, whatever its size on screen.

Points are complex numbers, x + yj, because curves are then plain arithmetic.
"""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from qtgames.rules.snakes.board import START, Board

CELL = 100
FRAME = 20
_MARGIN = 32  # the frame, its shadow, and room for what sticks out of a cell
_PAD_WIDTH, _PAD_HEIGHT, _PAD_GAP = 100, 180, 12


def point(at: complex) -> QPointF:
    return QPointF(at.real, at.imag)


def square(centre: complex, side: float) -> QRectF:
    return QRectF(centre.real - side / 2, centre.imag - side / 2, side, side)


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def grid_area(board: Board) -> QRectF:
    return QRectF(0, 0, board.columns * CELL, board.rows * CELL)


def cell_area(board: Board, cell: int) -> QRectF:
    if cell == START:
        top = board.rows * CELL - _PAD_HEIGHT
        return QRectF(-_PAD_WIDTH - _PAD_GAP, top, _PAD_WIDTH, _PAD_HEIGHT)
    column, row = board.place(cell)
    return QRectF(column * CELL, (board.rows - 1 - row) * CELL, CELL, CELL)


def corner(board: Board, cell: int) -> complex:
    """The cell's top left."""
    area = cell_area(board, cell)
    return complex(area.x(), area.y())


def whole_area(board: Board) -> QRectF:
    """All that is ever painted."""
    pad = _PAD_WIDTH + _PAD_GAP + FRAME
    return grid_area(board).adjusted(-pad, -_MARGIN, _MARGIN + 12, _MARGIN + 6)


def fit(board: Board, rect: QRectF) -> QTransform:
    """Maps the board's units into the middle of `rect`, as large as fits."""
    whole = whole_area(board)
    scale = min(rect.width() / whole.width(), rect.height() / whole.height())
    shift = rect.center() - whole.center() * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())
