"""What a cell carries: its tile, its number, a jump's label, a `?`, the prize, the word Start."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPainterPath

from qtgames.messages import translate
from qtgames.rules.snakes.board import START, Board
from qtgames.views.kit.vector import (
    NIGHT,
    SHADOW,
    WHITE,
    mix,
    outline,
    oval,
    paint_edged,
    placed,
    readable_on,
    round_pen,
)
from qtgames.views.snakes.board.figures import figures_width, paint_figures
from qtgames.views.snakes.board.layout import cell_area, corner, grown

QUESTION_RADIUS = 27
_NUMBER_HEIGHT = 25
_LABEL_HEIGHT = 20

_CUP = (
    "M-21 -26 L21 -26 C21 -6 15 4 4 7 L4 15 Q14 16 14 21 L-14 21 Q-14 16 -4 15 L-4 7 "
    "C-15 4 -21 -6 -21 -26 Z"
)
_HANDLES = "M-20 -20 C-36 -23 -33 -2 -13 -1 M20 -20 C36 -23 33 -2 13 -1"
_FLAG = (
    "M28 66 L34 66 L34 70 C48 62 60 80 78 72 L78 104 C60 112 48 94 34 102 L34 146 "
    "Q46 148 46 154 L16 154 Q16 148 28 146 Z"
)
_SPARKLE = "M0 -8 Q1 -1 8 0 Q1 1 0 8 Q-1 1 -8 0 Q-1 -1 0 -8 Z"


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def tile(board: Board, cell: int) -> QPainterPath:
    return rounded(grown(cell_area(board, cell), -2), 10)


def paint_number(painter: QPainter, board: Board, cell: int, ink: QColor) -> None:
    if cell == START:
        _paint_start(painter, cell_area(board, START), ink)
    else:
        paint_figures(painter, str(cell), *_number_place(board, cell), ink)


def paint_halo(painter: QPainter, ground: QColor, board: Board, cell: int) -> None:
    """Parts the cell's number from what lies beneath it."""
    if cell != START:
        paint_figures(painter, str(cell), *_number_place(board, cell), ground, bolder=5)


def number_area(board: Board, cell: int) -> QRectF:
    centre, height = _number_place(board, cell)
    width = figures_width(str(cell), height)
    return QRectF(centre.real - width / 2, centre.imag - height / 2, width, height)


def _number_place(board: Board, cell: int) -> tuple[complex, float]:
    """Its centre and its height."""
    height = _NUMBER_HEIGHT - (3 if cell >= 100 else 0)
    centre = complex(8 + figures_width(str(cell), height) / 2, 8 + height / 2)
    return corner(board, cell) + centre, height


def _paint_start(painter: QPainter, pad: QRectF, ink: QColor) -> None:
    font, word = QFont(), QPainterPath()
    font.setPixelSize(100)
    font.setBold(True)
    word.setFillRule(Qt.FillRule.WindingFill)
    word.addText(0, 0, font, translate("board", "Start"))
    box = word.boundingRect()
    scale = min(0.3, (pad.width() - 20) / max(1, box.width()))
    with placed(painter, pad.center().x(), pad.top() + 21, scale):
        paint_edged(painter, word.translated(-box.center()), ink, ink, 1)


def paint_flag(painter: QPainter, pad: complex, colour: QColor) -> None:
    painter.fillPath(outline(_FLAG).translated(pad.real + 2, pad.imag), colour)


def label_area(board: Board, cell: int) -> QRectF:
    at = corner(board, cell)
    width = figures_width(_label(board, cell), _LABEL_HEIGHT) + 14
    return QRectF(at.real + 4, at.imag + 69, width, 28)


def _label(board: Board, cell: int) -> str:
    return f"{'↑' if cell in board.ladders else '↓'}{board.jump_from(cell)}"


def paint_label(painter: QPainter, board: Board, cell: int, colour: QColor, rim: QColor) -> None:
    area = label_area(board, cell)
    paint_edged(painter, rounded(area, 11), colour, rim, 2)
    centre = complex(area.center().x(), area.center().y())
    paint_figures(painter, _label(board, cell), centre, _LABEL_HEIGHT, readable_on(colour))


def paint_question(
    painter: QPainter, centre: complex, radius: float, colour: QColor, pressed: bool = False
) -> None:
    """A round push button, standing on its darker side."""
    shading = QLinearGradient(0, -27, 0, 12)
    shading.setColorAt(0, mix(colour, WHITE, 0.3))
    shading.setColorAt(1, colour)
    top = 1 if pressed else -2
    with placed(painter, centre.real, centre.imag, radius / QUESTION_RADIUS):
        painter.fillPath(oval(1, 4, 29), SHADOW)
        paint_edged(painter, oval(0, 0, 26.5, 27), mix(colour, NIGHT, 0.5), WHITE, 2.6)
        painter.fillPath(oval(0, top, 26, 25), shading)
        paint_figures(painter, "?", complex(0, top), 33, readable_on(colour))


def paint_cup(painter: QPainter) -> None:
    edge = QColor("#8a4b08")
    gold = QLinearGradient(-21, 0, 21, 0)
    gold.setColorAt(0, QColor("#fff3a6"))
    gold.setColorAt(1, QColor("#ffb000"))
    painter.strokePath(outline(_HANDLES), round_pen(edge, 8))
    painter.strokePath(outline(_HANDLES), round_pen(QColor("#ffd84d"), 4.2))
    paint_edged(painter, outline(_CUP), gold, edge, 2)
    paint_edged(painter, rounded(QRectF(-18, 21, 36, 6), 2), QColor("#ffe9a0"), edge, 2)
    painter.fillPath(outline(_SPARKLE).translated(0, -12), WHITE)


def paint_prize(painter: QPainter, cell: complex) -> None:
    with placed(painter, cell.real + 56, cell.imag + 65):
        paint_cup(painter)
    for x, y, scale in ((82, 19, 1.3), (16, 78, 1), (88, 82, 0.7)):
        with placed(painter, cell.real + x, cell.imag + y, scale):
            painter.fillPath(outline(_SPARKLE), QColor("#fff3a6"))
