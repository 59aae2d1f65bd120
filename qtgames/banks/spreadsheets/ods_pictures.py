"""Finds the pictures of an ods file."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from qtgames.banks.spreadsheets.placed import Parts, Placed, attribute, cell_under, root_of, tag_of

# Calamine would read a picture's description as its cell's text.
DRAWING = re.compile(r"<draw:([\w-]+)\b[^<>]*(?<!/)>(?>[^<]|<(?!/draw:\1>))*+(?:</draw:\1>)?")
_POINTS = {"cm": 28.35, "mm": 2.835, "in": 72, "pt": 1, "pc": 12, "px": 0.75}


class _Axis:
    """A sheet's rows or its columns, in runs of one size."""

    def __init__(self, runs: Iterable[Element], name: str, sizes: dict[str, float]) -> None:
        self.runs = list(runs)
        self.starts, self._offsets, self._sizes = [0], [0.0], []
        for run in self.runs:
            count = int(attribute(run, f"number-{name}-repeated") or 1)
            self._sizes.append(sizes.get(attribute(run, "style-name"), 0))
            self.starts.append(self.starts[-1] + count)
            self._offsets.append(self._offsets[-1] + count * self._sizes[-1])

    def size_of(self, index: int) -> float:
        run = bisect_right(self.starts, index) - 1
        return self._sizes[run] if 0 <= run < len(self._sizes) else 0

    def at(self, distance: float) -> tuple[int, float]:
        """The row or column at a distance from the sheet's edge, or -1, and how far into it."""
        run = bisect_right(self._offsets, max(0, distance)) - 1
        if run >= len(self._sizes) or not self._sizes[run]:
            return -1, 0
        count, offset = divmod(max(0, distance) - self._offsets[run], self._sizes[run])
        return self.starts[run] + int(count), offset


def ods_pictures(parts: Parts) -> dict[str, list[Placed]]:
    if b"<draw:" not in parts["content.xml"]:
        return {}
    root = root_of(parts, "content.xml")
    sizes = {
        attribute(style, "name"): _points(size)
        for style in root.iterfind(".//{*}style")
        for each in style
        if (size := attribute(each, "row-height") or attribute(each, "column-width"))
    }
    sheets = root.iterfind(".//{*}spreadsheet/{*}table")
    return {attribute(sheet, "name"): list(_of_sheet(sheet, sizes)) for sheet in sheets}


def _of_sheet(sheet: Element, sizes: dict[str, float]) -> Iterator[Placed]:
    rows = _Axis(sheet.iterfind(".//{*}table-row"), "rows", sizes)
    columns = _Axis(sheet.iterfind(".//{*}table-column"), "columns", sizes)

    def place(shape: Element, row: int, down: float, column: int, across: float) -> list[Placed]:
        row = cell_under(row, down, _length(shape, "height"), rows.size_of)
        column = cell_under(column, across, _length(shape, "width"), columns.size_of)
        return [each._replace(line=row + 1, column=column) for each in _pictures_in(shape)]

    for shape in sheet.iterfind("{*}shapes/*"):  # anchored to the page
        yield from place(shape, *rows.at(_length(shape, "y")), *columns.at(_length(shape, "x")))
    for row, cells in zip(rows.starts, rows.runs, strict=False):
        column = 0
        for cell in cells:
            shapes = [each for each in cell if ":drawing:" in each.tag]
            for shape in sorted(shapes, key=lambda s: (_length(s, "y") // 20, _length(s, "x"))):
                yield from place(shape, row, _length(shape, "y"), column, _length(shape, "x"))
            column += int(attribute(cell, "number-columns-repeated") or 1)


def _pictures_in(shape: Element) -> Iterator[Placed]:
    if tag_of(shape) in ("g", "a"):  # a group, or a link
        for each in shape:
            if ":drawing:" in each.tag:
                yield from _pictures_in(each)
        return
    # A chart has a picture of itself, in a format of LibreOffice's own.
    image = shape.find("{*}image") if shape.find("{*}object") is None else None
    source = "" if image is None else attribute(image, "href").removeprefix("./") or "?"
    yield Placed(0, 0, source, shape.findtext("{*}desc") or shape.findtext("{*}title") or "")


def _length(shape: Element, name: str) -> float:
    return _points(attribute(shape, name))


def _points(length: str) -> float:
    return float(length[:-2]) * _POINTS[length[-2:]] if length[-2:] in _POINTS else 0
