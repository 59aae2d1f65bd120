"""The editor's list of a bank's questions."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from qtgames.banks.drafts import Draft
from qtgames.content.reading import one_line
from qtgames.models.item_data import Index
from qtgames.models.library.answer_kinds import filings, leeway
from qtgames.rules.questions.content import Content, Part, Words
from qtgames.views.kit.lines import draw_line
from qtgames.views.kit.text import zoomed
from qtgames.views.library.content_line import ContentLine
from qtgames.views.library.question_rows import QuestionRows


class QuestionGrid(QuestionRows):
    """Each question over its right answers, and those over how it is filed."""

    row_height = 4.3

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
        model.select(QItemSelection(start, self.table.index(last, 0)), flags.ClearAndSelect)
        self.scrollTo(start)

    def draw_cell(self, painter: QPainter, rect: QRectF, index: Index, is_selected: bool) -> None:
        entry, unit = self.table.entry(index.row()), self._unit
        item, small = entry.item, zoomed(self.font(), 0.87)
        ink, soft, good = [self.on_chosen] * 3 if is_selected else (self.ink, self.soft, self.good)
        if is_selected or not (entry.is_playable or entry.is_blank):
            painter.fillRect(rect, self.chosen if is_selected else self.bad_wash)
        self._draw_rule(painter, rect)
        rect.adjust(unit * 0.35, unit * 0.15, -unit * 0.2, -unit * 0.2)
        top = QRectF(rect.left(), rect.top(), rect.width(), unit * 1.5)
        if entry.problem and not entry.is_blank:
            glyph, colour = self._mark_of(entry)
            under = top.translated(0, top.height())
            self._draw_mark(painter, under, glyph, ink if is_selected else colour)
        self._draw_number(painter, top, self.table.place(index.row()) + 1, soft)
        right = [option for at, option in enumerate(item.options) if at in item.answers]
        if pictures := [picture for each in (item.body, *right) for picture in each.pictures]:
            side = unit * 2.6
            place = QRectF(top.right() - side, top.top() + unit * 0.2, side, side)
            self.previews.draw_thumbnail(painter, pictures[0], place)
            top.setRight(place.left() - unit * 0.2)
        middle = QRectF(top.left(), top.bottom(), top.width(), unit * 1.35)
        bottom = QRectF(middle.bottomLeft(), rect.bottomRight())
        has_words = len(item.body.parts) > len(item.body.pictures)
        body = item.body if has_words else Content(self.table.data(index) or "")
        ContentLine(body, self.font(), self.previews, top.height()).draw(painter, top, ink)
        answers = ContentLine(_together(right, item), small, self.previews, middle.height())
        answers.draw(painter, middle, good)
        tiny = zoomed(self.font(), 0.8)
        width_of = QFontMetricsF(tiny).horizontalAdvance
        label = next((each for each in filings(item) if width_of(each) <= bottom.width()), "")
        draw_line(painter, bottom, label, tiny, soft)


def _together(right: list[Content], item: Draft) -> Content:
    parts: list[Part] = []
    for option in right:
        has_words = len(option.parts) > len(option.pictures)
        parts += [Words(" · "), *(option.parts if has_words else [Words(one_line(option))])]
    return Content.of([*parts[1:], Words(f" {leeway(item)}" if item.tolerance else "")])
