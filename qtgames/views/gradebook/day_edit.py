"""A date that is typed, or picked from a calendar in the theme's colours."""

from datetime import date

from PySide6.QtCore import QDate, QMargins, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent, QTextCharFormat
from PySide6.QtWidgets import QDateEdit, QToolButton, QWidget

from qtgames.messages import translate
from qtgames.views.kit.direction import as_read, is_app_mirrored
from qtgames.views.kit.icons import tinted_icon

_CALENDAR_WIDTH, _CALENDAR_HEIGHT = 18, 15  # lines of text


class DayEdit(QDateEdit):
    chosen = Signal(object)  # a date, and only by the user

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        # Or Qt reverses the format, which Arabic words then reverse again: the year comes first.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setProperty("mirrored", is_app_mirrored())  # so the style sheet moves its arrow
        self.setDisplayFormat(translate("progress", "d MMM yyyy"))
        self.setDateRange(QDate(1970, 1, 1), QDate(2999, 12, 31))
        self.setCalendarPopup(True)
        self.setKeyboardTracking(False)
        self.dateChanged.connect(self._tell)

    def show_day(self, day: date) -> None:
        with QSignalBlocker(self):
            self.setDate(QDate(day.year, day.month, day.day))

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab leaves at once, as the arrow keys go between the day, the month and the year."""
        return QWidget.focusNextPrevChild(self, forward)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Qt makes the calendar on first use, with black arrows and red weekends."""
        calendar, ink = self.calendarWidget(), self.palette().text().color()
        line = self.fontMetrics().height()
        calendar.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        calendar.setMinimumSize(line * _CALENDAR_WIDTH, line * _CALENDAR_HEIGHT)
        calendar.setContentsMargins(QMargins(1, 1, 1, 1) * (line // 4))
        for day in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(day, QTextCharFormat())
        for name, glyph in zip(("prevmonth", "nextmonth"), as_read("left", "right"), strict=True):
            if button := calendar.findChild(QToolButton, f"qt_calendar_{name}"):
                button.setIcon(tinted_icon(glyph, ink, 2 * self.height()))
        super().mousePressEvent(event)

    def _tell(self, day: QDate) -> None:
        self.chosen.emit(date(day.year(), day.month(), day.day()))
