"""What a printed card says, as rows: the question, then its options or a line to write on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from qtgames.rules.questions.content import Content
from qtgames.rules.questions.keys import LETTERS
from qtgames.rules.questions.question import Prompt
from qtgames.views.kit.text import Align, draw_fitted, label_level
from qtgames.views.kit.vector import NIGHT, oval, round_pen
from qtgames.views.paper.pages import ACCENT, MM, SOFT, lettering
from qtgames.views.questions.typeset import Typeset, is_mirrored

_QUESTION_PICTURES, _OPTION_PICTURES = 36 * MM, 20 * MM  # the height of a row of them
_WRITING_ROOM = 9 * MM
# In the text's height.
_RING, _INDENT, _GAP = 0.62, 1.8, 0.5


class _Cell(NamedTuple):
    text: Typeset
    place: QRectF  # from the row's top left
    letter: str = ""


@dataclass(frozen=True)
class Row:
    """A page break never cuts one. With no cells, it is the line to write on."""

    height: float
    cells: Sequence[_Cell] = ()


class Face:
    """Set in one size, with the options in so many columns."""

    def __init__(self, prompt: Prompt, width: float, points: float, columns: int = 1) -> None:
        self.points, self._width = points, width
        self._step = lettering(points).pixelSize()
        self._is_mirrored = is_mirrored(prompt.body)
        self._side = Align.AlignRight if self._is_mirrored else Align.AlignLeft
        self._side |= Align.AlignAbsolute
        self._zoom = min(1, points / 8)  # pictures shrink only as a last resort
        bold = lettering(points, is_bold=True)
        body = Typeset(prompt.body, bold, width, self._side, _QUESTION_PICTURES * self._zoom)
        question = _Cell(body, QRectF(0, 0, width, body.height))
        self.rows = [Row(body.height + 0.7 * self._step, [question])]
        if prompt.kind.is_typed:
            self.rows.append(Row(_WRITING_ROOM))
        else:
            self.rows += self._option_rows(prompt.options, columns)

    @property
    def height(self) -> float:
        return sum(row.height for row in self.rows)

    @property
    def is_cramped(self) -> bool:
        """A word is broken, or a formula or a line of code is smaller than the rest."""
        return any(cell.text.is_cramped for row in self.rows for cell in row.cells)

    def paint(self, painter: QPainter, room: QRectF, rows: Sequence[Row]) -> None:
        top = room.top()
        for row in rows:
            if not row.cells:
                painter.setPen(round_pen(SOFT, 0.25 * MM))
                low = room.bottom() - MM
                painter.drawLine(QLineF(room.left(), low, room.right(), low))
            for cell in row.cells:
                self._paint_cell(painter, cell, cell.place.translated(room.left(), top))
            top += row.height

    def _option_rows(self, options: Sequence[Content], columns: int) -> Iterator[Row]:
        step, font = self._step, lettering(self.points)
        pitch = (self._width + step) / columns
        room = pitch - step - _INDENT * step
        for first in range(0, len(options), columns):
            texts = [
                Typeset(each, font, room, self._side, _OPTION_PICTURES * self._zoom)
                for each in options[first : first + columns]
            ]
            level = max(label_level(text.height, step) for text in texts)
            cells = []
            for column, text in enumerate(texts):
                start = column * pitch + _INDENT * step
                left = self._width - start - room if self._is_mirrored else start
                place = QRectF(left, level - label_level(text.height, step), room, text.height)
                cells.append(_Cell(text, place, LETTERS[first + column]))
            yield Row(max(cell.place.bottom() for cell in cells) + _GAP * step, cells)

    def _paint_cell(self, painter: QPainter, cell: _Cell, place: QRectF) -> None:
        step = self._step
        if cell.letter:
            aside = (_INDENT - _RING - 0.03) * step
            x = place.right() + aside if self._is_mirrored else place.left() - aside
            ring = oval(x, place.top() + label_level(place.height(), step), _RING * step)
            painter.strokePath(ring, round_pen(ACCENT, step / 14))
            painter.setPen(ACCENT)
            letters = lettering(self.points * 0.75, is_bold=True)
            draw_fitted(painter, ring.boundingRect(), cell.letter, letters)
        painter.setPen(NIGHT)
        cell.text.draw(painter, place)
