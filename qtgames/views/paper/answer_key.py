"""The answers to the printed cards, with their explanations."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QColor

from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.rules.questions.content import Content
from qtgames.rules.questions.keys import LETTERS, Kind
from qtgames.rules.questions.question import Card
from qtgames.views.kit.direction import on_screen
from qtgames.views.kit.text import Align, Paragraph, label_level
from qtgames.views.kit.vector import NIGHT
from qtgames.views.paper.pages import ACCENT, LAST_RESORT_POINTS, MM, SOFT, Pages, lettering
from qtgames.views.questions.right_answers import also_right, right_answers
from qtgames.views.questions.typeset import Typeset

_POINTS = 10
_INDENT, _MARGIN = 20 * MM, MM
_ANSWER_PICTURES, _EXPLAINING_PICTURES = 14 * MM, 30 * MM


class _Line(NamedTuple):
    text: Typeset | Paragraph
    colour: QColor
    letter: str = ""


def print_key(pages: Pages, cards: Sequence[Card]) -> None:
    bold = lettering(_POINTS, is_bold=True)
    for number, card in enumerate(cards, start=1):
        lines = _lines(card, pages)
        whole = sum(line.text.height for line in lines) + 2 * _MARGIN
        if pages.room < whole <= pages.height:
            pages.turn()
        for index, line in enumerate(lines):
            above, below = _MARGIN * (index == 0), _MARGIN * (line is lines[-1])
            strip = pages.take(above + line.text.height + below)
            if number % 2:
                pages.painter.fillRect(strip, QColor("#f3efff"))
            strip.adjust(0, above, 0, -below)
            level = label_level(line.text.height, bold.pixelSize())
            for left, text in ((2 * MM, "" if index else str(number)), (13 * MM, line.letter)):
                label = Paragraph(text, bold, _INDENT)
                pages.write(label, strip.translated(left, level - label.height / 2), ACCENT)
            pages.write(line.text, strip.translated(_INDENT, 0), line.colour)


def _lines(card: Card, pages: Pages) -> list[_Line]:
    def typeset(content: Content, pictures: float, zoom: float, is_bold: bool) -> Typeset:
        for points in (_POINTS, *LAST_RESORT_POINTS):
            font = lettering(points * zoom, is_bold=is_bold)
            text = Typeset(
                content, font, width, on_screen(Align.AlignLeft), pictures * points / _POINTS
            )
            if text.height + 2 * _MARGIN <= pages.height:
                break
        return text

    width, note = pages.width - _INDENT - 2 * MM, also_right(card.question)
    letters = [LETTERS[index] for index in sorted(card.solution.right_options)]
    lines = [
        _Line(typeset(answer, _ANSWER_PICTURES, 1, True), NIGHT, letter)
        for answer, letter in zip(right_answers(card.key), letters or [""], strict=True)
    ]
    if card.key.kind is Kind.SEVERAL:
        note = translate("paper", "All of these, and no other: {letters}")
        note = note.format(letters=list_text(letters))
    if note:
        lines.append(_Line(Paragraph(note, lettering(_POINTS * 0.9), width), NIGHT))
    if why := card.question.explanation:
        lines.append(_Line(typeset(why, _EXPLAINING_PICTURES, 0.9, False), SOFT))
    return lines
