"""The board in small, for while a question covers it: where everyone is, and may go next."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from qtgames.rules.players.player import Player
from qtgames.rules.snakes.board import Board
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.vector import veiled
from qtgames.views.players.tokens import stamp_token
from qtgames.views.snakes.board.colours import BoardThemed
from qtgames.views.snakes.board.layout import CELL, cell_area, grid_area, grown
from qtgames.views.snakes.board.lead import paint_lead
from qtgames.views.snakes.board.picture import paint_jumps
from qtgames.views.snakes.board.stamps import Stamps

_MARGIN = 0.45 * CELL  # a token is larger than its cell
_APART, _WIDEST_ROW = 1.1 * CELL, 3.5 * CELL  # for tokens that share a cell
_SMALLEST_CELL = 11  # pixels before scaling; with less room, only the lead is shown
_LEAST_HEIGHT = 36  # for that
_WINDOW_SHARE = 0.3  # of its width; the map never has so much
_IDLE_MS = 300  # a new game is on the screen by then, and takes no key yet


class BoardMap(QWidget, BoardThemed):
    changed = Signal()  # its places or its room

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._board = Board("", 10, 10)
        self._tokens: list[tuple[Player, int]] = []
        self.lit: range | None = None
        self._is_good = True
        self._still = QPixmap()
        self._still_for: object = None
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self._still_picture)

    def show_places(self, board: Board, tokens: Sequence[tuple[Player, int]]) -> None:
        """Each token with its cell. The last lies on top."""
        self._board, self._tokens = board, list(tokens)
        self._idle.start()  # so that the first question need not wait for the picture
        self.update()
        self.changed.emit()

    def light_range(self, cells: range | None, is_good: bool) -> None:
        self.lit, self._is_good = cells, is_good
        self.update()

    @property
    def is_readable(self) -> bool:
        return self._fitting(self.size()).m11() * CELL >= _SMALLEST_CELL * scale_of(self)

    @property
    def has_room_for_lead(self) -> bool:
        return self.height() >= _LEAST_HEIGHT * scale_of(self)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.changed.emit()

    def paintEvent(self, _: QPaintEvent) -> None:
        if not self.is_readable:
            if self.has_room_for_lead:
                self.paint_lead_on(self)
            return
        to_pixels = self._fitting(self.size())
        with QPainter(self) as painter:
            self._paint_still(painter, to_pixels.mapRect(self._whole).toRect())
            painter.setTransform(to_pixels)
            self._paint_range(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (player, _cell), place in zip(self._tokens, self.token_places(), strict=True):
                stamp_token(painter, place, player.token, player.colour)

    def token_places(self) -> list[QRectF]:
        """In the board's units. Tokens that share a cell stand in a row, so that all are seen."""
        cells = [cell or 1 for _, cell in self._tokens]  # Start itself is off the map
        places, grid = [], grid_area(self._board)
        for index, cell in enumerate(cells):
            place, others = cell_area(self._board, cell), cells.count(cell) - 1
            width = min(others * _APART, _WIDEST_ROW, grid.width() - CELL)
            left = min(max(place.left() - width / 2, grid.left()), grid.right() - CELL - width)
            place.moveLeft(left + width * cells[:index].count(cell) / max(1, others))
            if not others and not self._tokens[index][1]:
                place.translate(-_MARGIN / 2, 0)
            places.append(grown(place, _MARGIN * 0.8))
        return places

    def paint_lead_on(self, widget: QWidget) -> None:
        if self._tokens:
            ink = self.palette().windowText().color()
            with QPainter(widget) as painter:
                paint_lead(painter, QRectF(widget.rect()), self._tokens, self._board.last, ink)

    @property
    def _whole(self) -> QRectF:
        return grown(grid_area(self._board), _MARGIN)

    def _fitting(self, size: QSize) -> QTransform:
        whole = self._whole
        scale = min(size.width() / whole.width(), size.height() / whole.height())
        shift = QPointF(size.width(), size.height()) / 2 - whole.center() * scale
        return QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def _still_picture(self) -> QPixmap:
        """Kept, since snakes are slow to draw. It is drawn large, as the map's room varies."""
        side = round(self.window().width() * _WINDOW_SHARE * self.devicePixelRatioF())
        colours = self._colours_for(self._board)
        if self._still_for != (wanted := (self._board, side, colours)):
            size = self._whole.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio)
            self._still_for, self._still = wanted, QPixmap(size.toSize())
            self._still.fill(Qt.GlobalColor.transparent)
            with QPainter(self._still) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(self._fitting(self._still.size()))
                self._paint_cells(painter)
                paint_jumps(painter, self._board, colours, None, Stamps())
        return self._still

    def _paint_still(self, painter: QPainter, place: QRect) -> None:
        """The painter's own scaling would skip pixels, and so break the ladders' rungs."""
        fitted = self._still_picture().scaled(
            place.size() * self.devicePixelRatioF(),
            Qt.AspectRatioMode.IgnoreAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        painter.drawPixmap(place, fitted)

    def _paint_cells(self, painter: QPainter) -> None:
        board, colours = self._board, self._colours_for(self._board)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colours.frame)
        painter.drawRoundedRect(grown(grid_area(board), CELL / 4), CELL / 2, CELL / 2)
        for cell in range(1, board.last + 1):
            painter.setBrush(colours.of_cell(board, cell))
            painter.drawRoundedRect(grown(cell_area(board, cell), -CELL / 40), CELL / 8, CELL / 8)

    def _paint_range(self, painter: QPainter) -> None:
        """As on the board itself, the cells that cannot be reached recede."""
        if self.lit is None:
            return
        tint, unlit = self.good if self._is_good else self.bad, veiled(QColor("black"), 0.65)
        for cell in range(1, self._board.last + 1):
            colour = veiled(tint, 0.3) if cell in self.lit else unlit
            painter.fillRect(cell_area(self._board, cell), colour)


class LeadBar(QWidget):
    """Shows the leaders in the stead of a map that has no room even for them."""

    _map: BoardMap

    def stand_in_for(self, board_map: BoardMap) -> None:
        self._map = board_map
        board_map.changed.connect(self._follow)

    def paintEvent(self, _: QPaintEvent) -> None:
        self._map.paint_lead_on(self)

    def _follow(self) -> None:
        self.setVisible(not self._map.has_room_for_lead)
        self.update()
