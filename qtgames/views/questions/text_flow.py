"""One paragraph of words and formulas, broken into lines.

Qt's rich text cannot set an object on the baseline. So a no-break space, stretched to the formula's
width, holds its place in a `QTextLayout`, and each line is made as tall as its formulas need.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QFontInfo,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from qtgames.content.formulas.finding import Formula
from qtgames.rules.questions.content import Emphasis, Picture, Words
from qtgames.views.questions.formula import DrawnFormula, drawn_formula
from qtgames.views.questions.pictures import draw_picture

Inline = Words | Formula | Picture

_HOLDER = "\u00a0"
_FORMULA_ZOOM = 1.15  # a maths font has smaller letters than the interface's
_FORMULA_MARGIN = 0.08  # in ems, all round
_LIST_MARKER = re.compile(r" *(?:[•◦▪*–-]|\(?(?:\d{1,2}|[a-zA-Z]|[IVXivx]{2,4})[.)]) +(?=\S)")


def fixed_font(like: QFont) -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPixelSize(QFontInfo(like).pixelSize())
    return font


def is_list_item(pieces: Sequence[Inline]) -> bool:
    return bool(
        _LIST_MARKER.match("".join(p.text if isinstance(p, Words) else "x" for p in pieces))
    )


class _Object(NamedTuple):
    shown: DrawnFormula | Picture
    position: int  # in the layout's text
    em: float  # pixels
    width: float
    ascent: float
    descent: float


class TextFlow:
    def __init__(
        self, pieces: Sequence[Inline], font: QFont, width: float, option: QTextOption
    ) -> None:
        self._font, self._room = font, max(1.0, width)
        self._objects: list[_Object] = []
        self._formats: list[QTextLayout.FormatRange] = []
        self._text = ""
        self.is_cramped = False  # a word had to be broken, or a formula made smaller
        for piece in pieces:
            self._add(piece)
        self._layout = QTextLayout(self._text, font)
        self._layout.setTextOption(option)
        self._layout.setFormats(self._formats)
        self._layout.setCacheEnabled(True)
        self.width = self.height = 0.0
        self._break_lines(option)

    def draw(self, painter: QPainter, origin: QPointF) -> None:
        self._layout.draw(painter, origin)
        for each in self._objects:
            line = self._layout.lineForTextPosition(each.position)
            baseline = origin + QPointF(_left_of(line, each.position), line.y() + line.ascent())
            if isinstance(each.shown, Picture):
                top_left = baseline - QPointF(0, each.ascent)
                rect = QRectF(top_left, baseline + QPointF(each.width, each.descent))
                draw_picture(painter, each.shown, rect)
            else:
                baseline += QPointF(_FORMULA_MARGIN * each.em, 0)
                each.shown.paint(painter, baseline, each.em, painter.pen().color())

    def _add(self, piece: Inline) -> None:
        em = QFontInfo(self._font).pixelSize()
        if isinstance(piece, Words):
            self._add_text(piece.text, self._format_of(piece.emphasis))
        elif isinstance(piece, Picture):
            width = min(self._room, em * 1.5 * piece.width / piece.height)
            height = width * piece.height / piece.width
            self._add_text(" " if self._text else "", None)
            self._add_object(_Object(piece, 0, em, width, height * 0.75, height * 0.25))
            self._add_text(" ", None)
        elif drawn := drawn_formula(piece):
            ems = drawn.width + 2 * _FORMULA_MARGIN
            size = min(em * _FORMULA_ZOOM, (self._room - 2) / ems)
            self.is_cramped |= size < em
            above, below = (
                size * (each + _FORMULA_MARGIN) for each in (drawn.ascent, drawn.descent)
            )
            self._add_object(_Object(drawn, 0, size, size * ems, above, below))
        else:
            self._add_text(piece.typed.replace("\n", " "), self._format_of(Emphasis.CODE))

    def _add_object(self, added: _Object) -> None:
        self._objects.append(added._replace(position=_length(self._text)))
        holder = QTextCharFormat()
        holder.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
        holder.setFontLetterSpacing(
            added.width - QFontMetricsF(self._font).horizontalAdvance(_HOLDER)
        )
        self._add_text(_HOLDER, holder)

    def _add_text(self, text: str, style: QTextCharFormat | None) -> None:
        if style is not None:
            span = QTextLayout.FormatRange()
            span.start, span.length, span.format = _length(self._text), _length(text), style
            self._formats.append(span)
        self._text += text

    def _format_of(self, emphasis: Emphasis) -> QTextCharFormat | None:
        if not emphasis:
            return None
        style = QTextCharFormat()
        if Emphasis.CODE in emphasis:
            style.setFont(fixed_font(self._font))
        if Emphasis.BOLD in emphasis:
            style.setFontWeight(QFont.Weight.Bold)
        style.setFontItalic(Emphasis.ITALIC in emphasis)
        style.setFontUnderline(Emphasis.UNDERLINE in emphasis)
        return style

    def _break_lines(self, option: QTextOption) -> None:
        is_centred = option.alignment() & Qt.AlignmentFlag.AlignHCenter
        is_mirrored = option.textDirection() == Qt.LayoutDirection.RightToLeft
        marker = None if is_centred else _LIST_MARKER.match(self._text)
        hang = QFontMetricsF(self._font).horizontalAdvance(marker[0]) if marker else 0
        self._layout.beginLayout()
        indent = 0.0
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(self._room - indent)
            start, end = line.textStart(), line.textStart() + line.textLength()
            within = [each for each in self._objects if start <= each.position < end]
            ascent = max([line.ascent(), *(each.ascent for each in within)])
            descent = max([line.height() - line.ascent(), *(each.descent for each in within)])
            line.setPosition(
                QPointF(0 if is_mirrored else indent, self.height + ascent - line.ascent())
            )
            self.height += ascent + descent
            self.width = max(self.width, indent + line.naturalTextWidth())
            self.is_cramped |= _splits_a_word(self._text, end)
            indent = hang
        self._layout.endLayout()


def _length(text: str) -> int:
    """As Qt counts, to which an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _left_of(line: QTextLine, position: int) -> float:
    """Where the direction changes, Qt puts the cursor at either end, so the glyph is asked."""
    for run in line.glyphRuns(position, 1):
        return run.positions()[0].x()
    x: float = line.cursorToX(position)[0]  # type: ignore[index]
    return x


def _splits_a_word(text: str, position: int) -> bool:
    around = text[position - 1 : position + 1]
    if len(around) < 2 or " " in around or around[0] in "-–—\t":
        return False
    return max(around) < "\u0e00"  # Chinese, Japanese and Thai have no spaces, and break anywhere
