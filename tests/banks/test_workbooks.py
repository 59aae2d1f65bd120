import datetime
import io
import zipfile
from decimal import Decimal

import pytest
import xlwt

from qtgames.banks.reading import read_content
from qtgames.banks.spreadsheets.number_formats import formatted
from qtgames.errors import BadInputError
from tests.banks.samples import (
    BANK,
    HEADER,
    as_csv,
    as_ods,
    as_xlsx,
    as_zip,
    ods_cell,
    played,
    read,
    right,
    rows,
    warnings,
)
from tests.samples import as_text

NOTES = [["Read me"], ["Made by", "Ms Lee"], ["Term", "Spring"]]


def test_the_sheet_with_the_questions_is_found():
    def hide_last(book, sheet):
        sheet.hide()

    reading = read(
        as_xlsx(hide_last, Notes=NOTES, Empty=[], Quiz=[[], HEADER, *rows()], Old=rows())
    )
    assert (played(reading), reading.sheet, reading.lines[0]) == (BANK, "Quiz", 3)
    assert reading.encoding is None


def test_several_sheets_with_questions_are_asked_about():
    content = as_xlsx(One=rows()[:2], Two=rows()[2:])
    reading = read(content)
    assert (reading.questions, reading.sheets) == ((), ("One", "Two"))
    second = reading.ambiguities[0].resolutions[1]
    assert (played(read_content(content, second.choices)), second.option) == (
        BANK[2:],
        "--sheet Two",
    )
    with pytest.raises(BadInputError, match="One, Two"):
        read(content, sheet="Three")


def test_typed_cells_are_shown_as_their_author_saw_them():
    def fill(book, sheet):
        for column, (value, code) in enumerate([(0.5, "0%"), (7, "000"), (0.75, "# ?/?")], 1):
            sheet.write_number(2, column, value, book.add_format({"num_format": code}))
        sheet.write_rich_string(2, 4, "x", book.add_format({"font_script": 1}), "2")
        sheet.write_datetime(
            3, 1, datetime.date(2024, 1, 2), book.add_format({"num_format": "d-mmm"})
        )
        sheet.write_formula(3, 2, "=1/0", None, "#DIV/0!")

    table = [HEADER, ["Plain?", 4, True, 0.1 + 0.2, 1e15, "b"]]
    reading = read(
        as_xlsx(fill, Quiz=[*table, ["Styled?", *[None] * 4, "a"], ["Date?", *[None] * 4, "a"]])
    )
    assert [question.options for question in as_text(reading.questions)] == [
        ("4", "TRUE", "0.3", "1000000000000000"),
        ("50%", "007", "3/4", "x²"),
        ("2024-01-02", "#DIV/0!"),
    ]
    assert [problem.line for problem in reading.problems] == [4, 4]
    assert "1/2" in warnings(reading)[0]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        ("0.125", "0.0%", "12.5%"),
        ("2.5", "0.00", "2.50"),
        ("2.5", "0", "3"),
        ("-1234.5", '"$"#,##0.00_);\\("$"#,##0.00\\)', "-$1,234.50"),
        ("3", "#,##0\\ [$€-407]", "3 €"),
        ("5", '0" cm"', "5 cm"),
        ("5", '0"%"', "5%"),
        ("1.5", "# ?/?", "1 1/2"),
        ("0.5", "?/8", "4/8"),
        ("45000", "d-mmm", None),
        ("5", "General", None),
    ],
)
def test_number_formats(value, code, shown):
    assert formatted(Decimal(value), code) == shown


def test_an_ods_cell_is_read_as_it_shows():
    half = ods_cell("50%", 'office:value-type="percentage" office:value="0.5"')
    figure = ods_cell("2,50", 'office:value-type="float" office:value="2.5"')
    row = f"<table:table-row>{ods_cell('Half?')}{half}{figure}{ods_cell('a')}</table:table-row>"
    assert played(read(as_ods(row))) == [("Half?", ("50%", "2,50"), 0)]


def test_a_comment_on_an_ods_cell_changes_nothing():
    comment = "<office:annotation><text:p>Note</text:p></office:annotation><text:p>"
    half = ods_cell("50%", 'office:value-type="percentage" office:value="0.5"')
    cells = ods_cell("Half?") + half.replace("<text:p>", comment) + ods_cell("5%") + ods_cell("a")
    assert right(read(as_ods(f"<table:table-row>{cells}</table:table-row>"))) == ["50%"]


def test_a_sheet_that_claims_billions_of_cells_is_refused():
    cell = ods_cell("x", 'table:number-columns-repeated="16000" office:value-type="string"')
    row = f'<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-row>'
    with pytest.raises(BadInputError):
        read(as_ods(row))


def test_one_far_away_cell_does_not_cost_the_table():
    # Moved there afterwards, as the writer would go through a million empty rows.
    near = as_xlsx(lambda book, sheet: sheet.write("XFD999", "oops"), Quiz=rows())
    with zipfile.ZipFile(io.BytesIO(near)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b'999"', b'1048576"')
    reading = read(as_zip(parts))
    assert played(reading) == BANK
    assert "XFD1048576" in warnings(reading)[0]


def test_a_csv_file_that_was_opened_into_one_column():
    assert played(read(as_xlsx(Quiz=[[line] for line in as_csv(rows()).splitlines()]))) == BANK


def test_an_xls_cell_reads_as_it_shows():
    book, stream = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Quiz")
    for column, name in enumerate(["Question", *"ABCDE", "Answer"]):
        sheet.write(1, column, name)
    cells = [("Half?", "@"), (0.5, "0%"), (1, "0%"), (7, "000"), (0.75, "# ?/?"), (2.5, "General")]
    for column, (value, code) in enumerate([*cells, ("a", "@")]):
        sheet.write(2, column, value, xlwt.easyxf(num_format_str=code))
    book.save(stream)
    reading = read(stream.getvalue())
    assert played(reading) == [("Half?", ("50%", "100%", "007", "3/4", "2.5"), 0)]
    assert reading.problems == ()
