"""What xlrd tells of an xls file and calamine does not: number formats, and hidden rows."""

import io
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

import xlrd

from qtgames.banks.limits import MOST_COLUMNS
from qtgames.banks.spreadsheets.appearance import UNKNOWN_FORMAT
from qtgames.banks.spreadsheets.extent import Outside
from qtgames.banks.spreadsheets.number_formats import changes_numbers, formatted, plain_number
from qtgames.banks.tables.table import column_name

Shown = dict[tuple[int, int], str]  # by line and column
Values = Iterable[Sequence[object]]  # each row's, from the first

_MOST_FOR_CALAMINE = 1_000_000  # cells, counting the empty ones, for which it sets memory aside


class OldWorkbook:
    def __init__(self, book: xlrd.Book, outside: Outside) -> None:
        self._book = book
        codes = [book.format_map[style.format_key].format_str or "" for style in book.xf_list]
        self.shown = {sheet.name: _shown(sheet, codes) for sheet in book.sheets()}
        area = sum(sheet.nrows * sheet.ncols for sheet in book.sheets())
        self.is_sparse = area > _MOST_FOR_CALAMINE
        for sheet in book.sheets():
            hidden = [row + 1 for row, about in sheet.rowinfo_map.items() if about.hidden]
            outside.hidden_rows[sheet.name] = hidden
            outside.strays.extend(
                f"{column_name(column)}{row + 1}"
                for row in range(sheet.nrows)
                for column in range(MOST_COLUMNS, sheet.row_len(row))
                if sheet.cell_value(row, column) != ""
            )

    def sheets(self, hidden: list[str]) -> Iterator[tuple[str, Values]]:
        for sheet in self._book.sheets():
            hidden += [sheet.name] * bool(sheet.visibility)
            rows = [list(map(self._value, cells[:MOST_COLUMNS])) for cells in sheet.get_rows()]
            width = max(map(len, rows), default=0)
            yield sheet.name, (row + [""] * (width - len(row)) for row in rows)

    def _value(self, cell: xlrd.sheet.Cell) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 2_000_000:
            moment = xlrd.xldate_as_datetime(cell.value, self._book.datemode)
            return moment.time() if cell.value < 1 else moment if cell.value % 1 else moment.date()
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value, "")
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value


def old_workbook(content: bytes, outside: Outside) -> OldWorkbook | None:
    try:
        book = xlrd.open_workbook(
            file_contents=content, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
        return OldWorkbook(book, outside)
    except Exception:  # xlrd has no one error for a file that it dislikes, and calamine may cope
        return None


def _shown(sheet: xlrd.sheet.Sheet, codes: list[str]) -> Shown:
    """For the numbers that have a format."""
    shown = {}
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            if cell.ctype == xlrd.XL_CELL_NUMBER and changes_numbers(codes[cell.xf_index]):
                number = plain_number(cell.value)
                text = formatted(Decimal(number), codes[cell.xf_index].replace("\\ ?", " ?"))
                shown[row + 1, column] = text or UNKNOWN_FORMAT + number
    return shown
