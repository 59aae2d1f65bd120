"""The grid: a table view whose cells, headings and names paint themselves."""

from collections.abc import Collection
from dataclasses import replace

from PySide6.QtCore import QEvent, QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from qtgames.models.gradebook.table import NAMES, OVERALL, GradeTable
from qtgames.models.item_data import Index
from qtgames.rules.gradebook.grid import By, ColumnKey
from qtgames.rules.gradebook.score import Score
from qtgames.storage.gradebook.wording import counted
from qtgames.views.gradebook import headings
from qtgames.views.gradebook.cells import paint_cell, team_score_text
from qtgames.views.kit.brush import Brush, Style, Themed
from qtgames.views.kit.buttons import ENTER_KEYS
from qtgames.views.kit.direction import mirrored
from qtgames.views.kit.scale import scale_of
from qtgames.views.kit.vector import mix, round_pen

# Lengths are in the text's height.
_ROW_HEIGHT, _WIDEST_COLUMN = 2.3, 11
_COLUMN_WIDTHS = {By.TOPIC: 5.8, By.LESSON: 8, By.QUESTION: 8.4}  # at least
_NAMES_SHARE = 0.25  # of the width, at most
_GROWTH_HELD_BACK = 0.65
_LONGEST_FEW = Score(8, 9)


