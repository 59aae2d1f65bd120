"""A missed question as a row: on the end sheet, in Progress and in the printed report."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF

from qtgames.content.reading import spoken
from qtgames.messages import translate
from qtgames.rules.questions.content import NOTHING, Content, Picture
from qtgames.rules.questions.question import Question
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.progress import Missed
from qtgames.views.kit.brush import Brush, Style
from qtgames.views.kit.direction import is_app_mirrored, upright
from qtgames.views.kit.icons import draw_icon
from qtgames.views.kit.text import Align, Paragraph, label_level
from qtgames.views.progress.tallies import colour_of, counts_of
from qtgames.views.questions.right_answers import also_right
from qtgames.views.questions.typeset import Typeset, is_mirrored

_GLYPHS = {Outcome.RIGHT: "check", Outcome.WRONG: "cross", Outcome.TIMED_OUT: "clock"}
_SMALL = 0.87
# Lengths are in the text's height.
_INDENT, _GAP, _MARGIN = 1.4, 0.25, 0.6
_BODY_PICTURES, _OTHER_PICTURES = 7, 4


class Mark(NamedTuple):
    """A line under the question: an answer, words of our own, or both."""

    outcome: Outcome
    answer: Content = NOTHING
    note: str = ""

    @property
    def words(self) -> str:
        text = f"{spoken(self.answer)} {self.note}".strip()
        if self.outcome is Outcome.WRONG:
            return translate("progress", "Wrong: {text}").format(text=text)
        if self.outcome is Outcome.RIGHT and self.answer:
            return translate("progress", "Right answer: {text}").format(text=text)
        return text


class _Part(NamedTuple):
    shown: Typeset | Paragraph | Outcome
    rect: QRectF
    ink: str = "ink"  # the name of one of the style's colours


@dataclass(frozen=True)
class QuestionRow:
    """A question, and under it marked lines: its right answer, and how it was missed."""

    body: Content
    marks: Sequence[Mark]
    footnote: Content = NOTHING
    heading: str = ""  # over the question, as a warning
    _layouts: dict[tuple[str, float], "_Layout"] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, missed: Missed) -> "QuestionRow":
        marks = [Mark(Outcome.RIGHT, missed.right)]
        if missed.times_chosen:
            times = translate("progress", "(chosen {count:,}×)").format(count=missed.times_chosen)
            marks.append(Mark(Outcome.WRONG, missed.chosen, times))
        return cls(missed.body, marks, Content(counts_of(missed.tally)))

    @classmethod
    def explaining(cls, question: Question, given: Sequence[Mark] = ()) -> "QuestionRow":
        # Several right options share a line, or one of them would also stand among the wrong.
        right = Mark(Outcome.RIGHT, question.key.solution, also_right(question))
        return cls(question.body, [right, *given], question.explanation)

    @property
    def words(self) -> str:
        marks = (mark.words for mark in self.marks)
        return "\n".join(
            filter(None, [self.heading, spoken(self.body), *marks, spoken(self.footnote)])
        )

    def height(self, style: Style, width: float) -> float:
        return self._layout(style, width).height

    def pictures(self, style: Style, rect: QRectF) -> list[tuple[Picture, QRectF]]:
        """And where each is, when the row is painted in `rect`."""
        return [
            (picture, place.translated(rect.topLeft() + part.rect.topLeft()))
            for part in self._layout(style, rect.width()).parts
            if isinstance(part.shown, Typeset)
            for picture, place in part.shown.pictures
        ]

    def paint(self, brush: Brush, rect: QRectF) -> None:
        style, painter = brush.style, brush.painter
        painter.setFont(style.font)
        with upright(painter, rect):
            for shown, place, ink in self._layout(style, rect.width()).parts:
                place = place.translated(rect.topLeft())
                if isinstance(shown, Outcome):
                    draw_icon(painter, place, _GLYPHS[shown], colour_of(style, shown))
                else:
                    painter.setPen(getattr(style, ink))
                    shown.draw(painter, place)
        brush.rule(rect.left(), rect.right(), rect.bottom() - style.unit * 0.07)

    def _layout(self, style: Style, width: float) -> "_Layout":
        """A list asks for every row's height again and again, so the last one is kept."""
        if (key := (style.font.key(), width)) not in self._layouts:
            self._layouts.clear()
            self._layouts[key] = _Layout(self, style, width)
        return self._layouts[key]


class _Layout:
    """From the left, or all from the right where the app or the question is in Arabic."""

    def __init__(self, row: QuestionRow, style: Style, width: float) -> None:
        self._style, self._unit, self._width = style, style.unit, width
        self._is_mirrored = is_app_mirrored() or is_mirrored(row.body)
        self._side = Align.AlignRight if self._is_mirrored else Align.AlignLeft
        self._side |= Align.AlignAbsolute
        self.parts: list[_Part] = []
        self.height = _MARGIN * style.unit
        if row.heading:
            self._add(
                Paragraph(row.heading, style.lettered(_SMALL, True), width, self._side), 0, "bad"
            )
        self._add(self._typeset(row.body, width, _BODY_PICTURES, is_bold=True), 0)
        for mark in row.marks:
            self._add_mark(mark)
        if row.footnote:
            self._add(self._typeset(row.footnote, width, _OTHER_PICTURES, _SMALL), 0, "soft")
        self.height += (_MARGIN - _GAP) * style.unit

    def _add_mark(self, mark: Mark) -> None:
        unit, top, indent = self._unit, self.height, _INDENT * self._unit
        room = self._width - indent
        if not mark.answer:
            first: Typeset | Paragraph = Paragraph(mark.note, self._style.font, room, self._side)
            self._add(first, indent)
        else:
            is_right = mark.outcome is Outcome.RIGHT
            first = self._typeset(mark.answer, room, _OTHER_PICTURES, is_bold=is_right)
            self._add(first, indent, "good" if is_right else "ink")
            if mark.note:
                self._add_note(mark.note, first, top)
        middle = label_level(first.height, unit)
        self.parts.append(_Part(mark.outcome, self._rect(0, top + middle - unit / 2, unit, unit)))

    def _add_note(self, note: str, answer: Typeset, top: float) -> None:
        """Beside the answer, if it fits there."""
        font, indent = self._style.lettered(_SMALL), _INDENT * self._unit
        start = indent + answer.width + self._unit / 2
        if start + QFontMetricsF(font).horizontalAdvance(note) + 1 < self._width:
            beside = Paragraph(note, font, self._width - start, self._side)
            place = self._rect(start, top, self._width - start, answer.height)
            self.parts.append(_Part(beside, place, "soft"))
        else:
            self._add(Paragraph(note, font, self._width - indent, self._side), indent, "soft")

    def _typeset(
        self, content: Content, room: float, pictures: float, zoom: float = 1, is_bold: bool = False
    ) -> Typeset:
        font = self._style.lettered(zoom, is_bold)
        return Typeset(content, font, room, self._side, pictures * self._unit)

    def _add(self, shown: Typeset | Paragraph, start: float, ink: str = "ink") -> None:
        place = self._rect(start, self.height, self._width - start, shown.height)
        self.parts.append(_Part(shown, place, ink))
        self.height += shown.height + _GAP * self._unit

    def _rect(self, start: float, top: float, width: float, height: float) -> QRectF:
        left = self._width - start - width if self._is_mirrored else start
        return QRectF(QPointF(left, top), QPointF(left + width, top + height))
