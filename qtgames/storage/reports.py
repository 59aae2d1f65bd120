"""Progress as spreadsheets: an xlsx workbook with a sheet for each table, or one CSV table."""

import io
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

from qtgames.cells import HEADING_FORMAT, TEXT_FORMAT, as_csv, write_text
from qtgames.messages import translate
from qtgames.storage.history.progress import Missed, Progress, Tally
from qtgames.storage.history.wording import CellTexts

Cell = str | int | float | date | None  # a float is a share


class _Table(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def progress_csv(progress: Progress) -> bytes:
    """Every row has the same columns and names its table, so that it can be filtered."""
    tables = _tables(progress)
    headings = [translate("reports", "Table"), translate("reports", "Name")]
    headings += tables[-1].headings[1:]
    rows = [[translate("reports", "Report"), f"{name}: {text}"] for name, text in _about(progress)]
    rows += [[table.title, *map(_as_text, row)] for table in tables for row in table.rows]
    return as_csv([headings, *(row + [""] * (len(headings) - len(row)) for row in rows)])


def progress_xlsx(progress: Progress) -> bytes:
    import xlsxwriter

    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        total, trend, *others = _tables(progress)
        summary = _add_sheet(book, total)
        label, text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        for row, (name, value) in enumerate(_about(progress), 3):
            write_text(summary, row, 0, name, label)
            write_text(summary, row, 1, value, text)
        summary.insert_chart("A10", _chart(book, _add_sheet(book, trend).name, trend))
        for table in others:
            if table.rows:
                _add_sheet(book, table).autofilter(0, 0, len(table.rows), len(table.headings) - 1)
    return stream.getvalue()


def _about(progress: Progress) -> list[tuple[str, str]]:
    scope, timeline = progress.scope, progress.timeline
    return [
        (translate("reports", "Player"), scope.whose),
        (translate("reports", "Bank"), scope.which_bank),
        (translate("reports", "Period"), scope.period.label),
        (translate("reports", "From"), timeline.first.isoformat()),
        (translate("reports", "To"), timeline.last.isoformat()),
    ]


def _tables(progress: Progress) -> list[_Table]:
    figures = [
        translate("reports", "Answers"),
        translate("reports", "Right"),
        translate("reports", "Wrong"),
        translate("reports", "Timed out"),
        translate("reports", "Share right"),
    ]
    player, timeline = translate("reports", "Player"), progress.timeline
    lines = (
        (translate("reports", "Players"), player, progress.players),
        (translate("reports", "Topics"), translate("reports", "Topic"), progress.topics),
        (translate("reports", "Difficulty"), translate("reports", "Level"), progress.difficulties),
    )
    return [
        _Table(
            translate("reports", "Summary"),
            [player, *figures],
            [[progress.scope.whose, *_figures(progress.total)]],
        ),
        _Table(
            timeline.unit.heading,
            [translate("reports", "From"), *figures],
            [
                [day, *_figures(tally)]
                for day, tally in zip(timeline.edges, progress.trend, strict=False)
            ],
        ),
        *(
            _Table(title, [name, *figures], [[line.name, *_figures(line.tally)] for line in each])
            for title, name, each in lines
        ),
        _Table(
            translate("reports", "Most missed"),
            [
                translate("reports", "Question"),
                *figures,
                translate("reports", "Right answer"),
                translate("reports", "Wrong option most chosen"),
                translate("reports", "Times chosen"),
            ],
            list(_missed_rows(progress.missed)),
        ),
    ]


def _missed_rows(missed: Sequence[Missed]) -> Iterator[list[Cell]]:
    cells = CellTexts(content for one in missed for content in one.contents)
    for one in missed:
        question, right, chosen = (
            cells.text_of(each) if each.rich or one.has_formulas else each.text
            for each in one.contents
        )
        yield [question, *_figures(one.tally), right, chosen, one.times_chosen]


def _figures(tally: Tally) -> list[Cell]:
    return [tally.answers, tally.right, tally.wrong, tally.timed_out, tally.accuracy]


def _as_text(cell: Cell) -> str:
    # No decimal point, which a spreadsheet in half the world's languages would misread.
    return "" if cell is None else percent(cell) if isinstance(cell, float) else str(cell)


def percent(share: float) -> str:
    """Rounded, but to 0% or 100% only if it is so."""
    whole = min(99, max(1, round(100 * share))) if 0 < share < 1 else round(100 * share)
    return translate("reports", "{number}%").format(number=whole)


def _add_sheet(book: Any, table: _Table) -> Any:
    sheet = book.add_worksheet(table.title)
    numbers = {int: "#,##0", float: "0%", date: "yyyy-mm-dd"}
    looks = {
        kind: book.add_format({"num_format": code, "valign": "top"})
        for kind, code in numbers.items()
    }
    text, heading = book.add_format(TEXT_FORMAT), book.add_format(HEADING_FORMAT)
    for column, name in enumerate(table.headings):
        longest = max(len(_as_text(row[column])) for row in (table.headings, *table.rows))
        sheet.set_column(column, column, min(60, longest + 5))
        write_text(sheet, 0, column, name, heading)
    for row, cells in enumerate(table.rows, 1):
        for column, cell in enumerate(cells):
            if isinstance(cell, str):
                write_text(sheet, row, column, cell, text)
            elif cell is not None:
                sheet.write(row, column, cell, looks[type(cell)])
    sheet.freeze_panes(1, 0)
    sheet.fit_to_pages(1, 0)
    sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    return sheet


def _chart(book: Any, sheet_name: str, trend: _Table) -> Any:
    chart, last = book.add_chart({"type": "column", "subtype": "percent_stacked"}), len(trend.rows)
    fills = (
        {"fill": {"color": "#187444"}},
        {"pattern": {"pattern": "wide_upward_diagonal", "fg_color": "#bb263c"}},
        {"fill": {"color": "#fff3d6"}, "border": {"color": "#e08a00"}},
    )
    for column, fill in enumerate(fills, 2):
        places = {
            "name": [sheet_name, 0, column],
            "categories": [sheet_name, 1, 0, last, 0],
            "values": [sheet_name, 1, column, last, column],
        }
        chart.add_series({**places, **fill, "gap": 40})
    chart.set_title({"name": trend.title})
    chart.set_x_axis({"text_axis": True})
    chart.set_size({"width": 720, "height": 340})
    return chart
