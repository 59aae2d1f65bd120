"""Tells a table from prose, or a typed quiz, that only happens to have some commas."""

import re
from collections import Counter

from qtgames.banks.tables.table import Table, filled
from qtgames.banks.tables.traits import ColumnTraits, asks

_OPTION = re.compile(r"[*(\[]?[a-fA-Fа-еА-Е][.)\]] +\S")
_SAMPLE_ROWS = 200


def is_running_text(table: Table) -> bool:
    rows = [cells for _, cells in table.rows[:_SAMPLE_ROWS]]
    split = [cells for cells in rows if filled(cells) > 1]
    if not table.separator or not split:
        return False
    if sum(bool(_OPTION.match(cells[0])) for cells in rows) > max(1, 0.4 * len(rows)):
        return True
    titles = rows.index(split[0])
    # A table may have headings between its rows, but then those rows are alike.
    is_ragged = max(Counter(map(len, split)).values()) * 2 < len(rows)
    if len(split) < (0.85 if is_ragged else 0.6) * (len(rows) - min(titles, 3)):
        return True
    if table.separator not in ",;":
        return False
    # A sentence goes on in small letters after its comma, and ends with a full stop.
    sentences = sum(
        cells[0][:1].isupper()
        and not asks(cells[0])
        and cells[1][:1].islower()
        and (cells[-1].endswith((".", "!", "?")) or ". " in cells[-1])
        for cells in split
    )
    starts = ColumnTraits([cells[0] for cells in split])
    return sentences * 2 > len(split) and starts.share(lambda cell: " " in cell) > 0.6
