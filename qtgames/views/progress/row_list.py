"""A list of rows that paint themselves."""

import math
from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from qtgames.models.question_table import Index
from qtgames.views.progress.brush import Brush, Themed
from qtgames.views.progress.rows import Row
from qtgames.views.vector import mix, round_pen

_MARGIN = 0.5  # of the text's height


class RowList(QListWidget, Themed):
    end_reached = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self.setItemDelegate(_Delegate(self))
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().valueChanged.connect(self._on_scrolled)

    def show_rows(self, rows: Iterable[Row]) -> None:
        """Emits nothing, and leaves no row current."""
        self.blockSignals(True)
        self.clear()
        self.rows = []
        self.add_rows(rows)
        self.scrollToTop()
        self.blockSignals(False)

    def add_rows(self, rows: Iterable[Row]) -> None:
        self.rows += rows
        self.addItems([row.words for row in self.rows[self.count() :]])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()  # a row's height depends on its width

    def _on_scrolled(self, position: int) -> None:
        if position and position == self.verticalScrollBar().maximum():
            self.end_reached.emit()


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: RowList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view, look = self._view, self._view.look
        width = view.viewport().width() - 2 * _MARGIN * look.unit
        return QSize(0, math.ceil(view.rows[index.row()].height(look, width)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, rect, states = self._view.look, QRectF(option.rect), QStyle.StateFlag
        unit, is_selected = look.unit, option.state & states.State_Selected
        painter.save()
        if is_selected or option.state & states.State_HasFocus:
            look = replace(
                look, ground=mix(look.ground, look.accent, 0.12 if is_selected else 0.06)
            )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(round_pen(look.accent if is_selected else look.ground, unit * 0.14))
            painter.setBrush(look.ground)
            edge = unit * 0.08
            painter.drawRoundedRect(rect.adjusted(edge, edge, -edge, -edge), *[unit * 0.7] * 2)
        inner = rect.adjusted(_MARGIN * unit, 0, -_MARGIN * unit, 0)
        self._view.rows[index.row()].paint(Brush(painter, look), inner)
        painter.restore()
