"""Puts users' text into a spreadsheet's cells so that it stays text."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

# A spreadsheet runs a cell that begins with = + - or @, unless it is a plain number. One that
# expects semicolons also begins a cell after each of them, and after each line break.
_START = r"(?:^|(?<=[;\n\t]))"
_FORMULA = re.compile(rf"""{_START}(?!-\d+(?:\.\d+)?\Z)(?=[' "]*[=+@-])""")
_GUARD = re.compile(rf"""{_START}'(?=[' "]*[=+@-])""")

# XlsxWriter formats. As text, what is typed in later stays as typed too: 007, 1/2, =1+1.
TEXT_FORMAT = {"num_format": "@", "text_wrap": True, "valign": "top"}
HEADING_FORMAT = {"bold": True, "bg_color": "#5b47d6", "font_color": "white"}


def guarded(cell: str) -> str:
    """The cell with an apostrophe wherever a spreadsheet would see a formula begin."""
    return _FORMULA.sub("'", cell)


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell)


def as_csv(rows: Iterable[Iterable[str]]) -> bytes:
    stream = io.StringIO(newline="")
    csv.writer(stream).writerows(map(guarded, row) for row in rows)
    return stream.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles UTF-8


def write_text(sheet: Any, row: int, column: int, text: str, look: Any) -> None:
    """To an XlsxWriter worksheet, whose own `write` would make formulas and links of text."""
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own rich text, and not escape it.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], look)
    elif text:
        sheet.write_string(row, column, text, look)
