"""Explains a race's twists before it begins, in pictures made of the board's own pieces."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.players.player import Player
from qtgames.rules.rivals.house_rules import CHEST, FLOCK, PARROT_LOADS, RUN_FOR_SHIELD, Twist
from qtgames.rules.rivals.pieces import Bag
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.text import draw_fitted, zoomed
from qtgames.views.kit.vector import NIGHT, WHITE, oval, paint_edged, placed
from qtgames.views.players.tokens import paint_token
from qtgames.views.rivals.marks import (
    paint_bounce,
    paint_die,
    paint_load,
    paint_piece,
    paint_shield,
)
from qtgames.views.snakes.board.layout import square
from qtgames.views.snakes.board.marks import rounded
from qtgames.views.theme.colours import themed_colour

_STRIP = QRectF(-250, -85, 500, 170)
_CELLS = [complex(x, 22) for x in range(-188, 189, 94)]
_RIGHT = QColor("#1fa855")
_GROUNDS = {
    None: QColor("#d9d0ff"),
    Twist.LAMBS: QColor("#bfe9a0"),
    Twist.TOADSTOOLS: QColor("#f6d2a6"),
    Twist.CHESTS: QColor("#b5e3fa"),
    Twist.PARROT: QColor("#a6e6c8"),
}


class RaceTips(QWidget):
    """A lone twist has a large picture over its line. Several have a row each."""

    ink = themed_colour("#27224d")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.lines: Mapping[Twist | None, str] = {}
        self._player = Player()

    def show_tips(self, lines: Mapping[Twist | None, str], player: Player) -> None:
        """None stands for the shield, which comes alone."""
        self.lines, self._player = lines, player
        self.setAccessibleName("\n".join(lines.values()))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter, placed(painter, 0, 0):
            painter.setPen(self.ink)
            for row, twist in enumerate(self.lines):
                if len(self.lines) == 1 or not twist:
                    self._paint_large(painter, twist)
                else:
                    self._paint_row(painter, twist, row)

    def _paint_row(self, painter: QPainter, twist: Twist, row: int) -> None:
        height = self.height() / len(self.lines)
        side, middle = min(0.9 * height, 0.22 * self.width()), height * (row + 0.5)
        with mirrored(painter, self.rect()):
            tile = square(complex(side / 2, middle), side)
            painter.fillPath(rounded(tile, side / 5), _GROUNDS[twist])
            paint_piece(painter, twist.value, complex(side / 2, middle), 0.84 * side)
            room = QRectF(1.1 * side, tile.top(), self.width() - 1.1 * side, side)
            draw_fitted(painter, room, self.lines[twist], zoomed(self.font(), 0.9))

    def _paint_large(self, painter: QPainter, twist: Twist | None) -> None:
        scale = min(self.width() / _STRIP.width(), 0.68 * self.height() / _STRIP.height())
        height = scale * _STRIP.height()
        room = QRectF(self.rect()).adjusted(0, height, 0, 0)
        draw_fitted(painter, room, self.lines[twist], self.font())
        with placed(painter, self.width() / 2, height / 2, scale):
            painter.fillPath(rounded(_STRIP, 26), _GROUNDS[twist])
            for cell in _CELLS:
                painter.fillPath(rounded(square(cell, 88), 14), QColor(255, 255, 255, 150))
            {
                None: self._paint_shield,
                Twist.LAMBS: self._paint_lambs,
                Twist.TOADSTOOLS: self._paint_toadstool,
                Twist.CHESTS: self._paint_chest,
                Twist.PARROT: self._paint_parrot,
            }[twist](painter)

    def _paint_token(self, painter: QPainter, at: complex) -> None:
        paint_token(painter, square(at, 84), self._player.token, self._player.colour)

    def _paint_shield(self, painter: QPainter) -> None:
        for cell in _CELLS[:RUN_FOR_SHIELD]:
            paint_edged(painter, oval(cell.real, cell.imag, 34), _RIGHT, NIGHT, 3)
            draw_icon(painter, square(cell, 48), "check", WHITE)
        paint_bounce(painter, _CELLS[2] - 28j, _CELLS[4] - 28j)
        paint_shield(painter, _CELLS[4] - 8j, 112)

    def _paint_lambs(self, painter: QPainter) -> None:
        for cell in _CELLS[:FLOCK]:
            paint_piece(painter, "lambs", cell, 82)
        self._paint_token(painter, _CELLS[3])
        draw_icon(painter, square(_CELLS[4], 64), "flag", NIGHT)
        paint_load(painter, _CELLS[4] - 62j, Bag(lambs=FLOCK).worth_at_home)

    def _paint_toadstool(self, painter: QPainter) -> None:
        for start, end in ((_CELLS[0], _CELLS[2]), (_CELLS[2], _CELLS[4])):
            paint_bounce(painter, start - 28j, end - 28j)
            paint_die(painter, (start + end) / 2 - 72j, 2, WHITE, NIGHT)
        self._paint_token(painter, _CELLS[0])
        paint_piece(painter, "toadstools", _CELLS[2], 86)
        painter.setOpacity(0.6)
        self._paint_token(painter, _CELLS[4])

    def _paint_chest(self, painter: QPainter) -> None:
        paint_bounce(painter, _CELLS[1] - 28j, _CELLS[4] - 28j)
        self._paint_token(painter, _CELLS[0])
        paint_piece(painter, "key", _CELLS[1], 82)
        paint_piece(painter, "chests", _CELLS[4], 88)
        paint_load(painter, _CELLS[4] - 72j, CHEST)

    def _paint_parrot(self, painter: QPainter) -> None:
        paint_bounce(painter, _CELLS[0] - 28j, _CELLS[3] - 28j)
        paint_die(painter, (_CELLS[0] + _CELLS[3]) / 2 - 72j, 3, WHITE, NIGHT)
        self._paint_token(painter, _CELLS[0])
        paint_piece(painter, "parrot", _CELLS[3] - 6j, 100)
        paint_load(painter, _CELLS[3] + 70 + 20j, PARROT_LOADS[-1])
