"""Hidden rows, far cells, repeated cells and rare number formats, in each kind of workbook."""

import io
import re
import zipfile
from decimal import Decimal

import pytest
import xlwt

from qtgames.banks.spreadsheets.extent import Outside, within_ods, within_xlsx
from qtgames.banks.spreadsheets.number_formats import formatted
from qtgames.errors import BadInputError
from tests.banks.samples import (
    BANK,
    HEADER,
    as_ods,
    as_xlsx,
    as_zip,
    ods_cell,
    played,
    read,
    rows,
    warnings,
)

TABLE = [HEADER, *rows()]


def as_xls(fill):
    book, stream = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("Quiz", cell_overwrite_ok=True)
    for line, cells in enumerate(TABLE):
        for column, cell in enumerate(cells):
            sheet.write(line, column, cell)
    fill(sheet)
    book.save(stream)
    return stream.getvalue()


def ods_row(cells, attributes=""):
    return f"<table:table-row {attributes}>{''.join(map(ods_cell, cells))}</table:table-row>"


def gap(count):
    empty = "<table:table-cell/></table:table-row>"
    return f'<table:table-row table:number-rows-repeated="{count}">{empty}'


def hide(sheet):
    for line in (0, 2):
        sheet.row(line).hidden = True


HIDDEN = {
    "xlsx": lambda: as_xlsx(
        lambda _, sheet: [sheet.set_row(at, None, None, {"hidden": True}) for at in (0, 2)],
        Notes=[["Read me"]],
        Quiz=TABLE,
    ),
    "xls": lambda: as_xls(hide),
    "ods": lambda: as_ods(
        "".join(
            ods_row(cells, 'table:visibility="collapse"' * (at in (0, 2)))
            for at, cells in enumerate(TABLE)
        )
    ),
}


@pytest.mark.parametrize("kind", HIDDEN)
def test_a_hidden_row_is_passed_over_but_a_hidden_header_counts(kind):
    reading = read(HIDDEN[kind]())
    assert played(reading) == [BANK[0], *BANK[2:]]
    assert [(each.line, "hidden" in each.message) for each in reading.problems] == [(3, True)]
    assert [each.line for each in reading.passed_over] == [1, 3]
    assert reading.columns[0].heading == "Question"


FAR_ODS = (
    '<table:table-row><table:table-cell table:number-columns-repeated="1023"/>{}</table:table-row>'
)
FAR = {
    "IV65536": lambda: as_xls(lambda sheet: sheet.write(65535, 255, "x")),
    "BZ250000": lambda: as_xlsx(lambda _, sheet: sheet.write("BZ250000", "x"), Quiz=TABLE),
    "AMJ7": lambda: as_ods("".join(map(ods_row, TABLE)) + FAR_ODS.format(ods_cell("x"))),
    "A900007": lambda: as_ods("".join(map(ods_row, TABLE)) + gap(900_000) + ods_row("x")),
}


@pytest.mark.parametrize("cell", FAR)
def test_a_far_cell_is_named_and_not_read(cell):
    reading = read(FAR[cell]())
    assert played(reading) == BANK
    assert warnings(reading) == [f"Cell {cell} is far from the table, and is not read."]


def test_a_gap_within_reason_parts_nothing():
    outside, sheet = Outside([], {}), '<row r="9000"><c r="A9000"><v>1</v></c></row>'
    content = "<x>" + gap(9000) + ods_row("x")
    assert (within_xlsx(sheet, "", outside), within_ods(content, outside)) == (sheet, content)
    assert outside.strays == []


@pytest.mark.parametrize(
    ("cells", "times", "cause"),
    [(rows()[0], 1_000_000, "200,000 questions"), (["word " * 6000], 100_000, "200 MB")],
)
def test_repeated_rows_are_counted_before_they_are_spelt_out(cells, times, cause):
    with pytest.raises(BadInputError, match=cause):
        read(as_ods(ods_row(cells, f'table:number-rows-repeated="{times}"')))


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        ("6.02E+23", "0.00E+00", "6.02E+23"),
        ("-1.6E-19", "0.0E+00", "-1.6E-19"),
        ("9999", "0.0E+00", "1.0E+04"),
        ("12345", "##0.0E+0", "12.3E+3"),
        ("0", "0.0E+00", "0.0E+00"),
        ("5", "+0;-0;0", "+5"),
        ("-5", "+0;-0;0", "-5"),
        ("0", "+0;-0;0", "0"),
        ("-0.2", "0", "0"),
        ("30", 'General"°"', "30°"),
        ("12000", '#,##0,"k"', "12k"),
        ("5551234", "000\\-0000", "555-1234"),
        ("-5.5", '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "-$5.50"),
        ("5", '[>3]"big";0', None),
    ],
)
def test_rarer_number_formats(value, code, shown):
    assert formatted(Decimal(value), code) == shown


def in_format(code):
    def fill(book, sheet):
        sheet.write_number(1, 1, 0.5, book.add_format({"num_format": code}))

    return as_xlsx(fill, Quiz=TABLE)


def test_a_format_that_is_not_understood_gets_a_warning():
    code = '[>3]"big";"little"'
    old = as_xls(lambda sheet: sheet.write(1, 1, 0.5, xlwt.easyxf(num_format_str=code)))
    for reading in (read(in_format(code)), read(old)):
        assert played(reading)[0][1][0] == "0.5"
        assert ["may have looked otherwise" in each for each in warnings(reading)] == [True]


def test_formats_are_kept_where_the_xml_has_a_prefix():
    with zipfile.ZipFile(io.BytesIO(in_format("0%"))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for name in ("xl/styles.xml", "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"):
        parts[name] = re.sub(r"<(/?)(?=\w)", r"<\1x:", parts[name]).replace("xmlns=", "xmlns:x=")
    assert played(read(as_zip(parts)))[0][1][:2] == ("50%", "Jupiter")
