"""A small bank, and the ways to write it down that the tests share."""

import csv
import io
import zipfile

import xlsxwriter

from qtgames.banks.choices import Choices
from qtgames.banks.reading import read_content
from tests.samples import drafts

BANK = [
    ("Which planet is the largest?", ("Mars", "Jupiter", "Venus", "Earth"), 1),
    ("What do bees make?", ("Milk", "Silk", "Paper", "Honey"), 3),
    ("Which is a mammal, not a fish?", ("Dolphin", "Shark", "Trout", "Eel"), 0),
    ("What is 7 × 8?", ("54", "48", "56", "64"), 2),
    ("Which city lies on the Nile?", ("Rabat", "Cairo", "Tunis", "Accra"), 1),
]
HEADER = ["Question", "A", "B", "C", "D", "Answer"]


def rows(key=lambda options, answer: "abcd"[answer]):
    return [[text, *options, key(options, answer)] for text, options, answer in BANK]


def as_csv(table, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(table)
    return stream.getvalue()


def as_xlsx(fill=None, **sheets):
    """`fill` is given the workbook and its last sheet, for what plain rows cannot say."""
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        for name, table in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(table):
                sheet.write_row(at, 0, row)
        if fill:
            fill(book, sheet)
    return stream.getvalue()


def as_zip(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def as_ods(rows_as_xml, styles=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style", "fo", "svg", "xlink")
    )
    spaces += ' xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"'
    content = (
        f"<office:document-content {spaces}>"
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        "<office:body><office:spreadsheet>"
        f'<table:table table:name="Quiz">{rows_as_xml}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return as_zip(
        {"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content}
    )


def ods_cell(text, typing='office:value-type="string"'):
    return f"<table:table-cell {typing}><text:p>{text}</text:p></table:table-cell>"


def read(content, **choices):
    content = as_csv(content) if isinstance(content, list) else content
    return read_content(
        content.encode() if isinstance(content, str) else content, Choices(**choices)
    )


def played(reading):
    return [(each.body.text, each.option_texts, each.answer) for each in drafts(reading.questions)]


def right(reading):
    return [question.key.solution.text for question in reading.questions]


def left_out(reading):
    return [problem.line for problem in reading.problems if problem.left_out]


def warnings(reading):
    return [problem.message for problem in reading.problems if not problem.left_out]
