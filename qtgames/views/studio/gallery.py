"""Boards as thumbnails, of which one is picked."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap, QPixmapCache, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from qtgames.files import FileError
from qtgames.models.board_choice import Offer
from qtgames.rules.board import Board
from qtgames.views.board.colours import BoardColours
from qtgames.views.board.layout import square
from qtgames.views.board.picture import paint_board
from qtgames.views.kit.buttons import ENTER_KEYS, Button
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.overlay import Overlay
from qtgames.views.kit.text import FitLabel, draw_fitted
from qtgames.views.progress.brush import Brush, Themed
from qtgames.views.studio.wording import board_summary, board_title
from qtgames.views.vector import mix, round_pen

_Index = QModelIndex | QPersistentModelIndex
_COLUMNS, _FEW_COLUMNS, _ROWS = 4, 3, 2


def thumbnail(board: Board, size: QSize, ratio: float) -> QPixmap:
    key, pixmap = f"{board} {size.toTuple()} {ratio}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(size * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_board(painter, QRectF(0, 0, size.width(), size.height()), board, BoardColours())
        QPixmapCache.insert(key, pixmap)
    return pixmap


class BoardGrid(QListWidget, Themed):
    """A thumbnail takes a while, so they come one by one, and only those that are in view."""

    picked = Signal(object)  # the Offer

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.offers: Sequence[Offer] = ()
        self._pictures: dict[int, QPixmap] = {}
        self._wanted: dict[int, QSize] = {}
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._draw_one)
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setMouseTracking(True)
        self.setItemDelegate(_CardPainter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._pick)

    def show_offers(self, offers: Sequence[Offer], current: int) -> None:
        self.offers = offers
        self.clear()
        self.addItems([board_title(each.board) for each in offers])
        self._fit()
        self.setCurrentRow(current)

    def picture(self, row: int, size: QSize) -> QPixmap | None:
        if row not in self._pictures:
            self._wanted[row] = size
            self._timer.start()
        return self._pictures.get(row)

    def theme_changed(self) -> None:
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, *ENTER_KEYS) and not event.isAutoRepeat():
            self._pick(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(self.offers[index.row()])

    def _draw_one(self) -> None:
        if self._wanted and self.isVisible():
            size = self._wanted.pop(row := min(self._wanted))
            if board := self.offers[row].board:
                self._pictures[row] = thumbnail(board, size, self.devicePixelRatioF())
            self.update(self.model().index(row, 0))
            self._timer.start()

    def _fit(self) -> None:
        count, room, policy = len(self.offers), self.contentsRect(), Qt.ScrollBarPolicy
        columns, scrolls = _COLUMNS if count > 6 else _FEW_COLUMNS, count > _COLUMNS * _ROWS
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        width = room.width() - scrolls * self.verticalScrollBar().sizeHint().width() - 1
        self.setGridSize(QSize(width // columns, room.height() // _ROWS))
        self._pictures, self._wanted = {}, {}


class _CardPainter(QStyledItemDelegate):
    def __init__(self, grid: BoardGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        painter.save()
        grid, brush = self._grid, Brush(painter, self._grid.look)
        look, unit, board = brush.look, brush.unit, grid.offers[index.row()].board
        card = QRectF(option.rect).adjusted(unit / 3, unit / 3, -unit / 3, -unit / 3)
        is_current = index.row() == grid.currentRow()
        is_lit = is_current or option.state & QStyle.StateFlag.State_MouseOver
        painter.setBrush(mix(look.ground, look.accent, 0.16 if is_lit else 0.06))
        painter.setPen(round_pen(look.accent, unit / 5) if is_current else Qt.PenStyle.NoPen)
        painter.drawRoundedRect(card, unit, unit)
        room = card.adjusted(unit / 2, unit / 2, -unit / 2, -unit * 3)
        if not board:
            centre = complex(room.center().x(), room.center().y())
            draw_icon(painter, square(centre, room.height() * 0.6), "clock", look.accent)
        elif picture := grid.picture(index.row(), room.size().toSize()):
            painter.drawPixmap(room.topLeft().toPoint(), picture)
        line = QRectF(room.left(), room.bottom() + unit * 0.1, room.width(), unit * 1.4)
        painter.setPen(look.ink)
        draw_fitted(painter, line, board_title(board), look.lettered(1.07, True))
        about = board_summary(board) if board else self.tr("Made for your minutes and teams")
        painter.setPen(look.soft)
        draw_fitted(painter, line.translated(0, unit * 1.25), about, look.lettered(0.87))
        painter.restore()


class Gallery(Overlay):
    form_name = "board_gallery"

    grid: BoardGrid
    problem: FitLabel
    cancel_button: Button

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.grid.picked.connect(self.uncover)
        self.cancel_button.clicked.connect(self.uncover)
        self.escaped.connect(self.uncover)

    def offer(self, offers: Sequence[Offer], current: int, unreadable: Sequence[FileError]) -> None:
        text = self.tr("Boards that cannot be read: {count}. {first}")
        first = unreadable[0] if unreadable else ""
        self.problem.setText(text.format(count=len(unreadable), first=first))
        self.problem.setVisible(bool(unreadable))
        self.grid.show_offers(offers, current)
        self.cover(self.grid)
