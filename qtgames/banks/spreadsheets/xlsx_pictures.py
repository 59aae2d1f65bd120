"""Finds the pictures of an xlsx file: those that float over a cell, and those placed in one."""

import html
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from xml.etree.ElementTree import Element

from qtgames.banks.spreadsheets.placed import (
    Parts,
    Placed,
    attribute,
    cell_under,
    relations,
    root_of,
    tag_of,
)

# Excel's Place in Cell, WPS Office's DISPIMG, and the IMAGE function, which names a web address.
PICTURE_CELL = re.compile(
    r'<c (?=[^<>]*\br="(?P<letters>[A-Z]{1,3})(?P<line>\d+)")'
    r'(?:(?=[^<>]*\bt="e")(?=[^<>]*\bvm="(?P<value>\d+)")[^<>]*(?<!/)>(?!<f)'
    r'|[^<>]*(?<!/)><f[^<>]*>(?:_xlfn\.)?(?:DISP)?IM(?:AGE|G)\((?:"|&quot;)(?P<named>[^<"]*?)(?:"|&quot;)'
    r"|(?=[^<>]*\bvm=)[^<>]*(?<!/)><f[^<>]*>(?:_xlfn\.)?IMAGE\()"
    r"(?>[^<]|<(?!/?c[ >]))*+</c>"
)
_POINT, _CHARACTER = 12_700, 66_675  # in a drawing's units
_RICH = "xl/richData/"


def has_picture_cells(sheet: str) -> bool:
    return ' vm="' in sheet or "IMAGE(" in sheet or "DISPIMG(" in sheet


def sheet_parts(parts: Parts) -> dict[str, str]:
    """The file in the archive for each sheet's name."""
    targets = {key: target for key, _, target in relations(parts, "xl/workbook.xml")}
    sheets = root_of(parts, "xl/workbook.xml").iterfind(".//{*}sheet")
    return {about.get("name", ""): targets.get(attribute(about, "id"), "") for about in sheets}


def xlsx_pictures(parts: Parts) -> dict[str, list[Placed]]:
    """By sheet, each cell's from the top down."""
    in_cells = _InCells(parts)
    found = {}
    for title, name in sheet_parts(parts).items():
        sheet = parts.get(name, b"").decode(errors="replace")
        placed = list(in_cells.of(sheet)) if has_picture_cells(sheet) else []
        for _, kind, target in relations(parts, name):
            if kind == "drawing":
                placed += _floating(parts, target, sheet)
        found[title] = placed
    return found


