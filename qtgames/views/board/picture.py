"""The still picture of a board, for any painter: the widget's, a thumbnail's or a printer's.

`paint_board` is the whole of it. The widget paints its two layers apart, in the board's own units,
so that the current cell's colour can go between them.
"""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from qtgames.rules.board import START, Board
from qtgames.views.board import marks
from qtgames.views.board.colours import BoardColours, Emphasis, Shade
from qtgames.views.board.ladders import paint_ladder
from qtgames.views.board.layout import CELL, FRAME, cell_area, corner, fit, grid_area, grown
from qtgames.views.board.routes import QUESTION, ladder_route, snake_routes
from qtgames.views.board.snakes import paint_body, paint_head, skin
from qtgames.views.vector import (
    NIGHT,
    WHITE,
    mix,
    outline,
    oval,
    paint_edged,
    placed,
    readable_on,
    round_pen,
    veiled,
)

_TURN = "M-5 -2 L0 -8 L5 -2 M-5 9 L0 3 L5 9"
_WAY_IN = "M-7 -11 L7 0 L-7 11 Z"


def paint_board(painter: QPainter, rect: QRectF, board: Board, colours: BoardColours) -> None:
    """Paints the board in the middle of `rect`, as large as fits, and nothing around it."""
    with placed(painter, 0, 0):
        painter.setTransform(fit(board, QRectF(rect)), True)
        paint_ground(painter, board, colours, Emphasis())
        paint_features(painter, board, colours, Emphasis())
        for cell in board.questions:
            centre = corner(board, cell) + QUESTION
            marks.paint_question(painter, centre, marks.QUESTION_RADIUS, colours.accent)


def paint_ground(
    painter: QPainter, board: Board, colours: BoardColours, emphasis: Emphasis
) -> None:
    """The frame and the cells."""
    _paint_frame(painter, board, colours)
    for cell in range(START, board.last + 1):
        colour = emphasis.of_cell(board, cell, colours)
        lit = emphasis.lit is not None and cell in emphasis.lit
        painter.setPen(
            round_pen(emphasis.tint(colours) if lit else mix(colour, colours.ink, 0.2), 2)
        )
        painter.setBrush(colour)
        painter.drawPath(marks.tile(board, cell))
    marks.paint_flag(painter, corner(board, START), veiled(colours.accent, 0.3))
    if not emphasis.recedes(board.last):
        centre = corner(board, board.last) + 54 + 56j
        for radius in (41, 30):
            painter.fillPath(oval(centre.real, centre.imag, radius), veiled(WHITE, 0.14))


def _paint_frame(painter: QPainter, board: Board, colours: BoardColours) -> None:
    grid, pad = grid_area(board), cell_area(board, START)
    tab = pad.adjusted(-12, -12, CELL, FRAME)
    frame = marks.rounded(grown(grid, FRAME), 30).united(marks.rounded(tab, 24))
    for spread in (14, 9, 4):
        painter.strokePath(frame.translated(0, 10), round_pen(veiled(NIGHT, 0.07), spread))
    painter.fillPath(frame.translated(0, 8), mix(colours.frame, NIGHT, 0.5))
    shading = QLinearGradient(grid.topLeft(), grid.bottomLeft())
    shading.setColorAt(0, mix(colours.frame, WHITE, 0.16))
    shading.setColorAt(1, colours.frame)
    painter.fillPath(frame, shading)
    painter.fillPath(marks.rounded(grown(grid, 1), 13), mix(colours.cell, colours.frame, 0.3))
    arrow = round_pen(mix(colours.frame, readable_on(colours.frame), 0.7), 3.6)
    for row in range(1, board.rows):
        x = grid.width() + FRAME / 2 if row % 2 else -FRAME / 2
        painter.strokePath(outline(_TURN).translated(x, (board.rows - row) * CELL), arrow)


def paint_features(
    painter: QPainter, board: Board, colours: BoardColours, emphasis: Emphasis
) -> None:
    """The ladders, the snakes and the prize, with the numbers and labels above them."""

    def shade(cell: int) -> Shade:
        return colours.asleep if cell == emphasis.dimmed else QColor

    for foot in sorted(board.ladders):
        paint_ladder(painter, ladder_route(board, foot), shade(foot))
    marks.paint_prize(painter, corner(board, board.last))
    skins = {head: skin(index) for index, head in enumerate(sorted(board.snakes))}
    for head, look in skins.items():
        paint_body(painter, snake_routes(board)[head], look, shade(head))
    for head, look in skins.items():
        paint_head(painter, corner(board, head), look, shade(head), head != emphasis.dimmed)
    for cell in range(START, board.last + 1):
        ground = emphasis.of_cell(board, cell, colours)
        ink = readable_on(ground) if cell == board.last else colours.ink
        marks.paint_number(painter, board, cell, ink, ground)
    for cell in (*board.ladders, *board.snakes):
        colour = colours.good if cell in board.ladders else colours.bad
        marks.paint_label(painter, board, cell, shade(cell)(colour), colours.cell)
    _paint_way_in(painter, board, colours)


def _paint_way_in(painter: QPainter, board: Board, colours: BoardColours) -> None:
    with placed(painter, -5, (board.rows - 0.5) * CELL):
        paint_edged(painter, outline(_WAY_IN), readable_on(colours.frame), colours.frame, 3.5)


def paint_current(painter: QPainter, board: Board, cell: int, colours: BoardColours) -> None:
    """The current cell's own colour, which goes between the two layers."""
    painter.fillPath(marks.tile(board, cell), colours.current)


def paint_current_outline(
    painter: QPainter, board: Board, cell: int, colours: BoardColours
) -> None:
    """Its outline and its number, which go above both."""
    painter.strokePath(marks.rounded(cell_area(board, cell), 12), round_pen(colours.current, 11))
    painter.strokePath(
        marks.rounded(grown(cell_area(board, cell), 4), 16), round_pen(colours.ink, 4.5)
    )
    marks.paint_number(painter, board, cell, readable_on(colours.current), colours.current)
    _paint_way_in(painter, board, colours)
