"""A grid of pictures of which one is chosen: players, colours or prizes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyleOptionViewItem,
    QWidget,
)

from qtgames.rules.players.prizes import Prize
from qtgames.views.kit.grid import Grid
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.text import draw_fitted, zoomed
from qtgames.views.kit.vector import NIGHT, mix, oval, paint_edged, round_pen
from qtgames.views.players.prizes import paint_prize
from qtgames.views.players.tokens import token_colour
from qtgames.views.theme.colours import themed_colour

_FEWEST_COLUMNS, _MOST_COLUMNS = 3, 6


@dataclass(frozen=True)
class Tile:
    value: object
    words: str  # for a screen reader, and for jumping to it by its first letters
    colour: str
    prize: Prize | None = None  # None: the colour alone
    caption: str = ""
    is_locked: bool = False


class TileGrid(Grid):
    picked = Signal(object)  # a Tile's value

    ground = themed_colour("#fdf6e9")
    wash = themed_colour("#f3efff")
    ink = themed_colour("#27224d")
    accent = themed_colour("#5b47d6")
    on_accent = themed_colour("#ffffff")

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tiles: Sequence[Tile] = ()
        self.columns = 0  # 0: as few as let the tiles fit
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.chosen: object = None

    def show_tiles(self, tiles: Sequence[Tile], chosen: object) -> None:
        self.tiles, self.chosen = tiles, chosen
        while self.count() > len(tiles):
            self.takeItem(self.count() - 1)
        for row, tile in enumerate(tiles):
            item = self.item(row) or QListWidgetItem(self)
            item.setText(tile.words)
            state = self.tr("Chosen") if tile.value == chosen else ""
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, state)
        self._fit()
        self.setCurrentRow([tile.value for tile in tiles].index(chosen))
        self.viewport().update()

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(self.tiles[index.row()].value)

    def _fit(self) -> None:
        count = max(1, len(self.tiles))
        square = min(max(math.ceil(math.sqrt(count)), _FEWEST_COLUMNS), _MOST_COLUMNS)
        columns = self.columns or square
        rows = math.ceil(count / columns)
        width = self._share_width(columns, scrolls=rows > _MOST_COLUMNS)
        height = self.contentsRect().height() // min(rows, _MOST_COLUMNS)
        self.setGridSize(QSize(width, height if self.columns else min(height, width)))

    def paint_cell(self, painter: QPainter, option: QStyleOptionViewItem, row: int) -> None:
        unit = scale_of(self)
        tile = self.tiles[row]
        gap = max(2.5 * unit, option.rect.height() * 0.03)
        plate = QRectF(option.rect).adjusted(gap, gap, -gap, -gap)
        is_chosen, radius = tile.value == self.chosen, min(plate.width(), plate.height()) / 5
        is_lit = is_chosen or option.state & QStyle.StateFlag.State_MouseOver
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(self.wash if is_lit else self.ground)
        painter.setPen(round_pen(self.accent, 3 * unit) if is_chosen else Qt.PenStyle.NoPen)
        painter.drawRoundedRect(plate, radius, radius)
        self._paint_content(painter, plate.adjusted(gap, 2 * gap, -gap, -gap), tile)
        if option.state & QStyle.StateFlag.State_HasFocus:
            ring = round_pen(self.ink, 2 * unit)
            ring.setStyle(Qt.PenStyle.DotLine)
            painter.setPen(ring)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            inside = plate.adjusted(3 * unit, 3 * unit, -3 * unit, -3 * unit)
            painter.drawRoundedRect(inside, radius * 0.8, radius * 0.8)
        if is_chosen:
            side = max(16 * unit, radius)
            tick = QRectF(plate.right() - side + unit, plate.top() - unit, side, side)
            painter.fillPath(oval(tick.center().x(), tick.center().y(), side / 2), self.accent)
            margin = side / 6
            draw_icon(
                painter, tick.adjusted(margin, margin, -margin, -margin), "check", self.on_accent
            )

    def _paint_content(self, painter: QPainter, room: QRectF, tile: Tile) -> None:
        caption = QRectF(room)
        caption.setTop(room.bottom() - room.height() * (0.27 if tile.is_locked else 0.38))
        if tile.caption:
            room.setBottom(caption.top())
        painter.setOpacity(0.5 if tile.is_locked else 1)
        if tile.prize:
            paint_prize(painter, room, tile.prize, tile.colour)
        else:
            colour, reach = token_colour(tile.colour), min(room.width(), room.height()) * 0.38
            disc = oval(room.center().x(), room.center().y(), reach)
            paint_edged(painter, disc, colour, mix(colour, NIGHT, 0.7), reach / 8)
        painter.setOpacity(1)
        if tile.caption:
            self._paint_caption(painter, caption, tile, self.ink)

    def _paint_caption(self, painter: QPainter, room: QRectF, tile: Tile, ink: QColor) -> None:
        font = self.font()
        if tile.is_locked:
            side = room.height() * 0.8
            width = side + self.fontMetrics().horizontalAdvance(tile.caption) + 2
            lock = QRectF(room.center().x() - width / 2, room.center().y() - side / 2, side, side)
            draw_icon(painter, lock, "lock", ink)
            room = QRectF(lock.right(), room.top(), width - side, room.height())
        else:  # a name grows with its tile
            font = zoomed(font, max(1, room.width() / 120 / scale_of(self)))
        painter.setPen(ink)
        draw_fitted(painter, room, tile.caption, font)
