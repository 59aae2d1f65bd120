"""Reads one page: its words with their marks, and the shapes that are left."""

from collections import Counter
from typing import Any

from qtgames.banks.lines.pdf.annotations import add_annotations
from qtgames.banks.lines.pdf.letters import LetterReader, turn_of
from qtgames.banks.lines.pdf.marks import read_marks, read_signs
from qtgames.banks.lines.pdf.maths import put_together
from qtgames.banks.lines.pdf.native import upright
from qtgames.banks.lines.pdf.page import Box, Doubt, Kind, Page, Word, is_white, lightness
from qtgames.banks.lines.pdf.pieces import Baselines, pieces_of
from qtgames.banks.lines.pdf.shapes import read_shapes

_FEW_LETTERS = 60  # a scan may have been stamped with a line of text
_OUTLINED_LETTERS = 150  # shapes, on a page whose text was turned into drawings


def load_page(source: Any, number: int) -> Page:
    text = source.get_textpage()
    turn = turn_of(text.raw)
    left, bottom, right, top = bounds = source.get_bbox()
    width, height = (top - bottom, right - left) if turn % 180 else (right - left, top - bottom)
    page, matrix = Page(number, max(width, 1), max(height, 1), turn), upright(bounds, turn)
    reader = LetterReader(text.raw, matrix)
    letters = reader.read()
    page.shapes, twice = read_shapes(source.raw, matrix, letters.objects)
    page.is_recognised = _count(letters.hidden) > max(_FEW_LETTERS, _count(letters.words))
    page.words, page.aslant = letters.words, letters.aslant
    if page.is_recognised:
        page.words, page.shapes = letters.hidden, []
    page.size = _usual_size(page.words)
    _drop_unseen(page)
    add_annotations(source.raw, matrix, page)
    if _count([w for w in page.words if w.doubt is Doubt.CHARACTERS]) > 0.4 * _count(page.words):
        return Page(number, fault="unreadable")
    words = Baselines(page.words, reader.measure)
    if page.shapes or twice:
        put_together(page, words)
        read_signs(page, words)
        read_marks(page, words, twice)
    page.words, page.pieces = [], pieces_of(words.words)
    return page


def is_scan(page: Page) -> bool:
    """Ask once the margins are set apart."""
    if sum(len(piece.text) for piece in page.pieces) > _FEW_LETTERS or len(page.pieces) > 2:
        return False
    covered = sum(shape.width * shape.height for shape in page.shapes if shape.kind is Kind.IMAGE)
    drawn = sum(shape.kind is Kind.DRAWING for shape in page.shapes)
    return covered > 0.4 * page.width * page.height or drawn > _OUTLINED_LETTERS


def _count(words: list[Word]) -> int:
    return sum(len(word.text) for word in words)


def _usual_size(words: list[Word]) -> float:
    sizes: Counter[float] = Counter()
    for word in words:
        sizes[word.size] += len(word.text)
    return max(sizes, key=sizes.__getitem__, default=10)


def _drop_unseen(page: Page) -> None:
    """What is off the page or white on white. A large, pale watermark is set aside."""
    paper = Box(0, 0, page.width, page.height)
    grounds = [s for s in page.shapes if s.kind is Kind.IMAGE or not is_white(s.fill or "#ffffff")]
    grounds += [shape for shape in page.shapes if not shape.fill and not shape.stroke]
    pale = {c for c in {word.style.colour for word in page.words} if c and lightness(c) > 0.6}
    kept = []
    for word in filter(paper.meets, page.words):
        if word.style.colour not in pale:
            kept.append(word)
        elif word.size > 3 * page.size:
            page.aslant.append(word)
        elif not is_white(word.style.colour) or any(g.holds_centre(word) for g in grounds):
            kept.append(word)
    page.words = kept
