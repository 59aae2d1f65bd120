"""Cells as text, before anything is known of what they mean."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from qtgames.banks.limits import MOST_QUESTIONS, TooManyQuestionsError

Row = tuple[int, list[str]]  # the line it begins on, and its stripped cells

MOST_TITLE_ROWS = 50


@dataclass(frozen=True, slots=True)
class Table:
    rows: Sequence[Row]  # none is empty
    separator: str = ""  # only in text, where a stray one shifts the cells after it
    doubts: Mapping[int, Sequence[tuple[int, str]]] = field(default_factory=dict)  # line: column
    may_count_from_0: bool = False  # as programmers do
    may_name_pictures: bool = True
    has_rich_cells: bool = False
    embedded: Callable[[str], bytes | None] | None = None  # a picture's bytes, if the file has them
    skipped: Sequence[Row] = ()  # in the file, but no part of the table: hidden rows, say


def filled(cells: Sequence[str]) -> int:
    return len(cells) - cells.count("")


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    """Stops at the limit, so that a file that is over it is refused before it is all read."""
    kept: list[Row] = []
    for row in rows:
        if any(row[1]):
            kept.append(row)
            if len(kept) > MOST_QUESTIONS + MOST_TITLE_ROWS:
                raise TooManyQuestionsError
    return kept


def column_name(index: int) -> str:
    """As a spreadsheet names it: A, B, ..., Z, AA."""
    return (column_name(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
