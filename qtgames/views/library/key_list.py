"""The import preview's list of questions, in which a click or a letter picks the right option."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from qtgames.banks.drafts import Draft
from qtgames.conventions import list_text
from qtgames.models.item_data import Index
from qtgames.models.library.entries import Entry
from qtgames.models.library.given_keys import GivenKeys, has_options, lacks_only_key
from qtgames.rules.questions.keys import LETTERS
from qtgames.views.kit.buttons import ENTER_KEYS
from qtgames.views.kit.direction import place_in
from qtgames.views.kit.lines import bold, draw_text
from qtgames.views.kit.text import Align, zoomed
from qtgames.views.library.content_line import ContentLine
from qtgames.views.library.question_list import QuestionList, share
from qtgames.views.questions.card import option_for_key

_Modifier = Qt.KeyboardModifier


class KeyList(QuestionList):
    """A row keeps the layout that it was read with, so that no option moves when one is picked."""

    picked = Signal(int, int, bool)  # the row, the option, and whether it adds to the others
    typed = Signal(int, bool)  # the same, for the current row
    taken_back = Signal()
    confirmed = Signal(int)  # the row to move on from

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.keys = GivenKeys()
        self.is_open: Callable[[int], bool] = lambda row: False  # to having its key picked
        self._row = 0  # that is being drawn
        self._top = 0.0
        self._chips: dict[int, list[QRectF]] = {}  # as last drawn, from the top of each row
        self._pointed: tuple[int, int] | None = None
        self.setMouseTracking(True)

    def option_rect(self, row: int, option: int) -> QRect:
        chip = self._chips[row][option].translated(0, self.rowViewportPosition(row))
        return place_in(self.visualRect(self.table.index(row, 0)), chip).toRect()

    def go_to(self, row: int) -> None:
        """With the row after it in sight, to read ahead."""
        self.scrollTo(self.table.index(min(row + 1, self.table.rowCount() - 1), 0))
        self.setCurrentIndex(self.table.index(row, 0))

    def reset(self) -> None:
        super().reset()
        self._chips, self._pointed = {}, None

    # The mouse and the keyboard

    def take_key(self, event: QKeyEvent) -> bool:
        """Whether the key is one that picks an option."""
        option, held = option_for_key(event.key()), event.modifiers()
        if option is None or held & (_Modifier.ControlModifier | _Modifier.AltModifier):
            return False
        if not event.isAutoRepeat():
            # On a French keyboard, a digit needs Shift.
            self.typed.emit(option, bool(held & _Modifier.ShiftModifier) and event.key() > ord("9"))
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        if event.key() in ENTER_KEYS and row >= 0 and self.is_open(row):
            if not event.isAutoRepeat():
                self.confirmed.emit(row)
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.taken_back.emit()
        elif not self.take_key(event):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        chip = self._chip_at(event.position())
        if not chip or event.button() != Qt.MouseButton.LeftButton:
            super().mousePressEvent(event)
            return
        self.setAutoScroll(False)  # or a row at the edge would slide from under the pointer
        self.setCurrentIndex(self.table.index(chip[0], 0))
        self.selectRow(chip[0])
        self.setAutoScroll(True)
        adding = _Modifier.ShiftModifier | _Modifier.ControlModifier
        self.picked.emit(*chip, bool(event.modifiers() & adding))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On an option it is one click, and does not open the editor."""
        if not self._chip_at(event.position()):
            super().mouseDoubleClickEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._chip_at(event.position()))
        if not self._pointed:
            super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)
        super().leaveEvent(event)

    def _chip_at(self, point: QPointF) -> tuple[int, int] | None:
        row = self.rowAt(int(point.y()))
        if row < 0 or not self.is_open(row):
            return None
        options = range(len(self._chips.get(row, ())))
        hits = (at for at in options if self.option_rect(row, at).contains(point.toPoint()))
        return next(((row, at) for at in hits), None)

    def _point_at(self, chip: tuple[int, int] | None) -> None:
        if chip != self._pointed:
            for row, _ in filter(None, (chip, self._pointed)):
                self.update(self.table.index(row, 0))
            self._pointed = chip
            shapes = Qt.CursorShape
            self.viewport().setCursor(shapes.PointingHandCursor if chip else shapes.ArrowCursor)

    # Drawing

    def draw_cell(self, painter: QPainter, rect: QRectF, index: Index, is_selected: bool) -> None:
        self._row, self._top = index.row(), rect.top()
        edge = QRectF(rect.left(), rect.top(), self._unit / 4, rect.height())
        super().draw_cell(painter, rect, index, is_selected)
        if is_selected:  # with the focus or without, since the source lines are this row's
            painter.fillRect(edge, self.accent)

    @property
    def _as_read(self) -> Entry:
        return self.keys.as_read[self.table.place(self._row)]

    @property
    def _is_given(self) -> bool:
        return self.keys.is_given(self.table.place(self._row))

    def _has_note(self, entry: Entry) -> bool:
        read = self._as_read
        return bool(read.warnings if lacks_only_key(read) else read.problem)

    def _draw_problem(self, painter: QPainter, rect: QRectF, entry: Entry) -> None:
        read = self._as_read
        if lacks_only_key(read):
            entry = entry._replace(is_playable=True, problem=" ".join(read.warnings))
        if entry.problem:
            super()._draw_problem(painter, rect, entry)

    def _labels(self, entry: Entry) -> Sequence[str]:
        read = self._as_read.item
        if self._is_given and read.answers not in ((), entry.item.answers):
            letters = list_text(LETTERS[at] for at in read.answers if at < len(LETTERS))
            return (self.tr("Changed from {letters}").format(letters=letters),)
        if self._is_given and entry.item.answers:
            return (self.tr("Your answer"),)
        if lacks_only_key(entry):
            return (self.tr("Needs an answer"),)
        return super()._labels(entry)

    def _draw_options(self, painter: QPainter, rect: QRectF, item: Draft) -> None:
        if not (has_options(item) and self.is_open(self._row)):
            super()._draw_options(painter, rect, item)
            return
        unit, font = self._unit, zoomed(self.font(), 0.9)
        pad, gap, thumbnail = unit * 0.4, unit * 0.3, rect.height() * 1.3
        lines = [ContentLine(each, font, self.previews, rect.height() - 2) for each in item.options]
        wanted = [
            max(unit * 4, line.width + 2 * pad + unit * 1.4 + thumbnail * bool(option.pictures))
            for line, option in zip(lines, item.options, strict=True)
        ]
        chips = self._chips[self._row] = []
        for at, width in enumerate(share(wanted, rect.width() - gap * (len(lines) - 1), ())):
            chip = QRectF(rect.left(), rect.top(), width, rect.height())
            chips.append(chip.translated(0, -self._top))
            rect.setLeft(chip.right() + gap)
            self._draw_button(painter, chip, at, item)
            for picture in item.options[at].pictures[:1]:
                place = QRectF(chip.left(), chip.top() + 1, thumbnail - gap, chip.height() - 2)
                self.previews.draw_thumbnail(painter, picture, place)
                chip.setLeft(chip.left() + thumbnail)
            lines[at].draw_wrapped(painter, chip, self.good if at in item.answers else self.ink)

    def _draw_button(self, painter: QPainter, rect: QRectF, option: int, item: Draft) -> None:
        """Its frame, and its letter or a tick. What is left of `rect` is for its words."""
        unit, is_right = self._unit, option in item.answers
        is_pointed = self._pointed == (self._row, option)
        edge = (
            self.good if is_right else self.accent if is_pointed or not item.answers else self.line
        )
        painter.setPen(QPen(edge, unit / (8 if is_right or is_pointed else 15)))
        painter.setBrush(self.good_wash if is_right else self.wash if is_pointed else self.paper)
        painter.drawRoundedRect(rect, unit * 0.45, unit * 0.45)
        rect.adjust(unit * 0.4, 1, -unit * 0.3, -1)
        mark = QRectF(rect.left(), rect.top(), unit, rect.height())
        if is_right:
            self._draw_mark(painter, mark, "check", self.good, 1)
        else:
            painter.setFont(bold(zoomed(self.font(), 0.9)))
            painter.setPen(self.accent)
            draw_text(painter, mark, LETTERS[option], Align.AlignHCenter)
        rect.setLeft(rect.left() + unit * 1.3)
