"""Finds where a table's questions begin, and how many cells a row should have."""

from collections import Counter
from collections.abc import Sequence
from statistics import median_high

from qtgames.banks.choices import Role
from qtgames.banks.limits import MOST_COLUMNS
from qtgames.banks.tables import flags, headings
from qtgames.banks.tables.labels import label_of
from qtgames.banks.tables.table import MOST_TITLE_ROWS, Row, filled
from qtgames.banks.tables.traits import asks, is_number, shape_of


def split_at_header(rows: Sequence[Row]) -> tuple[Sequence[Row], Row | None, Sequence[Row]]:
    """The rows above the header, the header and the rows below it."""
    top = [cells for _, cells in rows[:MOST_TITLE_ROWS]]
    for at, cells in enumerate(top):
        if filled(cells) > 1 and headings.names_columns(cells) and not _is_flagged(cells):
            return rows[:at], rows[at], rows[at + 1 :]
    usual = median_high([count for cells in top if (count := filled(cells)) > 1] or [1])
    for at, cells in enumerate(top):
        if filled(cells) > min(2, usual - 1) or any(map(asks, cells)):
            others = [other for other in top[at + 1 :] if filled(other) > 1]
            may_be_header = usual > 2 and filled(cells) >= usual - 2 and not _is_flagged(cells)
            if may_be_header and headings.stands_out(cells, others):
                return rows[:at], rows[at], rows[at + 1 :]
            return rows[:at], None, rows[at:]
    return (), None, rows


def _is_flagged(cells: list[str]) -> bool:
    """Whether "correct" and "incorrect" are said of options here, and head no columns."""
    options = flags.by_cells([cells], min(len(cells), MOST_COLUMNS))
    return bool(options) and not any(headings.read_heading(cells[at]).ideas for at in options)


def in_header_order(
    body: Sequence[Row], header: list[str], question: int, separator: str
) -> list[Row]:
    """Drops repeated headers, and puts the rows under a reordered one in the first's order."""
    title = header[question] if 0 <= question < len(header) else ""
    rows: list[Row] = []
    order: list[int | None] = []
    width = 0
    for line, cells in body:
        if cells == header:
            order = []
        elif title and title in cells and _reorders(cells, header):
            order = [cells.index(name) if name and name in cells else None for name in header]
            width = max(at for at, name in enumerate(cells) if name) + 1
        elif not order:
            rows.append((line, cells))
        elif len(cells) < width or any(cells[width:]):  # no cell's column is sure
            rows.append((line, [""] * question + [(separator or " ").join(cells)]))
        else:
            rows.append((line, ["" if at is None else cells[at] for at in order]))
    return rows


def _reorders(cells: list[str], header: list[str]) -> bool:
    names = list(filter(None, cells))
    is_known = len(set(names)) == len(names) and set(names) <= set(header)
    return is_known and headings.names_columns(cells)


def even_rows(names: list[str], rows: list[list[str]]) -> tuple[int, list[list[str]]]:
    """How many cells a row has when no stray separator has added one, and rows to judge by."""
    rows = [cells[:MOST_COLUMNS] for cells in rows]
    widths = Counter(map(len, rows))
    keyed = {len(cells) for cells in rows if shape_of(cells[-1], cells)}
    usual = max(widths, key=lambda width: (widths[width], width in keyed, -width), default=1)
    if names:
        # Most rows may have a column with no heading. But a key that comes last has been pushed.
        is_pushed = usual in keyed and headings.read_heading(names[-1]).role == Role.ANSWER
        is_wider = widths[usual] >= max(10, 0.9 * len(rows)) and not is_pushed
        return min(max(len(names), usual * is_wider), MOST_COLUMNS), rows
    paired = [cells for cells in rows if flags.verdict(cells[-1]) is not None]
    widest = max(map(len, paired), default=0)
    padded = [cells + [""] * (widest - len(cells)) for cells in paired]
    if len(paired) * 2 > len(rows) and flags.by_cells(padded, widest):
        return widest, paired  # such rows are as long as their options are many
    native = len(headings.NATIVE)
    if usual > native and (widths[native] or len(rows) < 4) and all(map(_seems_native, rows)):
        return native, [cells[:2] + cells[-6:] for cells in rows if len(cells) >= native]
    return usual, [cells for cells in rows if len(cells) == usual]


def _seems_native(cells: list[str]) -> bool:
    return is_number(cells[0]) and cells[1] in tuple("123") and label_of(cells[-1]) in tuple("abcd")
