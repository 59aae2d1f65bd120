"""A document that is just a table with a heading for each column goes to the table reader."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from qtgames.banks.choices import Role
from qtgames.banks.limits import MOST_COLUMNS
from qtgames.banks.lines.line import PLAIN, Line, Look, Part, Run
from qtgames.banks.results import Reading, SourceLine
from qtgames.banks.source import Source
from qtgames.banks.tables.headings import names_columns, read_headings
from qtgames.banks.tables.reader import read_table
from qtgames.banks.tables.special_cells import MarkedKey, RichCell, within_cell
from qtgames.banks.tables.table import Row, Table, filled_rows
from qtgames.banks.tables.traits import asks
from qtgames.content.pictures import store
from qtgames.content.pictures.adding import PictureError
from qtgames.rules.questions.content import Picture, Words

_MOST_TITLE_ROWS = 3
_MOST_LINES_AROUND = 15
_FEWEST_COLUMNS = 4

_Cells = dict[int, list[Line]]  # by column


def read_as_table(lines: Sequence[Line], source: Source) -> Reading | None:
    """None if it is no such document."""
    grid = _grid(lines, source)
    tops = [_row(cells)[1] for cells in grid[: _MOST_TITLE_ROWS + 1]]
    top = next((at for at, cells in enumerate(tops) if names_columns(cells)), None)
    around = sum(line.place is None and line.part is not Part.MARGIN for line in lines)
    roles = [] if top is None else [heading.role for heading in read_headings(tops[top])]
    top = top or 0
    if not (_is_all(grid[top:], roles, around) if roles else _has_foreign_header(grid, around)):
        return None
    rows = [_row(cells) for cells in source.each(grid[top:])]
    if Role.ANSWER not in roles:
        _add_marked_keys(rows, grid[top:], roles)
    table = Table(filled_rows(rows), has_rich_cells=True, embedded=_Pictures(lines).read)
    reading = read_table(table, source)
    used = {line.number for cells in grid[top:] for cell in cells.values() for line in cell}
    others = (SourceLine(line.number, line.text) for line in lines if line.number not in used)
    passed_over = sorted((*reading.passed_over, *(each for each in others if each.text)))
    return replace(reading, passed_over=tuple(passed_over))


def _grid(lines: Sequence[Line], source: Source) -> list[_Cells]:
    """The rows of all tables, since a long one is often cut at each page."""
    grid: list[_Cells] = []
    placed = (line for line in source.each(lines) if line.place)
    for _, row in groupby(placed, lambda line: line.place and line.place[:2]):
        grid.append({})
        for line in row:
            column = min(line.place.column, MOST_COLUMNS) if line.place else 0
            grid[-1].setdefault(column, []).append(line)
    return grid


def _is_all(grid: list[_Cells], roles: list[Role | None], around: int) -> bool:
    """Not if it is the key of a quiz around it, or if each question's cell holds its options."""
    if Role.QUESTION not in roles or len(grid) < 2:
        return False
    asked = [cells.get(roles.index(Role.QUESTION), []) for cells in grid[1:]]
    if Role.OPTION in roles or Role.WRONG in roles:
        are_numbers = all(line.text.strip(".)").isdigit() for cell in asked for line in cell)
        return not are_numbers and around <= max(_MOST_LINES_AROUND, len(grid))
    have_options = any(len(cell) > 2 for cell in asked)
    are_numbers = all(len(line.text) < 5 for cell in asked for line in cell)
    return not (have_options or are_numbers) and around <= min(_MOST_LINES_AROUND, len(grid))


def _has_foreign_header(grid: list[_Cells], around: int) -> bool:
    """Its words are not known, but it is bold, and the rows under it are as wide as it is."""
    if (
        len(grid) < 3
        or len(grid[0]) < _FEWEST_COLUMNS
        or around > min(_MOST_LINES_AROUND, len(grid))
    ):
        return False
    is_marked = [all(_look_of(cell) != PLAIN for cell in cells.values()) for cells in grid[:2]]
    is_header = is_marked == [True, False] and not any(map(asks, _row(grid[0])[1]))
    return is_header and sum(cells.keys() == grid[0].keys() for cells in grid) > 0.8 * len(grid)


def _row(cells: _Cells) -> Row:
    first = min(lines[0].number for lines in cells.values())
    return first, [_cell(cells.get(column, [])) for column in range(max(cells) + 1)]


def _cell(lines: list[Line]) -> str:
    words: list[Words] = []
    for line in lines:
        label = f"{line.label.text} " if line.label and line.label.text not in "•◦▪" else ""
        words.append(Words("\n" * bool(words) + label))
        words += [Words(run.text, run.look.emphasis) for run in line.runs if isinstance(run, Run)]
    pictures = [
        replace(run, source=run.name or run.source)
        for line in lines
        for run in line.runs
        if isinstance(run, Picture)
    ]
    words = within_cell(words)
    text = "".join(each.text for each in words).strip()
    if pictures or any(each.emphasis for each in words):
        return RichCell(text, words if text else (), pictures)
    return text


def _add_marked_keys(rows: list[Row], grid: list[_Cells], roles: list[Role | None]) -> None:
    """With no column for the answer, the option that looks unlike the others is the right one."""
    options = [at for at, role in enumerate(roles) if role is Role.OPTION]
    keys = [_marked([cells.get(at, []) for at in options]) for cells in grid[1:]]
    if 2 * sum(key is not None for key in keys) > len(keys):
        width = max(len(cells) for _, cells in rows)
        marks = ["Correct answer", *("" if key is None else MarkedKey([key]) for key in keys)]
        for (_, cells), mark in zip(rows, marks, strict=True):
            cells += [*[""] * (width - len(cells)), mark]


def _marked(options: list[list[Line]]) -> int | None:
    looks = {at: _look_of(lines) for at, lines in enumerate(options) if lines}
    marked = [at for at, look in looks.items() if look != PLAIN]
    is_one = len(marked) == 1 < len(looks) and not looks[marked[0]].is_struck
    return marked[0] if is_one else None


def _look_of(lines: list[Line]) -> Look:
    runs = (run for line in lines for run in line.runs if isinstance(run, Run))
    looks = [run.look for run in runs if run.text.strip()]
    return looks[0] if looks and PLAIN not in looks else PLAIN


class _Pictures:
    """The table reader asks for each by its name."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._causes = {
            run.name or run.source: "" if run.name else " ".join(line.warnings) or run.source
            for line in lines
            for run in line.runs
            if isinstance(run, Picture)
        }

    def read(self, name: str) -> bytes | None:
        if cause := self._causes.get(name):
            raise PictureError(cause)
        return store.read(Picture(name)) if name in self._causes else None
