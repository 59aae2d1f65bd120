"""Workbooks: xlsx, xlsb, xls and ods in, and xlsx out."""

import io
import shlex
from collections.abc import Sequence
from dataclasses import replace

from qtgames.banks.checking import shorten
from qtgames.banks.drafts import Draft
from qtgames.banks.formats import delimited
from qtgames.banks.results import WHOLE_FILE, Ambiguity, Problem, Reading, Resolution
from qtgames.banks.source import Format, Source, Writer
from qtgames.banks.tables.native import native_rows
from qtgames.banks.tables.reader import promise, read_table
from qtgames.banks.tables.table import Table
from qtgames.cells import HEADING_FORMAT, TEXT_FORMAT, write_text
from qtgames.errors import BadInputError
from qtgames.messages import translate

_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_WIDTHS = {"Question no": 12, "question text": 60, "explanation": 60}
_LAST_ROW = 1_048_575


def _read(source: Source) -> Reading:
    from qtgames.banks.spreadsheets.opening import open_workbook

    book = open_workbook(source)
    tables = {name: _as_table(table, source) for name, table in book.sheets.items()}
    scores = {name: promise(table, source) for name, table in tables.items()}
    sheets = tuple(name for name in tables if scores[name])
    shown = [name for name in sheets if name not in book.hidden and scores[name] > 1] or sheets
    best = [name for name in shown if scores[name] > 1] or shown
    if source.choices.sheet is not None:
        name = _named(source.choices.sheet, list(tables))
    elif len(best) > 1:
        return Reading(ambiguities=(_which_sheet(best, tables, source),), sheets=sheets)
    elif tables:
        name = best[0] if best else max(tables, key=lambda name: len(tables[name].rows))
    else:
        return Reading()
    reading = read_table(tables[name], source)
    warning = translate("banks", "Cell {cell} is far from the table, and is not read.")
    strays = tuple(Problem(WHOLE_FILE, warning.format(cell=cell)) for cell in book.strays)
    return replace(reading, problems=strays + reading.problems, sheets=sheets, sheet=name)


def _as_table(table: Table, source: Source) -> Table:
    """A sheet may hold a CSV file, with each whole line in one cell."""
    text = delimited.split_again(table.rows)
    return delimited.table_of(source.with_text(text)) if text else table


def _named(wanted: str, names: list[str]) -> str:
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    known = numbered | {name.strip().casefold(): name for name in names}
    if name := wanted if wanted in names else known.get(wanted.strip().casefold()):
        return name
    cause = translate("banks", "There is no sheet “{name}”. The sheets are: {names}.")
    raise BadInputError(cause.format(name=wanted, names=", ".join(names)))


def _which_sheet(names: Sequence[str], tables: dict[str, Table], source: Source) -> Ambiguity:
    resolutions = tuple(
        Resolution(
            name,
            shorten(max(tables[name].rows[-1][1], key=len)),
            replace(source.choices, sheet=name, roles=()),
            f"--sheet {shlex.quote(name)}",
        )
        for name in names
    )
    question = translate("banks", "Several sheets hold questions. Which one do you want?")
    return Ambiguity(WHOLE_FILE, question, resolutions)


def _write(drafts: Sequence[Draft]) -> tuple[bytes, list[Problem]]:
    import xlsxwriter

    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        sheet = book.add_worksheet("Questions")
        text, heading = book.add_format(TEXT_FORMAT), book.add_format(HEADING_FORMAT)
        header, *rows = native_rows(drafts)
        for column, name in enumerate(header):
            sheet.set_column(column, column, _WIDTHS.get(name, 20), text)
            sheet.write_string(0, column, name, heading)
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells):
                write_text(sheet, row, column, cell, text)
        sheet.freeze_panes(1, 0)
        hints = {
            "question category": ("123", translate("banks", "1 Easy, 2 Moderate, 3 Difficult")),
            "correct choice": ("abcdef", translate("banks", "The letter of the right option")),
        }
        for name, (values, hint) in hints.items():
            rule = {"validate": "list", "source": list(values), "input_message": hint}
            sheet.data_validation(1, header.index(name), _LAST_ROW, header.index(name), rule)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    return stream.getvalue(), []


FORMAT = Format(
    "Excel / ODS",
    lambda source: source.content.startswith(_SIGNATURES),
    _read,
    Writer((".xlsx",), _write),
)
