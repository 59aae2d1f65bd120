"""Every player's token, name and figure at a glance, with one of them singled out."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from qtgames.conventions import list_text
from qtgames.rules.players.player import Player
from qtgames.views.kit.direction import mirrored, place_in
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.lines import draw_text
from qtgames.views.kit.text import Paragraph, draw_fitted, squeezed, zoomed
from qtgames.views.kit.vector import mix, round_pen
from qtgames.views.players.tokens import stamp_token, token_colour
from qtgames.views.theme.colours import themed_colour

_TILE_EMS = 8  # the width of a token, a short name and two digits


class Standing(NamedTuple):
    player: Player
    figure: str
    is_right: bool | None = None
    is_sealed: bool = False  # it has answered, and nobody may see what


class Standings(QWidget):
    seat_clicked = Signal(int)

    ground = themed_colour("#ffffff")
    line = themed_colour("#e6dcc8")
    ink = themed_colour("#27224d")
    good = themed_colour("#1b7f4b")
    bad = themed_colour("#c62f45")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: Sequence[Standing] = ()
        self.most_columns = 2
        self._current: int | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_rows(self, rows: Sequence[Standing], current: int | None) -> None:
        """A lone player has nobody to be compared with, and is not shown."""
        self.rows, self._current = rows, current
        sealed = self.tr("has answered")
        self.setAccessibleName(
            list_text(
                f"{row.player.name} {sealed if row.is_sealed else row.figure}" for row in rows
            )
        )
        self.setVisible(len(rows) > 1)
        self.updateGeometry()
        self.update()

    def fit_columns(self, width: int) -> None:
        """For a strip that is two rows high, and so needs three columns for six players."""
        self.most_columns = 4 if width >= 4 * _TILE_EMS * self.fontInfo().pixelSize() else 3
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontInfo().pixelSize() * 2.3) * self._lines)

    def tile(self, seat: int) -> QRectF:
        columns = math.ceil(len(self.rows) / self._lines)
        row, column = divmod(seat, columns)
        width, height = self.width() / columns, self.height() / self._lines
        gap = height * 0.07
        tile = place_in(self.rect(), QRectF(column * width, row * height, width, height))
        return tile.adjusted(gap, gap, -gap, -gap)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for seat in range(len(self.rows)):
            if self.tile(seat).contains(event.position()):
                self.seat_clicked.emit(seat)

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for seat, row in enumerate(self.rows):
                with mirrored(painter, tile := self.tile(seat)):
                    self._paint_tile(painter, tile, row, seat == self._current)

    @property
    def _lines(self) -> int:
        return math.ceil(len(self.rows) / self.most_columns)

    def _paint_tile(self, painter: QPainter, tile: QRectF, row: Standing, is_current: bool) -> None:
        unit, colour = tile.height(), token_colour(row.player.colour)
        painter.setBrush(mix(self.ground, colour, 0.22 if is_current else 0))
        painter.setPen(
            round_pen(colour, unit * 0.11) if is_current else round_pen(self.line, unit * 0.05)
        )
        painter.drawRoundedRect(tile, unit * 0.3, unit * 0.3)
        token = QRectF(
            tile.left() + unit * 0.14, tile.top() + unit * 0.08, unit * 0.84, unit * 0.84
        )
        stamp_token(painter, token, row.player.token, row.player.colour)
        words = tile.adjusted(unit * 1.08, 0, -unit * 0.22, 0)
        if row.is_right is not None or row.is_sealed:
            mark = QRectF(
                words.right() - unit * 0.7, tile.top() + unit * 0.15, unit * 0.7, unit * 0.7
            )
            icons = {
                True: ("check", self.good),
                False: ("cross", self.bad),
                None: ("lock", self.ink),
            }
            draw_icon(painter, mark, *icons[row.is_right])
            words.setRight(mark.left() - unit * 0.1)
        painter.setPen(self.ink)
        painter.setFont(zoomed(self.font(), 1.15))
        draw_text(painter, words, row.figure, Qt.AlignmentFlag.AlignRight)
        words.setWidth(words.width() - painter.fontMetrics().horizontalAdvance(row.figure + " "))
        self._paint_name(painter, words, row.player.name)

    def _paint_name(self, painter: QPainter, room: QRectF, name: str) -> None:
        """A name that loses its end still reads. One that is broken over two lines does not."""
        left = Qt.AlignmentFlag.AlignLeft
        if Paragraph.fitted(name, self.font(), room.size(), left).lines <= len(name.split()):
            draw_fitted(painter, room, name, self.font(), left)
        else:
            shown, zoom = squeezed(self, name, room.width())
            painter.setFont(zoomed(self.font(), zoom))
            draw_text(painter, room, shown, left)
