"""Two views of a QuestionTable: whole questions to read through, and a grid to edit from."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from qtgames.banks.drafts import Item
from qtgames.models.entries import Entry
from qtgames.models.question_table import Field, Index, QuestionTable, one_line
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.lines import LEFT, MOST_SHOWN, bold, draw_line
from qtgames.views.kit.text import draw_fitted, zoomed
from qtgames.views.themed import themed_colour


def share(wanted: Sequence[float], room: float, favoured: int | None) -> list[float]:
    """Short ones get what they want. The long ones share the rest, the favoured one threefold."""
    weights = [3 if at == favoured else 1 for at in range(len(wanted))]
    widths, parts = list(wanted), sum(weights)
    for at in sorted(range(len(wanted)), key=lambda at: wanted[at] / weights[at]):
        widths[at] = min(wanted[at], room * weights[at] / parts)
        room, parts = room - widths[at], parts - weights[at]
    return widths


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "_Rows") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        is_selected = bool(option.state & QStyle.StateFlag.State_Selected)
        self._view.draw_cell(painter, QRectF(option.rect), index, is_selected)
        painter.restore()


class _Rows(QTableView):
    """All rows are equally tall, so that only those in sight cost any time."""

    ink = themed_colour("#27224d")
    soft = themed_colour("#5f5a80")
    line = themed_colour("#e3d8c3")
    wash = themed_colour("#f3efff")
    chosen = themed_colour("#5b47d6")
    on_chosen = themed_colour("#ffffff")
    good = themed_colour("#187444")
    good_wash = themed_colour("#dcf6e4")
    bad = themed_colour("#bb263c")
    bad_wash = themed_colour("#ffe5e7")
    doubt = themed_colour("#e08a00")

    row_height = 1.0  # in font sizes
    shares: Sequence[float] = ()  # of the width, for each column

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.stand_in = ""
        self.setItemDelegate(_Delegate(self))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultAlignment(LEFT)
        self.horizontalHeader().setSectionsClickable(False)

    def show_table(self, table: QuestionTable) -> None:
        self.table = table
        self.setModel(table)
        # To paint itself, a header asks of every row whether it is selected.
        self.horizontalHeader().setSelectionModel(QItemSelectionModel(table, self))
        table.modelReset.connect(self._lay_out)

    def say(self, text: str) -> None:
        """What stands in for the rows while there are none."""
        self.stand_in = text
        self.setAccessibleDescription("" if self.table.rowCount() else text)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.table.rowCount():
            margin = 2 * self._unit
            room = QRectF(self.viewport().rect()).adjusted(margin, 0, -margin, 0)
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.soft)
                draw_fitted(painter, room, self.stand_in, zoomed(self.font(), 1.15))

    def keyboardSearch(self, _: str) -> None:
        """Qt's would go through every row at a stray key."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()

    def draw_cell(self, painter: QPainter, rect: QRectF, index: Index, is_selected: bool) -> None:
        raise NotImplementedError

    @property
    def _unit(self) -> int:
        return self.fontInfo().pixelSize()

    def _lay_out(self) -> None:
        height = round(self._unit * self.row_height)
        if height != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setMinimumSectionSize(0)
            self.verticalHeader().setDefaultSectionSize(height)
        room, header = self.viewport().width(), self.horizontalHeader()
        widths = [
            part and max(int(room * part), header.sectionSizeHint(column))
            for column, part in enumerate(self.shares)
        ]
        widths[0] = room - sum(widths[1:])  # a long heading takes its room from the question
        for column, width in enumerate(widths):
            self.setColumnHidden(column, not width)
            self.setColumnWidth(column, int(width))

    def _draw_rule(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(QRectF(rect.left(), rect.bottom() - 1, rect.width(), 1), self.line)

    def _draw_mark(
        self, painter: QPainter, rect: QRectF, glyph: str, colour: QColor, size: float = 1.1
    ) -> None:
        """Draws it at the left of `rect`, and takes that room away."""
        side = self._unit * size
        draw_icon(
            painter, QRectF(rect.left(), rect.center().y() - side / 2, side, side), glyph, colour
        )
        rect.setLeft(rect.left() + side * 1.25)

    def _draw_number(self, painter: QPainter, rect: QRectF, number: int, colour: QColor) -> None:
        """As `_draw_mark` does."""
        font = zoomed(self.font(), 0.85)
        draw_line(painter, rect, str(number), font, colour)
        digits = f"{max(number, len(self.table.entries)):02}"
        rect.setLeft(rect.left() + QFontMetricsF(font).horizontalAdvance(digits + "0"))

    def _mark_of(self, entry: Entry) -> tuple[str, QColor]:
        return ("warning", self.doubt) if entry.is_playable else ("cross", self.bad)


class QuestionList(_Rows):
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
        self._draw_text(painter, top, item.text)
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

    def _draw_options(self, painter: QPainter, rect: QRectF, item: Item) -> None:
        unit, plain = self._unit, zoomed(self.font(), 0.9)
        pad, gap = unit * 0.45, unit * 0.3
        options = item.options[:8]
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


class QuestionGrid(_Rows):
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