def _floating(parts: Parts, name: str, sheet: str) -> list[Placed]:
    files = {key: target for key, _, target in relations(parts, name)}
    height_of, width_of = _heights(sheet), _widths(sheet)
    found = []
    for anchor in root_of(parts, name).iter():
        if not tag_of(anchor).endswith("Anchor"):
            continue
        row, down = _cell(anchor, "row", "cy", height_of)
        column, across = _cell(anchor, "col", "cx", width_of)
        pictures = [_picture(each, files) for each in anchor.iterfind(".//{*}pic")]
        if any(tag_of(each) in ("sp", "graphicFrame") for each in anchor.iter()):
            pictures.append(Placed(0, 0, ""))
        place = (down // (20 * _POINT), across)
        found += [(place, each._replace(line=row + 1, column=column)) for each in pictures]
    return [each for _, each in sorted(found, key=lambda pair: pair[0])]


def _cell(
    anchor: Element, axis: str, extent: str, size_of: Callable[[int], float]
) -> tuple[int, float]:
    """The row or the column, or -1, and how far into it the picture begins."""

    def number(path: str, default: int = 0) -> int:
        return int(anchor.findtext(path) or default)

    first, offset = number(f"{{*}}from/{{*}}{axis}", -1), number(f"{{*}}from/{{*}}{axis}Off")
    length = float(attribute(anchor.find("{*}ext"), extent) or 0)
    if (last := number(f"{{*}}to/{{*}}{axis}", -1)) >= 0:
        spanned = sum(map(size_of, range(first, min(last, first + 3))))
        length = spanned + number(f"{{*}}to/{{*}}{axis}Off") - offset
    cell = cell_under(first, offset, length, size_of)
    return cell, offset if cell == first else 0


def _picture(picture: Element, files: dict[str, str]) -> Placed:
    about, blip = picture.find(".//{*}cNvPr"), picture.find(".//{*}blip")
    source = files.get(attribute(blip, "embed") or attribute(blip, "link"), "?")
    title = attribute(about, "title")
    description = attribute(about, "descr") or (title if title != "Image" else "")  # Google's own
    crop = picture.find(".//{*}srcRect")
    is_cropped = crop is not None and any(float(side.strip("%")) > 0 for _, side in crop.items())
    return Placed(0, 0, source, description, is_cropped)


def _heights(sheet: str) -> Callable[[int], float]:
    usual = re.search(r'defaultRowHeight="([\d.]+)"', sheet)
    rows = re.findall(r'<row (?=[^<>]*\br="(\d+)")[^<>]*?\bht="([\d.]+)"', sheet)
    heights = {int(line) - 1: float(height) for line, height in rows}
    return lambda row: heights.get(row, float(usual[1]) if usual else 15) * _POINT


def _widths(sheet: str) -> Callable[[int], float]:
    spans = [
        dict(re.findall(r'(\w+)="([\d.]+)"', tag)) for tag in re.findall("<col [^<>]*>", sheet)
    ]

    def width_of(column: int) -> float:
        own = (each for each in spans if int(each["min"]) <= column + 1 <= int(each["max"]))
        return float(next(own, {}).get("width", 9.14)) * _CHARACTER

    return width_of


class _InCells:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def of(self, sheet: str) -> Iterator[Placed]:
        for cell in PICTURE_CELL.finditer(sheet):
            named = html.unescape(cell["named"] or "?")
            known = self._values if cell["value"] else self._named
            picture = known.get(cell["value"] or named, Placed(0, 0, named))
            column = 0
            for letter in cell["letters"]:
                column = column * 26 + ord(letter) - ord("A") + 1
            yield picture._replace(line=int(cell["line"]), column=column - 1)

    @cached_property
    def _named(self) -> dict[str, Placed]:
        name = "xl/cellimages.xml"
        files = {key: target for key, _, target in relations(self._parts, name)}
        return {
            attribute(each.find(".//{*}cNvPr"), "name"): _picture(each, files)
            for each in root_of(self._parts, name).iterfind(".//{*}pic")
        }

    @cached_property
    def _values(self) -> dict[str, Placed]:
        """By a cell's `vm`, which leads through the metadata to a rich value, and on to a file."""
        metadata = root_of(self._parts, "xl/metadata.xml")
        kinds = [each.get("name") for each in metadata.iterfind(".//{*}metadataType")]
        blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk")
        values = self._rich_values()
        found = {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            if kinds[int(record.get("t", 1)) - 1] == "XLRICHVALUE":
                block = blocks[int(record.get("v", 0))]
                found[str(number)] = values[int(attribute(block.find(".//{*}rvb"), "i"))]
        return found

    def _rich_values(self) -> list[Placed]:
        name = _RICH + "richValueRel.xml"
        targets = {key: target for key, _, target in relations(self._parts, name)}
        files = [targets.get(attribute(each, "id"), "?") for each in root_of(self._parts, name)]
        structures = [
            [key.get("n") for key in each]
            for each in root_of(self._parts, _RICH + "rdrichvaluestructure.xml")
        ]
        values = []
        for value in root_of(self._parts, _RICH + "rdrichvalue.xml").iterfind("{*}rv"):
            texts = (each.text or "" for each in value.iterfind("{*}v"))
            fields = dict(zip(structures[int(value.get("s", 0))], texts, strict=False))
            file = fields.get("_rvRel:LocalImageIdentifier")
            values.append(Placed(0, 0, files[int(file)] if file else "?", fields.get("Text", "")))
        return values
