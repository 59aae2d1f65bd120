"""Question cards to cut out, and their answer key. No text is ever cut short."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen

from qtgames.rules.questions.keys import LETTERS
from qtgames.rules.questions.question import Card
from qtgames.views.kit.text import Align, Paragraph, draw_fitted, is_right_to_left
from qtgames.views.kit.vector import NIGHT, oval, round_pen
from qtgames.views.paper.pages import MM, Pages, lettering
from qtgames.views.snakes.board.colours import LIGHT
from qtgames.views.snakes.board.layout import grown
from qtgames.views.snakes.board.marks import paint_question

ACCENT, SOFT = QColor(LIGHT["accent"]), QColor("#5f5a80")

_COLUMNS, _ROWS = 2, 4
_PADDING, _HEAD = 5 * MM, 10 * MM
_POINTS = (13, 12, 11, 10, 9, 8)  # a card that fits in none of these is made taller
_LAST_RESORT_POINTS = (7, 6, 5, 4, 3, 2, 1)  # for one that is then taller than a page


class _Face:
    """A card's texts, set in one size."""

    def __init__(self, card: Card, width: float, points: float) -> None:
        self.points, self.step = points, lettering(points).pixelSize()
        self.is_mirrored = is_right_to_left((prompt := card.prompt).body.text)
        side = Align.AlignRight if self.is_mirrored else Align.AlignLeft
        side |= Align.AlignAbsolute
        inner, font = width - 2 * _PADDING, lettering(points)
        self.question = Paragraph(prompt.body.text, lettering(points, is_bold=True), inner, side)
        self.options = [
            Paragraph(each.text, font, inner - 1.8 * self.step, side) for each in prompt.options
        ]
        texts = sum(each.height + self.step / 2 for each in (self.question, *self.options))
        self.height = texts + _HEAD + 2 * _PADDING

    @staticmethod
    def fitted(card: Card, width: float, usual: float, tallest: float) -> "_Face":
        sizes = [(each, usual) for each in _POINTS]
        sizes += [(each, tallest) for each in (_POINTS[-1], *_LAST_RESORT_POINTS)]
        for points, room in sizes:
            if (face := _Face(card, width, points)).height <= room:
                break
        return face


def print_cards(pages: Pages, cards: Sequence[Card]) -> None:
    width, usual = pages.width / _COLUMNS, pages.height / _ROWS
    faces = [_Face.fitted(card, width, usual, pages.height) for card in cards]
    for first in range(0, len(cards), _COLUMNS):
        row = faces[first : first + _COLUMNS]
        strip = pages.take(max(usual, *(face.height for face in row)))
        for column, face in enumerate(row):
            rect = QRectF(column * width, strip.top(), width, strip.height())
            _paint_card(pages, rect, first + column + 1, face)


def _paint_card(pages: Pages, rect: QRectF, number: int, face: _Face) -> None:
    painter, step = pages.painter, face.step
    painter.setPen(QPen(QColor("#a9a5bd"), 0.2 * MM, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for start, end in (
        (rect.topLeft(), rect.topRight()),
        (rect.bottomLeft(), rect.bottomRight()),
        (rect.topLeft(), rect.bottomLeft()),
        (rect.topRight(), rect.bottomRight()),
    ):
        painter.drawLine(start, end)  # all one way, so that the dashes of two neighbours agree
    room = grown(rect, -_PADDING)
    paint_question(
        painter, complex(room.left() + 3.5 * MM, room.top() + 3.2 * MM), 3.5 * MM, ACCENT
    )
    painter.setPen(ACCENT)
    head = QRectF(room.left() + 9 * MM, room.top(), 30 * MM, 7 * MM)
    draw_fitted(painter, head, str(number), lettering(14, is_bold=True), Align.AlignLeft)
    room.setTop(room.top() + _HEAD)
    pages.write(face.question, room, NIGHT)
    room.setTop(room.top() + face.question.height + step * 0.7)
    for letter, option in zip(LETTERS, face.options, strict=False):
        x = room.right() - 0.65 * step if face.is_mirrored else room.left() + 0.65 * step
        ring = oval(x, room.top() + 0.6 * step, 0.62 * step)
        painter.strokePath(ring, round_pen(ACCENT, step / 14))
        painter.setPen(ACCENT)
        draw_fitted(
            painter, ring.boundingRect(), letter, lettering(face.points * 0.75, is_bold=True)
        )
        pages.write(option, room.translated(0 if face.is_mirrored else 1.8 * step, 0), NIGHT)
        room.setTop(room.top() + option.height + step / 2)


def print_key(pages: Pages, cards: Sequence[Card]) -> None:
    indent = 20 * MM
    for number, card in enumerate(cards, start=1):
        texts = card.key.solution.text, card.question.explanation.text
        for points in (10, *_LAST_RESORT_POINTS):
            fonts = lettering(points, is_bold=True), lettering(points * 0.9)
            answer, why = (
                Paragraph(text, font, pages.width - indent, Align.AlignLeft | Align.AlignAbsolute)
                for text, font in zip(texts, fonts, strict=True)
            )
            height = answer.height + why.height * bool(texts[1]) + 2 * MM
            if height <= pages.height:
                break
        strip = pages.take(height)
        pages.painter.fillRect(strip, QColor("#f3efff" if number % 2 else "#ffffff"))
        letters = "".join(LETTERS[index] for index in sorted(card.solution.right_options))
        for left, text in ((2 * MM, str(number)), (13 * MM, letters)):
            label = Paragraph(text, lettering(10, is_bold=True), indent)
            pages.write(label, strip.translated(left, MM), ACCENT)
        pages.write(answer, strip.translated(indent, MM), NIGHT)
        pages.write(why, strip.translated(indent, MM + answer.height), SOFT)
