"""Finds the tables that have ruled lines, and sorts their words into cells."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from qtgames.banks.lines.pdf.figures import groups_of
from qtgames.banks.lines.pdf.page import Box, Page, Piece, Shape, Style, Word
from qtgames.banks.lines.pdf.pieces import pieces_of

_SAME = 3  # points, within which two rules are one
_TALLEST_ROW = 0.4  # of the page. A taller one is a frame round its columns.


class Cell(NamedTuple):
    row: int
    column: int
    box: Box
    pieces: list[Piece]


@dataclass(slots=True, eq=False)
class Table(Box):
    """It is placed among the lines as a picture is."""

    walls: list[float]
    cells: list[Cell]  # row by row


def take_tables(page: Page, *, is_backward: bool) -> None:
    """One piece stands for all those of a table."""
    rules = [rule for shape in page.shapes for rule in shape.rules]
    if sum(rule.is_upright for rule in rules) < 3:
        return
    for box, own in groups_of(rules, _SAME / 2):
        uprights = [rule for rule in own if rule.is_upright and rule.height > 0.7 * page.size]
        levels = [rule for rule in own if rule.is_level and rule.width > 0.7 * page.size]
        xs = _distinct([box.left, box.right, *(rule.centre for rule in uprights)])
        ys = _distinct([box.top, box.bottom, *(rule.middle for rule in levels)])
        inside = [piece for piece in page.pieces if box.holds(piece, page.size / 2)]
        if len(xs) < 3 or len(ys) < 2 or len(inside) < 2:
            continue
        cells = _cells(inside, xs, ys, uprights, levels)
        if len(cells) < 2 or any(cell.box.height > _TALLEST_ROW * page.height for cell in cells):
            continue
        if is_backward:
            cells = [cell._replace(column=len(xs) - 2 - cell.column) for cell in cells]
        table = Table(*box.edges, xs, sorted(cells, key=lambda cell: cell[:2]))
        order = min(piece.order for piece in inside)
        word = Word(*box.edges, "", box.middle, page.size, Style(), order, picture=table)
        taken = set(inside)
        page.pieces = [piece for piece in page.pieces if piece not in taken]
        page.pieces.append(Piece(*box.edges, [word], "", box.middle, page.size, order))


def _distinct(places: Iterable[float]) -> list[float]:
    distinct: list[float] = []
    for place in sorted(places):
        if not distinct or place - distinct[-1] > _SAME:
            distinct.append(place)
    return distinct


def _cells(
    pieces: list[Piece],
    xs: list[float],
    ys: list[float],
    uprights: list[Shape],
    levels: list[Shape],
) -> list[Cell]:
    """Cells with no rule between them are one."""
    walls = {
        (row, _index(xs, rule.centre))
        for rule in uprights
        for row in range(_index(ys, rule.top), _index(ys, rule.bottom))
    }
    floors = {
        (_index(ys, rule.middle), column)
        for rule in levels
        for column in range(_index(xs, rule.left), _index(xs, rule.right))
    }
    words: dict[tuple[int, int], list[Word]] = {}
    for word in (word for piece in pieces for word in piece.words):
        row = min(max(0, bisect_left(ys, word.middle) - 1), len(ys) - 2)
        column = min(max(0, bisect_left(xs, word.centre) - 1), len(xs) - 2)
        while column and (row, column) not in walls:
            column -= 1
        while row and (row, column) not in floors:
            row -= 1
        words.setdefault((row, column), []).append(word)
    cells = []
    for (row, column), own in words.items():
        right = next((at for at in range(column + 1, len(xs)) if (row, at) in walls), -1)
        bottom = max(ys[row + 1], *(word.bottom for word in own))
        cells.append(Cell(row, column, Box(xs[column], ys[row], xs[right], bottom), pieces_of(own)))
    return cells


def _index(places: list[float], place: float) -> int:
    return min(bisect_left(places, place - _SAME), len(places) - 1)
