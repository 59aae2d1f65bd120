"""A QuestionTable as whole questions to read through, in the library and the import preview."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QTableView,
    QWidget,
)

from qtgames.banks.drafts import Draft
from qtgames.banks.results import row_of
from qtgames.models.item_data import Index
from qtgames.models.library.answer_kinds import filings, leeway
from qtgames.models.library.entries import Entry
from qtgames.rules.questions.content import Content
from qtgames.views.kit.lines import LEFT, MOST_SHOWN, bold, draw_line
from qtgames.views.kit.text import draw_fitted, zoomed
from qtgames.views.library.card_sheet import CardSheet
from qtgames.views.library.content_line import ContentLine
from qtgames.views.library.question_rows import QuestionRows

_MOST_OPTIONS = 8
_MOST_THUMBNAILS = 2


def share(wanted: Sequence[float], room: float, favoured: Collection[int]) -> list[float]:
    """Short ones get what they want. The long ones share the rest, the favoured ones threefold."""
    weights = [3 if at in favoured else 1 for at in range(len(wanted))]
    widths, parts = list(wanted), sum(weights)
    for at in sorted(range(len(wanted)), key=lambda at: wanted[at] / weights[at]):
        widths[at] = min(wanted[at], room * weights[at] / parts)
        room, parts = room - widths[at], parts - weights[at]
    return widths


class QuestionList(QuestionRows):
    """Each question over its options, with the right ones ticked and any problem beside it.

    A method that draws into a `rect` takes from it the room that it has used.
    """

    row_height = 5

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.numbers_lines = False  # of the file, in place of the questions
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)

    @cached_property
    def card_sheet(self) -> CardSheet:
        return CardSheet(self.window(), self)

    def show_card(self) -> None:
        self.card_sheet.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.show_card()

    def draw_cell(self, painter: QPainter, rect: QRectF, index: Index, is_selected: bool) -> None:
        entry, unit, small = self.table.entry(index.row()), self._unit, zoomed(self.font(), 0.85)
        item = entry.item
        if is_selected and self.hasFocus():
            painter.fillRect(QRectF(rect.left(), rect.top(), unit / 4, rect.height()), self.chosen)
        self._draw_rule(painter, rect)
        rect.adjust(unit * 0.5, unit * 0.3, -unit * 0.4, -unit * 0.35)
        has_note = self._has_note(entry)
        if has_note:
            left = rect.right() - rect.width() * 0.37
            self._draw_problem(painter, QRectF(rect).adjusted(left - rect.left(), 0, 0, 0), entry)
            rect.setRight(left - unit / 2)
        top = QRectF(rect.left(), rect.top(), rect.width(), unit * 2.2)
        number = row_of(entry.line) if self.numbers_lines else self.table.place(index.row()) + 1
        self._draw_number(painter, top, number, self.soft)
        for picture in item.body.pictures[: 1 if has_note else _MOST_THUMBNAILS]:
            place = QRectF(top.left(), top.top() + 2, unit * 4.8, rect.height() - 3)
            self.previews.draw_thumbnail(painter, picture, place)
            top.setLeft(place.right() + unit * 0.5)
        below = QRectF(top.left(), top.bottom() + unit * 0.1, top.width(), unit * 2)
        body = ContentLine(item.body, bold(self.font()), self.previews, top.height())
        body.draw_wrapped(painter, top, self.ink)
        top.setLeft(top.left() + body.width)
        self._draw_options(painter, below, item)
        for label, room in product(self._labels(entry), (top, below)):
            width = QFontMetricsF(small).horizontalAdvance(label)
            if width + unit < room.width() and not has_note:
                room.setLeft(room.right() - width)
                draw_line(painter, room, label, small, self.soft)
                break

    def _has_note(self, entry: Entry) -> bool:
        return bool(entry.problem)

    def _labels(self, entry: Entry) -> Sequence[str]:
        """The first that has room is shown."""
        return filings(entry.item)

    def _draw_options(self, painter: QPainter, rect: QRectF, item: Draft) -> None:
        unit, plain = self._unit, zoomed(self.font(), 0.9)
        pad, gap, thumbnail = unit * 0.45, unit * 0.3, rect.height() * 1.3
        options = [*item.options[:_MOST_OPTIONS]]
        right = {at for at in item.answers if at < len(options)}
        if more := len(item.options[_MOST_OPTIONS:]):
            options.append(Content(f"+{more}"))
        if note := leeway(item):
            options.append(Content(note))
        lines = [
            ContentLine(
                option, bold(plain) if at in right else plain, self.previews, rect.height() - 2
            )
            for at, option in enumerate(options)
        ]
        wanted = [
            line.width + 2 * pad + unit * 1.15 * (at in right) + thumbnail * bool(option.pictures)
            for at, (line, option) in enumerate(zip(lines, options, strict=True))
        ]
        room = rect.width() - gap * (len(options) - 1)
        for at, width in enumerate(share(wanted, room, right)):
            is_right = at in right
            chip = QRectF(rect.left(), rect.top(), width, rect.height())
            painter.setPen(self.good if is_right else Qt.PenStyle.NoPen)
            painter.setBrush(self.good_wash if is_right else self.wash)
            is_note = bool(note) and at == len(options) - 1
            if not is_note:
                painter.drawRoundedRect(chip, pad, pad)
            rect.setLeft(chip.right() + gap)
            chip.adjust(pad, 1, -pad, -1)
            if is_right:
                self._draw_mark(painter, chip, "check", self.good, 0.9)
            for picture in options[at].pictures[:1]:
                place = QRectF(chip.left(), chip.top() + 1, thumbnail - gap, chip.height() - 2)
                self.previews.draw_thumbnail(painter, picture, place)
                chip.setLeft(chip.left() + thumbnail)
            lines[at].draw(
                painter, chip, self.good if is_right else self.soft if is_note else self.ink
            )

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
