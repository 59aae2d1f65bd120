"""Reads a page's blocks as lines, and finds their gaps, indents, headings and wrapped ends."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from qtgames.banks.lines.line import Part, Place
from qtgames.banks.lines.pdf.columns import Block, blocks_of
from qtgames.banks.lines.pdf.direction import is_right_to_left
from qtgames.banks.lines.pdf.figures import take_figures
from qtgames.banks.lines.pdf.page import LABEL, Doubt, Page, Piece, Style, around
from qtgames.banks.lines.pdf.rows import Row, pin_pictures, rows_of, with_pictures
from qtgames.banks.lines.pdf.runs import Stretch, code_of, stretches_of
from qtgames.banks.lines.pdf.tables import Table, take_tables

_FIRST_WORD = re.compile(r"\S[^\s\u2e80-\uffef]*")  # Chinese may break anywhere
_HEADING = 1.18  # times the usual size


class Habits(NamedTuple):
    """Of the whole document."""

    size: float
    is_fixed: bool  # so a fixed-width font is no sign of code
    headings: list[int]  # their sizes, from the largest


@dataclass(slots=True)
class PageLine:
    stretches: list[Stretch]
    part: Part = Part.BODY
    depth: int = 0
    follows_gap: bool = False
    is_wrapped: bool = False
    doubts: set[Doubt] = field(default_factory=set)
    room: float = 0  # left at its end
    first_width: float = 0  # of its first word, and a space
    cell: tuple[Table, int, int] | None = None  # with its row and column on this page
    place: Place | None = None

    @property
    def text(self) -> str:
        return "".join(stretch.text for stretch in self.stretches)


def habits_of(pages: list[Page]) -> Habits:
    sizes: Counter[float] = Counter()
    fixed = 0
    for piece in (piece for page in pages for piece in page.pieces):
        sizes[round(piece.size, 1)] += len(piece.text)
        fixed += len(piece.text) * piece.words[-1].style.is_fixed
    size = max(sizes, key=sizes.__getitem__, default=10)
    headings = sorted({round(each) for each in sizes if each >= _HEADING * size}, reverse=True)
    return Habits(size, fixed > 0.8 * sizes.total(), headings)


def lines_of(page: Page, habits: Habits) -> list[PageLine]:
    letters = "".join(piece.text for piece in page.pieces)
    is_backward = is_right_to_left(letters) and (
        2.5 * sum(map(is_right_to_left, letters)) > sum(map(str.isalpha, letters))
    )
    pin_pictures(take_figures(page), page)
    take_tables(page, is_backward=is_backward)
    blocks = _blocks(page, is_backward)
    rows = [with_pictures(block.pieces) for block in blocks]
    step = _usual_step(rows, page.size)
    lines: list[PageLine] = []
    for block, own, last in zip(blocks, rows, [[], *rows], strict=False):
        made = _block_lines(block, own, page, habits, is_backward)
        _mark_gaps(made, own, last[-1] if last else None, step)
        for line in made:
            table = line.stretches[0].picture
            lines += (
                _table_lines(table, line, page, habits, is_backward)
                if isinstance(table, Table)
                else [line]
            )
    above = [piece for piece in page.margins if piece.top < page.height / 2]
    below = [piece for piece in page.margins if piece not in above]
    aslant = " ".join(word.text for word in page.aslant)
    return [
        *_margin_lines(above),
        *lines,
        *_margin_lines(below),
        *[PageLine([Stretch(aslant, Style())], Part.MARGIN)] * bool(aslant),
    ]


def _table_lines(
    table: Table, whole: PageLine, page: Page, habits: Habits, is_backward: bool
) -> list[PageLine]:
    lines = []
    for cell in table.cells:
        rows = with_pictures(cell.pieces)
        if is_backward:
            _mirror(cell.pieces, page)
        end = page.width - cell.box.left if is_backward else cell.box.right
        block = Block(cell.pieces, end - 0.4 * page.size, is_cell=True)
        for line in _block_lines(block, rows, page, habits, is_backward):
            line.cell = table, cell.row, cell.column
            lines.append(line)
    lines[0].follows_gap = whole.follows_gap
    return lines


def number_tables(lines: list[PageLine]) -> None:
    """A table that goes on overleaf is one table."""
    last: Table | None = None
    number = first_row = 0
    for line in (line for line in lines if line.part is not Part.MARGIN):
        if line.cell is None:
            last = None
            continue
        table, row, column = line.cell
        if table is not last:
            if last and table.top < last.top and _is_alike(table.walls, last.walls):
                first_row += last.cells[-1].row + 1
            else:
                number, first_row = number + 1, 0
            last = table
        line.place = Place(number, first_row + row, column)


def _is_alike(one: list[float], other: list[float]) -> bool:
    return len(one) == len(other) and all(abs(a - b) < 3 for a, b in zip(one, other, strict=True))


def _mirror(pieces: list[Piece], page: Page) -> None:
    """So that what is read first is on the left. Their words stay as they are."""
    for piece in pieces:
        piece.left, piece.right = page.width - piece.right, page.width - piece.left


def _margin_lines(pieces: list[Piece]) -> list[PageLine]:
    return [PageLine(stretches_of(r, [], is_backward=False), Part.MARGIN) for r in rows_of(pieces)]


def _blocks(page: Page, is_backward: bool) -> list[Block]:
    if is_backward:
        _mirror(page.pieces, page)
    margin = min((piece.left for piece in page.pieces), default=0)
    return blocks_of(page.pieces, page.width - margin, page.size)


def _usual_step(blocks: list[list[Row]], size: float) -> float:
    """From one baseline to the next, where nothing is put between."""
    steps = sorted(b.base - a.base for rows in blocks for a, b in pairwise(rows))
    steps = [step for step in steps if step > 0.9 * size]
    return steps[len(steps) // 3] if steps else 1.2 * size


def _mark_gaps(lines: list[PageLine], rows: list[Row], before: Row | None, step: float) -> None:
    for line, row in zip(lines, rows, strict=True):
        if before and row.base > before.base:
            space = min(w.top for w in row.words) - max(w.bottom for w in before.words)
            size = min(row.size, before.size)
            line.follows_gap = space + 0.95 * size > min(step + 0.35 * size, 3 * size)
        before = row


def _block_lines(
    block: Block, rows: list[Row], page: Page, habits: Habits, is_backward: bool
) -> list[PageLine]:
    box = around([piece for piece in block.pieces if piece.text] or block.pieces)
    # Where all lines are short, the longest does not show the margin.
    edge = max(box.right, box.left + (1 if block.is_cell else 0.8) * (block.right - box.left))
    uprights = [shape for shape in page.shapes if shape.is_upright]
    lines, indents = [], list[float]()
    code_lefts = _code_lefts(rows, habits)
    for row in rows:
        left, right = row.words[0].left, max(word.right for word in row.words)
        if is_backward:
            left, right = page.width - right, page.width - left
        if row in code_lefts:
            line = PageLine(code_of(row, code_lefts[row]), Part.CODE)
        else:
            line = PageLine(stretches_of(row, uprights, is_backward=is_backward))
            if round(row.size) in habits.headings and row.size >= _HEADING * page.size:
                line.part, line.depth = Part.HEADING, habits.headings.index(round(row.size)) + 1
            elif not row.is_picture:
                line.depth = _depth(indents, left - box.left, page.size)
        line.doubts = {word.doubt for word in row.words if word.doubt}
        line.room = edge - right
        text = line.text
        first = len(found[0]) if (found := _FIRST_WORD.match(text)) else 0
        line.first_width = (first + 1) * min((right - left) / max(1, len(text)), row.size) * 1.15
        lines.append(line)
    return lines


def _depth(indents: list[float], indent: float, size: float) -> int:
    """0 at the block's edge, and one more for each step in that is still open."""
    while indents and indents[-1] > indent + 0.7 * size:
        indents.pop()
    if indent > (indents[-1] if indents else 0) + 0.7 * size:
        indents.append(indent)
    return len(indents)


def _code_lefts(rows: list[Row], habits: Habits) -> dict[Row, float]:
    """For each row of code, the left edge of its listing."""
    listings: list[list[Row]] = [[]]
    for row in [] if habits.is_fixed else rows:
        is_fixed = all(w.style.is_fixed and w.text and not w.is_formula for w in row.words)
        if is_fixed and not LABEL.fullmatch(row.words[0].text):
            listings[-1].append(row)
        elif listings[-1]:
            listings.append([])
    return {
        row: left
        for listing in listings
        if listing
        for left in [min(row.words[0].left for row in listing)]
        for row in listing
    }