class GridView(QTableView, Themed):
    """A click or Enter opens a cell. A click on a heading, or Space in its column, sorts."""

    opened = Signal(int, int)  # a row and a section
    sort_requested = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.table = GradeTable(self)
        self.doubted: Collection[ColumnKey] = ()
        self.corner = _Corner(self)
        self.setHorizontalHeader(across := _Header(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(down := _Header(Qt.Orientation.Vertical, self))
        self.setItemDelegate(_CellPainter(self))
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        across.sectionClicked.connect(self.sort_requested)
        down.sectionClicked.connect(self._open_row)
        self.corner.clicked.connect(self._sort_by_name)
        self.clicked.connect(self._open)

    @property
    def chart_style(self) -> Style:
        """Its text grows less than the window does, so a large screen shows more pupils."""
        style = super().chart_style
        return replace(style, font=style.lettered(max(1, scale_of(self)) ** -_GROWTH_HELD_BACK))

    def show_table(self, table: GradeTable) -> None:
        self.table = table
        self.setModel(table)
        table.modelReset.connect(self._fit)
        table.layoutChanged.connect(self._show_order)

    def scroll_to_start(self) -> None:
        self.horizontalScrollBar().setValue(0)
        self.verticalScrollBar().setValue(0)

    def show_doubted(self, keys: Collection[ColumnKey]) -> None:
        self.doubted = keys
        self.horizontalHeader().viewport().update()

    def brush_for(self, painter: QPainter, rect: QRect, tint: float = 0) -> Brush:
        """It fills the ground, with that much of the accent in it."""
        style = self.chart_style
        style = replace(style, ground=mix(style.ground, style.accent, tint))
        painter.fillRect(rect, style.ground)
        return Brush(painter, style)

    def tint_of(self, row: int) -> float:
        return 0.11 if self.table.rows[row].kind.is_total else 0.035 * (row % 2)

    def theme_changed(self) -> None:
        self.viewport().update()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        names, across = self.verticalHeader().geometry(), self.horizontalHeader().geometry()
        self.corner.setGeometry(names.left(), across.top(), names.width(), across.height())
        self.corner.raise_()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() not in (Qt.Key.Key_Space, *ENTER_KEYS):
            super().keyPressEvent(event)
        elif event.isAutoRepeat() or not index.isValid():
            return
        elif event.key() == Qt.Key.Key_Space:
            self.sort_requested.emit(index.column())
        else:
            self._open(index)

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(index.row(), index.column())

    def _open_row(self, row: int) -> None:
        self.opened.emit(row, OVERALL)

    def _sort_by_name(self) -> None:
        self.sort_requested.emit(NAMES)

    def _show_order(self) -> None:
        self.verticalScrollBar().setValue(0)
        self.corner.update()

    def _fit(self) -> None:
        """All columns have one width, so thousands of them need no measuring."""
        style, across, down = self.chart_style, self.horizontalHeader(), self.verticalHeader()
        unit, width = style.unit, self.contentsRect().width()
        advance = QFontMetricsF(style.font).horizontalAdvance
        longest = max((advance(row.name) for row in self.table.rows), default=0)
        names = min(max(longest + unit * 3.5, unit * 9), width * _NAMES_SHARE)
        room = width - round(names) - self.verticalScrollBar().sizeHint().width()
        least, count = self._narrowest_column(), self.table.columnCount()
        shown = max(1, min(count, int(room // least)))
        column = max(least, min(room // shown, unit * _WIDEST_COLUMN))
        down.setFixedWidth(round(names))
        down.setDefaultSectionSize(round(unit * _ROW_HEIGHT))
        across.setFixedHeight(round(unit * headings.HEADING_HEIGHT))
        across.setDefaultSectionSize(int(column))
        self.updateGeometries()
        self.corner.update()

    def _narrowest_column(self) -> float:
        """That breaks no word of a heading, and holds the longest mark."""
        style, table, by = self.chart_style, self.table, self.table.grid.by
        sections = range(1 if by is By.QUESTION else table.columnCount())
        words = {word for section in sections for word in table.heading(section).split()}
        heading = QFontMetricsF(style.lettered(headings.SMALL, True)).horizontalAdvance
        longest = min(max(map(heading, words)) + style.unit * 1.1, style.unit * _WIDEST_COLUMN)
        small = QFontMetricsF(style.lettered(0.87)).horizontalAdvance
        mark = small(counted(_LONGEST_FEW)) + style.unit
        if by is By.LESSON:
            mark = small(team_score_text(_LONGEST_FEW)) + style.unit * 2
        return max(longest, mark, style.unit * _COLUMN_WIDTHS[by])


class _CellPainter(QStyledItemDelegate):
    def __init__(self, view: GridView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, table, section = self._view, self._view.table, index.column()
        cell = table.cell(row := table.rows[index.row()], section)
        ticks = table.grid.by is By.QUESTION and section != OVERALL
        tint = view.tint_of(index.row()) + 0.05 * (section == OVERALL)
        painter.save()
        brush, states = view.brush_for(painter, option.rect, tint), QStyle.StateFlag
        rect, unit = QRectF(option.rect), brush.unit
        with mirrored(painter, rect):
            paint_cell(brush, rect, cell, table.figure(row, section), ticks=ticks)
        is_pointed_at = option.state & states.State_MouseOver and cell.has_answers
        if is_pointed_at or option.state & states.State_HasFocus:
            painter.setPen(round_pen(brush.style.accent, unit * 0.13))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            edge = unit * 0.1
            painter.drawRoundedRect(rect.adjusted(edge, edge, -edge, -edge), unit / 2, unit / 2)
        painter.restore()


class _Header(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, view: GridView) -> None:
        super().__init__(orientation, view)
        self._view = view
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.viewport().setProperty("single_click", True)

    def sectionSizeFromContents(self, _: int) -> QSize:
        return QSize(1, 1)  # the view decides

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        view, table = self._view, self._view.table
        if self.orientation() is Qt.Orientation.Vertical:
            brush = view.brush_for(painter, rect, view.tint_of(section))
            with mirrored(painter, rect):
                headings.paint_name(brush, QRectF(rect), table.rows[section])
        else:
            column = table.column_at(section)
            is_doubted = bool(column and column.key in view.doubted)
            brush = view.brush_for(painter, rect, 0.05 * (section == OVERALL))
            with mirrored(painter, rect):
                headings.paint_heading(brush, QRectF(rect), table, section, is_doubted=is_doubted)


class _Corner(QAbstractButton):
    """The heading of the names."""

    def __init__(self, view: GridView) -> None:
        super().__init__(view)
        self._view = view
        self.setText(self.tr("Name"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setProperty("single_click", True)

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter, mirrored(painter, self.rect()):
            brush = self._view.brush_for(painter, self.rect(), 0.2 * self.hasFocus())
            headings.paint_corner(brush, QRectF(self.rect()), self._view.table, self.text())
