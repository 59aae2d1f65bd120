"""Two views of a QuestionTable: whole questions to read through, and a grid to edit from."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QTableView,
    QWidget,
)

from qtgames.banks.drafts import Draft
from qtgames.models.item_data import Index, one_line
from qtgames.models.library.entries import Entry
from qtgames.models.library.question_table import Field
from qtgames.views.kit.lines import LEFT, MOST_SHOWN, bold, draw_line
from qtgames.views.kit.text import draw_fitted, zoomed
from qtgames.views.library.question_rows import QuestionRows


def share(wanted: Sequence[float], room: float, favoured: int | None) -> list[float]:
    """Short ones get what they want. The long ones share the rest, the favoured one threefold."""
    weights = [3 if at == favoured else 1 for at in range(len(wanted))]
    widths, parts = list(wanted), sum(weights)
    for at in sorted(range(len(wanted)), key=lambda at: wanted[at] / weights[at]):
        widths[at] = min(wanted[at], room * weights[at] / parts)
        room, parts = room - widths[at], parts - weights[at]
    return widths


class QuestionList(QuestionRows):
    """Each question over its options, with the right one ticked and any problem beside it.

    A method that draws into a `rect` takes from it the room that it has used.
    """

    row_height = 4.7
    shares = (1, 0, 0, 0)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.numbers_lines = False  # of the file, in place of the questions
        self.horizontalHeader().hide()
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)

    def draw_cell(self, painter: QPainter, rect: QRectF, index: Index, is_selected: bool) -> None:
        entry, unit, small = self.table.entry(index.row()), self._unit, zoomed(self.font(), 0.85)
        item = entry.item
        if is_selected and self.hasFocus():
            painter.fillRect(QRectF(rect.left(), rect.top(), unit / 4, rect.height()), self.chosen)
        self._draw_rule(painter, rect)
        rect.adjust(unit * 0.5, unit * 0.3, -unit * 0.4, -unit * 0.35)
        if entry.problem:
            left = rect.right() - rect.width() * 0.37
            self._draw_problem(painter, QRectF(rect).adjusted(left - rect.left(), 0, 0, 0), entry)
            rect.setRight(left - unit / 2)
        top = QRectF(rect.left(), rect.top(), rect.width(), unit * 2.15)
        number = entry.line if self.numbers_lines else self.table.place(index.row()) + 1
        self._draw_number(painter, top, number, self.soft)
        below = QRectF(top.left(), top.bottom() + unit * 0.1, top.width(), unit * 1.65)
        self._draw_text(painter, top, item.body.text)
        self._draw_options(painter, below, item)
        filing = " · ".join(filter(None, (item.topic, item.category.label)))
        width = QFontMetricsF(small).horizontalAdvance(filing)
        for room in (top, below):
            if width + unit < room.width() and not entry.problem:
                room.setLeft(room.right() - width)
                draw_line(painter, room, filing, small, self.soft)
                break

    def _draw_text(self, painter: QPainter, rect: QRectF, text: str) -> None:
        """On two smaller lines if one is not enough."""
        text, font = one_line(text[:MOST_SHOWN]), bold(self.font())
        width = QFontMetricsF(font).horizontalAdvance(text)
        if width <= rect.width():
            draw_line(painter, rect, text, font, self.ink)
        else:
            font, end = zoomed(font, 0.87), Qt.TextElideMode.ElideRight
            painter.setPen(self.ink)
            text = QFontMetricsF(font).elidedText(text, end, rect.width() * 1.8)
            draw_fitted(painter, rect, text, font, LEFT)
        rect.setLeft(rect.left() + width)

    def _draw_options(self, painter: QPainter, rect: QRectF, item: Draft) -> None:
        unit, plain = self._unit, zoomed(self.font(), 0.9)
        pad, gap = unit * 0.45, unit * 0.3
        options = item.option_texts[:8]
        fonts = [bold(plain) if at == item.answer else plain for at in range(len(options))]
        wanted = [
            QFontMetricsF(font).horizontalAdvance(one_line(option[:MOST_SHOWN])) + 2 * pad
            for option, font in zip(options, fonts, strict=True)
        ]
        if item.answer is not None and item.answer < len(options):
            wanted[item.answer] += unit * 1.15
        room = rect.width() - gap * (len(options) - 1)
        for at, width in enumerate(share(wanted, room, item.answer)):
            is_right = at == item.answer
            chip = QRectF(rect.left(), rect.top(), width, rect.height())
            painter.setPen(self.good if is_right else Qt.PenStyle.NoPen)
            painter.setBrush(self.good_wash if is_right else self.wash)
            painter.drawRoundedRect(chip, pad, pad)
            rect.setLeft(chip.right() + gap)
            chip.adjust(pad, 0, -pad, 0)
            if is_right:
                self._draw_mark(painter, chip, "check", self.good, 0.9)
            draw_line(painter, chip, options[at], fonts[at], self.good if is_right else self.ink)

    def _draw_problem(self, painter: QPainter, rect: QRectF, entry: Entry) -> None:
        pad = self._unit * 0.45
        glyph, colour = self._mark_of(entry)
        painter.setPen(colour if entry.is_playable else Qt.PenStyle.NoPen)
        painter.setBrush(Qt.BrushStyle.NoBrush if entry.is_playable else self.bad_wash)
        painter.drawRoundedRect(rect, pad, pad)
        rect.adjust(pad, 1, -pad / 2, -1)
        self._draw_mark(painter, rect, glyph, colour)
        painter.setPen(self.ink)
        draw_fitted(painter, rect, entry.problem[:MOST_SHOWN], zoomed(self.font(), 0.87), LEFT)


class QuestionGrid(QuestionRows):
    row_height = 2.2
    shares = (0.48, 0.15, 0.165, 0.205)

    @property
    def selected_places(self) -> list[int]:
        """From the ranges: `selectedRows` would make an index for each row."""
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return sorted({at for span in spans for at in self.table.places(span.top(), span.bottom())})

    def select_rows(self, first: int, last: int) -> None:
        model, flags = self.selectionModel(), QItemSelectionModel.SelectionFlag
        start = self.table.index(first, 0)
        model.setCurrentIndex(start, flags.NoUpdate)
        model.select(
            QItemSelection(start, self.table.index(last, len(Field) - 1)), flags.ClearAndSelect
        )
        self.scrollTo(start)

    def draw_cell(self, painter: QPainter, rect: QRectF, index: Index, is_selected: bool) -> None:
        entry, is_first = self.table.entry(index.row()), index.column() == Field.QUESTION
        if is_selected or not (entry.is_playable or entry.is_blank):
            painter.fillRect(rect, self.chosen if is_selected else self.bad_wash)
        self._draw_rule(painter, rect)
        rect.adjust(self._unit * 0.45, 0, -self._unit * 0.2, 0)
        if is_first:
            number = self.table.place(index.row()) + 1
            self._draw_number(painter, rect, number, self.on_chosen if is_selected else self.soft)
        if is_first and entry.problem and not entry.is_blank:
            glyph, colour = self._mark_of(entry)
            self._draw_mark(painter, rect, glyph, self.on_chosen if is_selected else colour)
        colour = self.on_chosen if is_selected else self.ink if is_first else self.soft
        draw_line(painter, rect, self.table.data(index) or "", self.font(), colour)
