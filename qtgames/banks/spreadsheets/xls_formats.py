"""The numbers of an xls file as they show. Calamine gives no formats, so xlrd reads them."""

import io
from decimal import Decimal

import xlrd

from qtgames.banks.spreadsheets.appearance import formatted, plain_number

Shown = dict[tuple[int, int], str]  # by line and column


def shown_numbers(content: bytes) -> dict[str, Shown] | None:
    """By sheet, for the cells that have a format. None if the formats cannot be read."""
    try:
        book = xlrd.open_workbook(
            file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
        codes = [book.format_map[style.format_key].format_str or "" for style in book.xf_list]
        return {sheet.name: _shown(sheet, codes) for sheet in book.sheets()}
    except Exception:  # xlrd has no one error for a file that it dislikes, and calamine may cope
        return None


def _shown(sheet: xlrd.sheet.Sheet, codes: list[str]) -> Shown:
    shown = {}
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            if cell.ctype == xlrd.XL_CELL_NUMBER:
                code = codes[cell.xf_index].replace("\\ ?", " ?")
                if text := formatted(Decimal(plain_number(cell.value)), code):
                    shown[row + 1, column] = text
    return shown
