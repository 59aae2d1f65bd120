"""A list of missed questions, whose pictures a click enlarges."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from qtgames.rules.questions.content import Picture
from qtgames.views.progress.question_row import QuestionRow
from qtgames.views.progress.row_list import RowList
from qtgames.views.progress.rows import Row
from qtgames.views.questions.enlarged import ENLARGE_KEY, enlarge

_AT_FIRST, _AT_A_TIME = 6, 2  # rows
_OPENING_KEYS = (ENLARGE_KEY, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class MissedList(RowList):
    """Formulas are slow to lay out, so it appears with its first rows and the rest follow."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._ready = _AT_FIRST
        self._more = QTimer(self, interval=0)
        self._more.timeout.connect(self._prepare_more)
        self.setMouseTracking(True)

    def show_rows(self, rows: Iterable[Row]) -> None:
        self._ready = _AT_FIRST
        super().show_rows(rows)
        if self.isVisible():
            self._more.start()

    def is_ready(self, row: int) -> bool:
        return row < self._ready

    def pictures_of(self, row: int) -> list[tuple[Picture, QRectF]]:
        """And where each is in the viewport."""
        shown = self.rows[row] if row >= 0 and self.is_ready(row) else None
        if not isinstance(shown, QuestionRow):
            return []
        place = self.within(QRectF(self.visualItemRect(self.item(row))))
        return shown.pictures(self.chart_style, place)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        # Qt's own step is a row, and a turn of the wheel would pass over whole questions.
        self.verticalScrollBar().setSingleStep(self.fontMetrics().height())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._more.start()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._more.stop()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self._picture_at(event.position()):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.viewport().unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        picture = self._picture_at(event.position())
        if picture and event.button() == Qt.MouseButton.LeftButton:
            enlarge(self, picture)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _OPENING_KEYS and (pictures := self.pictures_of(self.currentRow())):
            if not event.isAutoRepeat():
                enlarge(self, *(picture for picture, _ in pictures))
        else:
            super().keyPressEvent(event)

    def _picture_at(self, point: QPointF) -> Picture | None:
        pictures = self.pictures_of(self.indexAt(point.toPoint()).row())
        return next((picture for picture, place in pictures if place.contains(point)), None)

    def _prepare_more(self) -> None:
        if self._ready >= len(self.rows):
            self._more.stop()
        else:
            self._ready += _AT_A_TIME
            self.doItemsLayout()
