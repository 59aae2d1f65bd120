"""Keeps a sheet of an xlsx or ods file to the size of its table, and finds its hidden rows.

Calamine fills in the whole rectangle up to the furthest cell, and spells out every repeated one.
A file of a kilobyte could then take gigabytes.
"""

import html
import re
from typing import NamedTuple

from qtgames.banks.limits import (
    MOST_COLUMNS,
    MOST_QUESTIONS,
    MOST_UNPACKED_MEGABYTES,
    TooManyQuestionsError,
)
from qtgames.banks.tables.table import MOST_TITLE_ROWS, column_name

_MOST_EMPTY_ROWS = 10_000  # besides a few between any two rows

_FILLED = r'"[^<>]*(?<!/)>(?>[^<]|<(?!/?c[ >]))*+</c>'
_FAR_RIGHT = re.compile(rf'<c r="((?:[A-Z]{{3}}|[C-Z][A-Z])\d+){_FILLED}')
_FAR_DOWN = re.compile(rf'<c r="([A-Z]+(\d{{5,}})){_FILLED}')
_ROW_NUMBER = re.compile(r'<c r="[A-Z]+(\d+)"')
_HIDDEN_ROW = re.compile(r'<row (?=[^<>]*\bhidden="(?:1|true)")[^<>]*?\br="(\d{1,9})"')

_ODS_START = re.compile(r"(?=<table:table(?:-row)?[\s>/])")
_ODS_NAME = re.compile(r'table:name="([^"]*)"')
_ODS_CELL = re.compile(
    r"<table:(?:covered-)?table-cell\b([^<>]*?)(?:/>|>(?>[^<]|<(?!/table:(?:covered-)?table-cell))*+<[^<>]*>)"
)
_ODS_ROWS = re.compile(r'table:number-rows-repeated="(\d{1,18})"')
_ODS_COLUMNS = re.compile(r'table:number-columns-repeated="(\d{1,18})"')
_ODS_SPACES = re.compile(r'text:c="\d{4,}"')
_ODS_HIDDEN = re.compile(r'table:visibility="(?:collapse|filter)"')


class Outside(NamedTuple):
    strays: list[str]  # the names of cells that were too far out to be read
    hidden_rows: dict[str, list[int]]  # by sheet


class TooMuchTextError(Exception):
    """Once its repeated cells are spelt out."""


def _furthest_row(filled: int) -> int:
    return _MOST_EMPTY_ROWS + 4 * filled


def within_xlsx(sheet: str, name: str, outside: Outside) -> str:
    if 'hidden="' in sheet:
        outside.hidden_rows[name] = list(map(int, _HIDDEN_ROW.findall(sheet)))
    outside.strays.extend(_FAR_RIGHT.findall(sheet)[:3])
    sheet = _FAR_RIGHT.sub("", sheet)
    last = _ROW_NUMBER.match(sheet, max(0, sheet.rfind('<c r="')))
    filled = min(sheet.count("<row "), sheet.count("</c>"))
    if not last or int(last[1][:18]) <= _furthest_row(filled):
        return sheet

    def near(cell: re.Match[str]) -> str:
        if int(cell[2][:18]) <= _furthest_row(filled):
            return cell[0]
        outside.strays.append(cell[1])
        return ""

    return _FAR_DOWN.sub(near, sheet)


def _times(repeated: re.Pattern[str], tag: str) -> int:
    found = repeated.search(tag)
    return int(found[1]) if found else 1


def _is_filled(xml: str) -> bool:
    return "<text:p" in xml or "office:value" in xml


def within_ods(content: str, outside: Outside) -> str:
    head, *pieces = _ODS_START.split(_ODS_SPACES.sub('text:c="999"', content))
    hidden: list[int] = []
    line = filled = size = 0
    for at, piece in enumerate(pieces):
        tag = piece[: piece.find(">")]
        if not tag.startswith("<table:table-row"):
            name = _ODS_NAME.search(tag)
            hidden = outside.hidden_rows.setdefault(html.unescape(name[1]) if name else "", [])
            line = filled = 0
            continue
        times = _times(_ODS_ROWS, tag)
        if _is_filled(piece):
            is_far, weight = line >= _furthest_row(filled), len(piece)
            last = max(piece.rfind("<text:p"), piece.rfind("office:value"))
            if is_far or _ODS_COLUMNS.search(piece, 0, piece.find(">", last)):
                width = 0 if is_far else MOST_COLUMNS
                pieces[at], weight = _ods_row_within(piece, line + 1, width, outside)
            filled, size = filled + times * (not is_far), size + times * weight
            if filled > MOST_QUESTIONS + MOST_TITLE_ROWS:
                raise TooManyQuestionsError
            if size > MOST_UNPACKED_MEGABYTES << 20:
                raise TooMuchTextError
            if _ODS_HIDDEN.search(tag) and not is_far:
                hidden += range(line + 1, line + 1 + times)
        line += times
    return "".join([head, *pieces])


def _ods_row_within(row: str, line: int, width: int, outside: Outside) -> tuple[str, int]:
    """The row without its cells beyond `width`, and its length with the repeats spelt out."""
    column = weight = 0

    def within(cell: re.Match[str]) -> str:
        nonlocal column, weight
        times = _times(_ODS_COLUMNS, cell[1])
        kept = max(0, min(times, width - column))
        if _is_filled(cell[0]):
            weight += kept * len(cell[0])
            outside.strays.extend([f"{column_name(column + kept)}{line}"] * (kept < times))
        column += times
        repeat = f'table:number-columns-repeated="{kept}"'
        return _ODS_COLUMNS.sub(repeat, cell[0], count=1) if kept else ""

    return _ODS_CELL.sub(within, row), weight
