"""Cards as Quizlet exports them, with signs of the user's own between sides and between cards."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from qtgames.banks.accounting import with_lines
from qtgames.banks.flashcards import card, read_cards
from qtgames.banks.limits import check_count
from qtgames.banks.markup import looks_like_html
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source

_SIGN = r"[-–—=:;|/\\#*~+<>@$%^&]"
_MARK = re.compile(rf"{_SIGN}{{2,12}}|<\w{{1,8}}>|(?<= ){_SIGN}(?= )|:(?= )|[=|#@~]")
_OF_TABLES = ("\t", ",", ";", "|")
_FEWEST_CARDS = 3
_SAMPLE = 20_000  # characters


class Marks(NamedTuple):
    sides: str
    cards: str


def _candidates(text: str) -> list[str]:
    found: Counter[str] = Counter()
    for match in _MARK.finditer(text):
        is_spaced = len(match[0]) == 1 and match[0] not in "=|#@~"
        found[match[0] if not is_spaced else ": " if match[0] == ":" else f" {match[0]} "] += 1
    marks = (mark for mark, count in found.most_common(6) if count >= _FEWEST_CARDS - 1)
    has_tags = looks_like_html(text)
    return [mark for mark in marks if not (has_tags and set(mark) & set("<>="))]


def _fit(text: str, marks: Marks) -> tuple[float, bool, float] | None:
    """How many pieces are cards, whether a sign ends them, and how soon their fronts end."""
    if marks.sides == "\n" and marks.cards.strip() and f"\n{marks.cards}\n" not in text:
        return None  # each back would go with the next card's front
    pieces = [piece.strip(" \n") for piece in text.split(marks.cards) if piece.strip()]
    cards = [sides for piece in pieces if len(sides := piece.split(marks.sides)) > 1]
    cards = [sides for sides in cards if sides[0].strip() and sides[1].strip()]
    # Only a line's end is sure enough to let the sign come again in a back.
    is_loose = marks.cards == "\n" or (marks.sides == "," and "\n" not in text.strip())
    sound = [sides for sides in cards if is_loose or len(sides) == 2]
    fronts = [sides[0].strip() for sides in cards]
    fewest = _FEWEST_CARDS + 2 * (marks.sides == ": ")  # a form has "Name: ", "Class: ", "Date: "
    if len(sound) < max(fewest, 0.85 * len(pieces)) or len(set(fronts)) < 0.7 * len(fronts):
        return None
    length = median(map(len, fronts))
    if length > 150 or sum("\n" in front for front in fronts) * 4 > len(fronts):
        return None
    return round(len(sound) / len(pieces), 2), marks.cards.strip() != "", -length


def _marks(source: Source) -> Marks | None:
    """None if the text is no such cards, or is an ordinary table."""
    text = source.head[:_SAMPLE]
    own = _candidates(text)
    fits = {
        marks: fit
        for between in dict.fromkeys(["\n", "\n\n", ";", *own])
        for sides in dict.fromkeys([*_OF_TABLES, *own, "\n"])
        if sides.strip(" ") != between.strip(" ") and sides in text and between in text
        if (fit := _fit(text, marks := Marks(sides, between)))
    }
    best = max(fits, key=fits.__getitem__, default=None)
    if best is None or (best.cards == "\n" and best.sides in _OF_TABLES):
        return None
    has_own_ending = best.sides == "\t" and len(best.cards) > 1
    return best if has_own_ending or Marks("\t", "\n") not in fits else None


def _pieces(source: Source, mark: str) -> Iterator[tuple[int, str]]:
    check_count(source.text.count(mark) // (4 if mark.isspace() else 1))
    line = 1
    for piece in source.each(source.text.split(mark), 0, 0.5):
        if text := piece.strip(" \n"):
            yield line + piece.count("\n", 0, piece.index(text[0])), text
        line += piece.count("\n") + mark.count("\n")


def _read(source: Source) -> Reading:
    marks = _marks(source) or Marks("\t", "\n")
    cards, spans = [], []
    for line, text in _pieces(source, marks.cards):
        if text.strip():
            front, _, back = text.partition(marks.sides)
            cards.append((line, card(front.strip(), back.strip())))
            spans.append((line, line + text.count("\n")))
    reading = read_cards(cards, source, html=looks_like_html(source.head))
    return with_lines(reading, source, spans, lambda text: text.strip() == marks.cards.strip())


FORMAT = Format("Quizlet", lambda source: _marks(source) is not None, _read)
