"""The process that reads a workbook from standard input and answers with its cells."""

import datetime
import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from qtgames.banks.limits import MOST_CELLS, MOST_COLUMNS, TooManyCellsError, TooManyQuestionsError
from qtgames.banks.spreadsheets.appearance import as_seen, plain_number
from qtgames.banks.spreadsheets.process import MOST_MEMORY
from qtgames.banks.spreadsheets.xls_formats import Shown, shown_numbers
from qtgames.banks.tables.table import Row, filled_rows
from qtgames.banks.tidying import tidy
from qtgames.subprocesses import answer

_ROWS_AN_ANSWER = 2000

Doubt = tuple[int, int, str, str]  # line, column, kind, text


def _text(value: object) -> str:
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, bool):
        return str(value).upper()
    return plain_number(value) if isinstance(value, float) else str(value)


def _rows(sheet: CalamineSheet, doubts: list[Doubt], shown: Shown | None) -> Iterator[Row]:
    """`shown` is None where the numbers' formats are not known."""
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > MOST_CELLS:
        raise TooManyCellsError
    for line, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        if values.count("") == len(values):
            continue
        cells = [_text(value) if value != "" else "" for value in values[:MOST_COLUMNS]]
        for column, value in enumerate(values[:MOST_COLUMNS]):
            if shown and (line, column) in shown:
                cells[column] = tidy(shown[line, column])
            elif isinstance(value, datetime.date | datetime.time | datetime.timedelta):
                doubts.append((line, column, "date", cells[column]))
            elif shown is None and isinstance(value, float) and not value.is_integer():
                doubts.append((line, column, "number", cells[column]))
        yield line, cells


def _read(content: bytes) -> dict[str, object]:
    strays: list[str] = []
    numbers: dict[str, Shown] = {}
    is_rewritten = content.startswith(b"PK") and b"workbook.bin" not in content
    if content.startswith(b"PK"):
        content, strays = as_seen(content)
    else:
        numbers = shown_numbers(content) or {}
    sheets, hidden = {}, []
    with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                doubts: list[Doubt] = []
                shown = {} if is_rewritten else numbers.get(about.name)
                rows = _rows(book.get_sheet_by_name(about.name), doubts, shown)
                sheets[about.name] = filled_rows(rows), doubts
            if about.visible != SheetVisibleEnum.Visible:
                hidden.append(about.name)
    return {"sheets": sheets, "hidden": hidden, "strays": strays}


def main() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    errors: dict[type, str] = {
        PasswordError: "password",
        TooManyQuestionsError: "questions",
        TooManyCellsError: "cells",
    }
    answer(True)  # so a failure from here on is not that of a broken installation
    content = sys.stdin.buffer.read()
    try:
        cells: dict[str, Any] = _read(content)
    except (MemoryError, ImportError, KeyboardInterrupt):
        raise  # none is the workbook's fault
    except BaseException as error:  # a panic in calamine is no Exception
        cells = {"error": errors.get(type(error), "damaged")}
    # In parts, as parsing one long answer would hold up the app's window.
    for name, (rows, _) in cells.get("sheets", {}).items():
        while rows:
            answer([name, rows[:_ROWS_AN_ANSWER]])
            del rows[:_ROWS_AN_ANSWER]
    answer(cells)


if __name__ == "__main__":
    main()
