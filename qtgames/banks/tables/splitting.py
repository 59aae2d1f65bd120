"""Splits text into cells, forgiving the quotes that people type by hand."""

import csv
import io
import re
from collections.abc import Callable, Iterator

from qtgames.banks.limits import MOST_CHARACTERS
from qtgames.banks.source import STRIDE, blocks_of_lines
from qtgames.banks.tables.table import Row, filled_rows

_REACH = 5 * MOST_CHARACTERS  # a quote that is not closed within this was never meant to open


def split(text: str, separator: str, report: Callable[[float], object]) -> list[Row]:
    try:
        return filled_rows(_split_strictly(text, separator, report))
    except csv.Error:
        return filled_rows(_split_leniently(text, separator, report))


def _split_strictly(text: str, separator: str, report: Callable[[float], object]) -> Iterator[Row]:
    def lines() -> Iterator[str]:
        done = 0
        for block in blocks_of_lines(text):
            report(done / len(text))
            yield from io.StringIO(block, newline="")
            done += len(block)

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    for cells in reader:
        if reader.line_num > line and any(_swallows(cell, cells, separator) for cell in cells):
            raise csv.Error
        if cells:
            yield line, list(map(str.strip, cells))
        line = reader.line_num + 1


def _swallows(cell: str, cells: list[str], separator: str) -> bool:
    """Whether the cell is two stray quotes with the end of a row and the start of one between.

    Such a row would take the question of the one and the key of the other.
    """
    first, _, rest = cell.partition("\n")
    if not rest or separator not in first:
        return False
    at = cells.index(cell)
    last = rest.rpartition("\n")[2]
    after = len(cells) - at - 1
    return after > 1 and first.count(separator) == after and last.count(separator) == at


def _split_leniently(text: str, separator: str, report: Callable[[float], object]) -> Iterator[Row]:
    mark = re.escape(separator)
    end = rf" *(?={mark}|\n|\Z)"
    cell = re.compile(
        rf' *+(?:"(?P<proper>(?:[^"]|""){{0,{_REACH}}}+)"{end}'
        # "He said "hi" to me" is quoted as a whole, but "Hamlet" or "Macbeth" is not.
        rf'|"(?P<careless>[^"\n]*+(?<=[ \\(])"(?:[^"\n]*+"){{1,20}}?[^"\n{mark}]*+)"{end}'
        rf"|[^\n{mark}]*)"
    )
    position, line = 0, 1
    while position < len(text):
        stop = text.find("\n", position)
        stop = len(text) if stop < 0 else stop
        cells = text[position:stop].split(separator)
        if text.find('"', position, stop) >= 0:
            quoted, end_of_row = _quoted_row(text, position, cell, len(text))
            if end_of_row > stop and any(_swallows(one, quoted, separator) for one in quoted):
                quoted, end_of_row = _quoted_row(text, position, cell, stop)
            cells, stop = quoted, end_of_row
        yield line, list(map(str.strip, cells))
        line += text.count("\n", position, stop) + 1
        position = stop + 1
        if not line % STRIDE:
            report(position / len(text))


def _quoted_row(
    text: str, position: int, cell: re.Pattern[str], limit: int
) -> tuple[list[str], int]:
    cells = []
    while match := cell.match(text, position, limit):
        if match["proper"] is not None:
            cells.append(match["proper"].replace('""', '"'))
        else:
            cells.append(match["careless"].replace('\\"', '"') if match["careless"] else match[0])
        position = match.end() + 1
        if position > limit or text[position - 1] == "\n":
            break
    return cells, position - 1
