"""A grid as a Qt table: sorted by any column, and narrowed to the columns that were looked for."""

from functools import cached_property

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from qtgames.models.item_data import Index, plain_tip
from qtgames.models.library.entries import fold
from qtgames.rules.gradebook.grid import By, Cell, Column, ColumnKey, Grid, Row, RowKind, in_order
from qtgames.storage.gradebook.answers import Columns
from qtgames.storage.gradebook.wording import (
    attendance_text,
    counted,
    mark_in_full,
    overall,
    score_text,
    timed_title,
)
from qtgames.storage.history.wording import CellTexts

NAMES, OVERALL = -1, 0  # sections, before the grid's own columns
Role = Qt.ItemDataRole
_NO_PARENT = QModelIndex()


class GradeTable(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.grid = Grid(By.TOPIC)
        self.rows: list[Row] = []
        self.columns: list[Column] = []
        self.sorted_by = NAMES
        self.is_descending = False
        self._wanted = ""
        self._overall: dict[Row, Cell] = {}

    @property
    def is_narrowed(self) -> bool:
        return len(self.columns) < len(self.grid.columns)

    def show_grid(self, grid: Grid) -> None:
        """It stays sorted by the same column, if that is still there."""
        self.beginResetModel()
        column = self.column_at(self.sorted_by)
        self.grid = grid
        vars(self).pop("_texts", None)
        self.columns = self._matching()
        keys = [each.key for each in self.columns]
        if column and column.key in keys:
            self.sorted_by = 1 + keys.index(column.key)
        elif column:
            self.sorted_by = OVERALL
        shown = set(keys)
        self._overall = {
            row: row.together(shown) if self.is_narrowed else Cell(row.total) for row in grid.rows
        }
        self._arrange()
        self.endResetModel()

    def find(self, text: str) -> None:
        """The first column then adds up the columns that are left."""
        self._wanted = fold(text.strip())
        self.show_grid(self.grid)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.layoutAboutToBeChanged.emit()
        self.sorted_by, self.is_descending = column, order is Qt.SortOrder.DescendingOrder
        self._arrange()
        self.layoutChanged.emit()

    def sort_or_reverse(self, section: int) -> None:
        """First the weakest, or A to Z."""
        reverses = section == self.sorted_by and not self.is_descending
        self.sort(section, Qt.SortOrder(int(reverses)))

    def column_at(self, section: int) -> Column | None:
        return self.columns[section - 1] if section > OVERALL else None

    def columns_behind(self, section: int) -> Columns | None:
        """None for all of them."""
        if column := self.column_at(section):
            return Columns(self.grid.by, [column.key])
        keys: list[ColumnKey] = [each.key for each in self.columns]
        return Columns(self.grid.by, keys) if self.is_narrowed else None

    def cell(self, row: Row, section: int) -> Cell:
        column = self.column_at(section)
        return row.cell(column.key) if column else self._overall[row]

    def figure(self, row: Row, section: int) -> str:
        """A pupil's unfinished lesson is "1 of 20", as 5% would read as 19 mistakes."""
        cell = self.cell(row, section)
        is_unfinished = cell.unanswered and section > OVERALL and not row.kind.is_total
        return counted(cell.score) if is_unfinished else score_text(cell.score)

    def heading(self, section: int) -> str:
        if not (column := self.column_at(section)):
            return self.tr("These together") if self.is_narrowed else overall()
        is_question = self.grid.by is By.QUESTION
        return self._texts.text_of(column.heading) if is_question else timed_title(column)

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else 1 + len(self.columns)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole):
            return None
        cell = self.cell(row := self.rows[index.row()], index.column())
        if role == Role.DisplayRole:
            return self.figure(row, index.column()) or attendance_text(cell.attendance)
        said = attendance_text(cell.attendance) or mark_in_full(cell)
        text = f"{row.name}\n{self.heading(index.column())}\n{said}"
        return plain_tip(text) if role == Role.ToolTipRole else text

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        if role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        is_name = orientation is Qt.Orientation.Vertical
        if not 0 <= section < (self.rowCount() if is_name else self.columnCount()):
            return None
        text = self.rows[section].name if is_name else self.heading(section)
        return plain_tip(text) if role == Role.ToolTipRole else text

    @cached_property
    def _texts(self) -> CellTexts:
        return CellTexts(column.heading for column in self.grid.columns)

    def _matching(self) -> list[Column]:
        """A question is found by its topic too."""
        return [
            each
            for each in self.grid.columns
            if not self._wanted or self._wanted in fold(f"{each.heading.text}\n{each.topic}")
        ]

    def _arrange(self) -> None:
        """Pupils sort among themselves, as do teams. The totals stay at the top."""
        kinds = dict.fromkeys(row.kind for row in self.grid.rows)
        self.rows = [row for kind in kinds for row in self._sorted(self.grid.rows_of(kind))]

    def _sorted(self, rows: list[Row]) -> list[Row]:
        if self.sorted_by == NAMES:
            return rows[::-1] if self.is_descending and rows[0].kind is RowKind.PUPIL else rows
        cells = [self.cell(row, self.sorted_by) for row in rows]
        return [rows[place] for place in in_order(cells, is_descending=self.is_descending)]
