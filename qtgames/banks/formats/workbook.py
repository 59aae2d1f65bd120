"""Workbooks: xlsx, xlsb, xls and ods in, and xlsx out."""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from qtgames.banks.checking import shorten
from qtgames.banks.drafts import Draft
from qtgames.banks.formats import delimited
from qtgames.banks.packages.archive import declared_type, member_names
from qtgames.banks.results import WHOLE_FILE, Ambiguity, Problem, Reading, Resolution
from qtgames.banks.source import Format, Source, Writer
from qtgames.banks.tables.own_reports import refuse_report
from qtgames.banks.tables.reader import promise, read_table
from qtgames.banks.tables.sheets import read_together
from qtgames.banks.tables.table import Table
from qtgames.conventions import list_text
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.system_text import quoted

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def _recognises(source: Source) -> bool:
    names = member_names(source)
    if "content.xml" in names or "mimetype" in names:
        kind = declared_type(source)
        return "spreadsheet" in kind or not kind
    is_excel = any(name.lower().startswith("xl/") for name in names)
    return is_excel or source.content.startswith(_OLD_OFFICE)


def _read(source: Source) -> Reading:
    from qtgames.banks.spreadsheets.opening import open_workbook

    book = open_workbook(source)
    tables = {name: _as_table(table, source) for name, table in book.sheets.items()}
    for table in tables.values():
        refuse_report(table)
    scores = {name: promise(table, source) for name, table in tables.items()}
    sheets = tuple(name for name in tables if scores[name])
    shown = [name for name in sheets if name not in book.hidden and scores[name] > 1] or sheets
    best = [name for name in shown if scores[name] > 1] or shown
    choices = source.choices
    wanted = [name for name in (choices.sheet, *(choices.more_sheets or ())) if name is not None]
    if wanted and not choices.all_sheets:
        names = list(dict.fromkeys(sheet_named(name, list(tables)) for name in wanted))
    elif len(best) > 1 and not choices.all_sheets:
        return Reading(ambiguities=(_which_sheet(best, tables, source),), sheets=sheets)
    elif tables:
        names = list(best) or [max(tables, key=lambda name: len(tables[name].rows))]
    else:
        return Reading()

    def read_sheet(name: str, own: Source) -> Reading:
        reading = read_table(tables[name], own)
        problems = sorted((*book.problems[name], *reading.problems), key=attrgetter("line"))
        return replace(reading, problems=tuple(problems), hidden_rows=len(tables[name].skipped))

    if len(names) > 1:
        reading = read_together({name: tables[name] for name in names}, read_sheet, source)
    else:
        reading = read_sheet(names[0], source)
    warning = translate("banks", "Cell {cell} is far from the table, and is not read.")
    strays = tuple(Problem(WHOLE_FILE, warning.format(cell=cell)) for cell in book.strays)
    reading = replace(reading, problems=(*strays, *reading.problems), sheets=sheets)
    return replace(reading, sheet=names[0], chosen_sheets=tuple(names))


def _as_table(table: Table, source: Source) -> Table:
    """A sheet may hold a CSV file, with each whole line in one cell."""
    text = None if table.embedded else delimited.split_again(table.rows)
    if not text:
        return table
    inner = delimited.table_of(source.with_text(text))
    return replace(inner, skipped=[*inner.skipped, *table.skipped])


def sheet_named(wanted: str, names: list[str]) -> str:
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    known = numbered | {name.strip().casefold(): name for name in names}
    if name := wanted if wanted in names else known.get(wanted.strip().casefold()):
        return name
    cause = translate("banks", "There is no sheet “{name}”. The sheets are: {names}.")
    raise BadInputError(cause.format(name=wanted, names=list_text(names)))


def _which_sheet(names: Sequence[str], tables: dict[str, Table], source: Source) -> Ambiguity:
    resolutions = tuple(
        Resolution(
            name,
            shorten(max(tables[name].rows[-1][1], key=len)),
            replace(source.choices, sheet=name, roles=()),
            f"--sheet {quoted(name)}",
        )
        for name in names
    )
    question = translate("banks", "Several sheets hold questions. Which one do you want?")
    together = Resolution(
        translate("banks", "All of them together"),
        "",
        replace(source.choices, all_sheets=True, roles=()),
        "--all-sheets",
    )
    return Ambiguity(WHOLE_FILE, question, (*resolutions, together))


def _write(drafts: Sequence[Draft]) -> tuple[bytes, list[Problem]]:
    from qtgames.banks.spreadsheets.writing import write_xlsx

    return write_xlsx(drafts)


FORMAT = Format(
    "Excel / ODS",
    _recognises,
    _read,
    Writer((".xlsx",), _write),
)
