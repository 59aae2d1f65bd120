"""The still picture of a board, for any painter: the widget's, a thumbnail's or a printer's.

`paint_board` is the whole of it. The widget paints its two layers apart, in the board's own units,
so that the current cell's colour can go between them.
"""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from qtgames.rules.snakes.board import START, Board
from qtgames.views.kit.vector import (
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
from qtgames.views.snakes.board import marks, ornaments
from qtgames.views.snakes.board.colours import BoardColours, Emphasis, Shade
from qtgames.views.snakes.board.heat import paint_bars
from qtgames.views.snakes.board.ladders import paint_ladder
from qtgames.views.snakes.board.layout import (
    CELL,
    FRAME,
    cell_area,
    corner,
    fit,
    grid_area,
    grown,
    whole_area,
)
from qtgames.views.snakes.board.routes import QUESTION, ladder_route, snake_routes
from qtgames.views.snakes.board.snakes import paint_body, paint_head, skin, skin_numbers
from qtgames.views.snakes.board.stamps import Stamps

_TURN = "M-5 -2 L0 -8 L5 -2 M-5 9 L0 3 L5 9"
_WAY_IN = "M-7 -11 L7 0 L-7 11 Z"
_REACH = 36  # how far a snake or a ladder, with its shadow, lies from its route
_UNDER_HEAT = 0.5  # the opacity of snakes and ladders on a heat map


def paint_board(painter: QPainter, rect: QRectF, board: Board, colours: BoardColours) -> None:
    """Paints the board in the middle of `rect`, as large as fits, and nothing around it."""
    with placed(painter, 0, 0):
        painter.setTransform(fit(board, QRectF(rect)), True)
        paint_ground(painter, board, colours, Emphasis(), Stamps())
        paint_features(painter, board, colours, Emphasis(), Stamps())
        for cell in board.questions:
            centre = corner(board, cell) + QUESTION
            marks.paint_question(painter, centre, marks.QUESTION_RADIUS, colours.accent)


def paint_ground(
    painter: QPainter, board: Board, colours: BoardColours, emphasis: Emphasis, stamps: Stamps
) -> None:
    """The frame and the cells."""
    frame = partial(_paint_frame, board=board, colours=colours)
    stamps.put(painter, "frame", whole_area(board), frame)
    for cell in range(START, board.last + 1):
        colour = emphasis.of_cell(board, cell, colours)
        lit = emphasis.lit is not None and cell in emphasis.lit
        painter.setPen(
            round_pen(emphasis.tint(colours) if lit else mix(colour, colours.ink, 0.2), 2)
        )
        painter.setBrush(colour)
        painter.drawPath(marks.tile(board, cell))
    marks.paint_flag(painter, corner(board, START), veiled(colours.accent, 0.3))
    if not colours.place and not emphasis.recedes(board.last):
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
    if colours.place:
        ornaments.paint_trim(painter, board, colours.place)
    strength = 1 if colours.place else 0.7  # the arrows must stand out from any trim
    arrow = round_pen(mix(colours.frame, readable_on(colours.frame), strength), 3.6)
    for row in range(1, board.rows):
        x = grid.width() + FRAME / 2 if row % 2 else -FRAME / 2
        y = (board.rows - row) * CELL
        if colours.place:  # a gap in the trim
            painter.fillPath(oval(x, y, 9, 16), shading)
        painter.strokePath(outline(_TURN).translated(x, y), arrow)


def paint_features(
    painter: QPainter,
    board: Board,
    colours: BoardColours,
    emphasis: Emphasis,
    stamps: Stamps,
    bare: Collection[int] = (),
) -> None:
    """The ladders, the snakes and the prize, with the numbers and labels above them."""
    heat = emphasis.heat
    if colours.place and not heat:
        ornaments.paint_ornaments(painter, board, colours.place, stamps, bare)
    painter.setOpacity(_UNDER_HEAT if heat else 1)
    paint_jumps(painter, board, colours, emphasis.dimmed, stamps)
    painter.setOpacity(1)
    for cell in range(START, board.last + 1):
        ground, area = emphasis.of_cell(board, cell, colours), cell_area(board, cell)
        ink = readable_on(ground) if heat or cell == board.last else colours.ink
        area.setHeight(CELL / 2)
        halo = partial(marks.paint_halo, board=board, cell=cell)
        stamps.put_in(painter, ("halo", cell), area, halo, ground)
        number = partial(marks.paint_number, board=board, cell=cell, ink=ink)
        stamps.put(painter, ("number", cell, ink.rgb()), area, number)
        if heat and cell != START:
            paint_bars(painter, ink, area.adjusted(62, 8, -5, -20), heat.levels[cell])
    for cell in (*board.ladders, *board.snakes):
        colour = _label_colour(board, cell, colours, emphasis)
        label = partial(marks.paint_label, board=board, cell=cell, colour=colour, rim=colours.cell)
        key = "label", cell, board.jump_from(cell), colour.rgb()
        stamps.put(painter, key, grown(marks.label_area(board, cell), 3), label)
    _paint_way_in(painter, board, colours)


def paint_lettering_over(
    painter: QPainter,
    areas: Sequence[QRectF],
    board: Board,
    colours: BoardColours,
    emphasis: Emphasis,
    current: int | None,
) -> None:
    """Once more, the numbers and labels that something in those areas would hide."""
    for cell in range(1, board.last + 1):
        if not any(map(cell_area(board, cell).intersects, areas)):
            continue
        if any(map(marks.number_area(board, cell).intersects, areas)):
            ground = colours.current if cell == current else emphasis.of_cell(board, cell, colours)
            ink = readable_on(ground) if cell in (current, board.last) else colours.ink
            marks.paint_halo(painter, ground, board, cell)
            marks.paint_number(painter, board, cell, ink)
        is_jump = cell in board.ladders or cell in board.snakes
        if is_jump and any(map(marks.label_area(board, cell).intersects, areas)):
            colour = _label_colour(board, cell, colours, emphasis)
            marks.paint_label(painter, board=board, cell=cell, colour=colour, rim=colours.cell)


def _label_colour(board: Board, cell: int, colours: BoardColours, emphasis: Emphasis) -> QColor:
    colour = colours.good if cell in board.ladders else colours.bad
    return colours.asleep(colour) if cell == emphasis.dimmed else colour


def paint_jumps(
    painter: QPainter, board: Board, colours: BoardColours, dimmed: int | None, stamps: Stamps
) -> None:
    def shade(cell: int) -> Shade:
        return colours.asleep if cell == dimmed else QColor

    for foot, top in sorted(board.ladders.items()):
        route = ladder_route(board, foot)
        ladder = partial(paint_ladder, route=route, shade=shade(foot), place=colours.place)
        stamps.put(painter, (foot, top, foot == dimmed), grown(route.bounds, _REACH), ladder)
    prize = partial(marks.paint_prize, cell=corner(board, board.last))
    if colours.place:
        prize = partial(ornaments.paint_finish, cell=corner(board, board.last), place=colours.place)
    stamps.put(painter, "prize", cell_area(board, board.last), prize)
    skins = skin_numbers(board.snakes)
    for head, number in skins.items():
        route = snake_routes(board)[head]
        body = partial(paint_body, route=route, look=skin(number), shade=shade(head))
        stamps.put(painter, (route, number, head == dimmed), grown(route.bounds, _REACH), body)
    for head, number in skins.items():
        at, awake = corner(board, head), head != dimmed
        face = partial(paint_head, cell=at, look=skin(number), shade=shade(head), awake=awake)
        stamps.put(painter, ("head", head, number, awake), grown(cell_area(board, head), 2), face)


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
    marks.paint_halo(painter, colours.current, board, cell)
    marks.paint_number(painter, board, cell, readable_on(colours.current))
    _paint_way_in(painter, board, colours)
