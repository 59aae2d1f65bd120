"""Tables that mark the right option with a column for each option: x, TRUE, 1, correct."""

from collections.abc import Sequence
from functools import lru_cache

from qtgames.banks.choices import Role
from qtgames.banks.tables.headings import Heading
from qtgames.banks.tables.words import Idea, fold, ideas_in, truth
from qtgames.rules.questions.keys import FEWEST_OPTIONS

Rows = Sequence[Sequence[str]]

_SIGNS = dict.fromkeys(("x", "y", "*", "+", "1", "1.0", "100", "100%", "✓", "✔", "√"), True)
_SIGNS |= dict.fromkeys(("", "n", "-", "0", "0.0", "0%", "✗", "✘"), False)
_VERDICTS = {frozenset({Idea.CORRECT}): True, frozenset({Idea.WRONG}): False}


@lru_cache(maxsize=256)
def verdict(cell: str) -> bool | None:
    """Reads the words for "correct" and "incorrect"."""
    return _VERDICTS.get(ideas_in(fold(cell[:40])) or frozenset())


@lru_cache(maxsize=256)
def flag(cell: str) -> bool | None:
    if side := truth(cell):
        return side[1] == 0
    return _SIGNS.get(cell.lower(), verdict(cell))


def raised(cells: Sequence[str], columns: Sequence[int]) -> list[int]:
    """The places of the options that a row flags; none if a flag's cell holds anything else."""
    flags = [flag(cells[at]) for at in columns]
    return [] if None in flags else [place for place, is_up in enumerate(flags) if is_up]


def by_headings(names: Sequence[str], headings: Sequence[Heading], rows: Rows) -> dict[int, int]:
    """The flag's column for each option's. Flags stand after, before, or in a block."""
    options = [at for at, heading in enumerate(headings) if heading.role == Role.OPTION] or [
        at for at, heading in enumerate(headings) if heading.ideas == {Idea.ANSWER}
    ]
    for offset in (1, -1, len(options)):
        columns = [at + offset for at in options]
        if not all(0 <= at < len(names) and names[at] and at not in options for at in columns):
            continue
        is_series = len({names[at] for at in columns}) == 1 or all(
            headings[at].label or Idea.CORRECT in headings[at].ideas for at in columns
        )
        marked = sum(bool(raised(row, columns)) for row in rows)
        if is_series and len(columns) >= FEWEST_OPTIONS and marked * 4 > len(rows):
            return dict(zip(options, columns, strict=True))
    return {}


def by_cells(rows: Rows, width: int) -> dict[int, int]:
    """With no headings, only rows that end in pairs such as "Paris, correct", as Blackboard's."""
    columns: list[int] = []
    for at in range(width - 1, 1, -2):
        if any(row[at - 1] and verdict(row[at]) is None for row in rows):
            break
        columns.insert(0, at)
    marked = sum(bool(raised(row, columns)) for row in rows)
    is_flagged = len(columns) >= FEWEST_OPTIONS and marked * 2 > len(rows)
    return {at - 1: at for at in columns} if is_flagged else {}
