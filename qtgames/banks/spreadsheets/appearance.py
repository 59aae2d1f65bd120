"""Rewrites an xlsx or ods file so that its cells hold what they show.

Calamine gives values without their formats: 0.5 for 50%, 7 for 007, x2 for x².
"""

import html
import io
import re
import zipfile
from decimal import Decimal
from xml.etree.ElementTree import ParseError

from qtgames.banks.markup import raise_or_lower
from qtgames.banks.spreadsheets.emphasis import marked_ods, marked_shared_strings, marked_xlsx
from qtgames.banks.spreadsheets.extent import Outside, within_ods, within_xlsx
from qtgames.banks.spreadsheets.number_formats import (
    BUILT_IN,
    changes_numbers,
    formatted,
    plain_number,
)
from qtgames.banks.spreadsheets.ods_pictures import DRAWING
from qtgames.banks.spreadsheets.placed import Parts
from qtgames.banks.spreadsheets.xlsx_pictures import PICTURE_CELL, has_picture_cells, sheet_parts

UNKNOWN_FORMAT = "\x9f\x9d"  # begins a number that may have looked otherwise; no cell keeps it

_PREFIXED = re.compile(rb"[^<]{0,9}(?:<\?[^<>]*>\s*)?<(\w+):(?:worksheet|styleSheet|sst)\s")
_STYLED = re.compile(
    r'<c ([^<>]*\bs="(\d+)"[^<>]*)>(?:<f[^<>]*(?:/>|>[^<]*</f>))?<v>([^<]+)</v></c>'
)
_UNCALCULATED = re.compile(r"<c ([^<>]*)><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>")
_SCRIPT = re.compile(r'(<vertAlign val="(sup|sub)\w+" ?/>(?:<[^<>]*/>)*</rPr><t[^<>]*>)([^<]*)')
_ODS_VALUE = re.compile(
    r'<table:table-cell ([^<>]*office:value-type="(\w+)"[^<>]*)(?<!/)>(?=\s*<text:p)'
)
_ODS_COPY = re.compile(r' office:string-value="[^"]*"([^<>]*(?<!/)>\s*<text:p)')
_ODS_COMMENT = re.compile(
    r"<office:annotation\b[^<>]*(?<!/)>(?>[^<]|<(?!/office:annotation>))*+(?:</office:annotation>)?"
)
_ODS_TYPING = re.compile(r'office:(?:value-type|value|boolean-value|currency)="[^"]*"')


def xml_parts(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {}
        for member in archive.infolist():
            if member.filename.endswith((".xml", ".rels", ".bin", "mimetype")):
                with archive.open(member) as file:
                    # No more than it owned to. XlsxWriter begins some names with a slash.
                    parts[member.filename.lstrip("/")] = _unprefixed(file.read(member.file_size))
    return parts


def _unprefixed(part: bytes) -> bytes:
    """Programs made with .NET write <x:c> for <c>."""
    if not (root := _PREFIXED.match(part)):
        return part
    part = part.replace(b"<%s:" % root[1], b"<").replace(b"</%s:" % root[1], b"</")
    if b' xmlns="' in part[:2000]:
        return part
    return re.sub(rb' xmlns:%s=("[^"]*")' % root[1], rb"\g<0> xmlns=\1", part, count=1)


def as_seen(parts: Parts) -> tuple[bytes, Outside]:
    """The new archive, and what lies outside its tables."""
    styles = parts.get("xl/styles.xml", b"").decode(errors="replace")
    formats = _formats(styles)
    sheets = [part for name, part in parts.items() if name.startswith("xl/worksheets/")]
    outside, titles = Outside([], {}), _sheet_titles(parts)
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, part in parts.items():
            if name.endswith(".xml"):
                text = part.decode(errors="surrogateescape")
                if name.startswith("xl/worksheets/"):
                    text = _sheet_as_seen(within_xlsx(text, titles.get(name, ""), outside), formats)
                if name == "content.xml":
                    text = within_ods(_spaced(DRAWING.sub("", text)), outside)
                    text = _ODS_VALUE.sub(_ods_cell, marked_ods(text))
                elif name.lower() == "xl/sharedstrings.xml" and "<r>" in text:
                    text = marked_shared_strings(_SCRIPT.sub(_script, text), styles, sheets)
                elif "<r>" in text:
                    text = marked_xlsx(_SCRIPT.sub(_script, text))
                part = text.encode(errors="surrogateescape")
            archive.writestr(name, part)
    return stream.getvalue(), outside


def _sheet_titles(parts: Parts) -> dict[str, str]:
    try:
        return {name: title for title, name in sheet_parts(parts).items()}
    except (ParseError, ValueError):  # calamine is more forgiving
        return {}


def _formats(styles: str) -> dict[str, str]:
    """The number format of each style that has one, by the style's index."""
    codes = dict(BUILT_IN)
    for tag in re.findall(r"<numFmt [^<>]*>", styles):
        number, code = re.search(r'numFmtId="(\d+)"', tag), re.search(r'formatCode="([^"]*)"', tag)
        if number and code:
            codes[int(number[1])] = html.unescape(code[1]).replace("\\ ?", " ?")
    cell_styles = styles.partition("<cellXfs")[2].partition("</cellXfs>")[0]
    numbers = (
        re.search(r'numFmtId="(\d+)"', tag) for tag in re.findall(r"<xf\b[^<>]*>", cell_styles)
    )
    found = {str(at): codes.get(int(number[1]), "") for at, number in enumerate(numbers) if number}
    return {style: code for style, code in found.items() if changes_numbers(code)}


def _text_cell(attributes: str, escaped: str) -> str:
    untyped = re.sub(r' ?\bt="\w+"', "", attributes)
    return f'<c {untyped} t="inlineStr"><is><t>{escaped}</t></is></c>'


def _sheet_as_seen(sheet: str, formats: dict[str, str]) -> str:
    def styled(cell: re.Match[str]) -> str:
        is_number = cell[2] in formats and not re.search(r'\bt="[^n]', cell[1])
        if not is_number:
            return cell[0]
        shown = formatted(Decimal(cell[3]), formats[cell[2]])
        return _text_cell(
            cell[1], html.escape(shown or UNKNOWN_FORMAT + plain_number(float(cell[3])))
        )

    if has_picture_cells(sheet):
        sheet = PICTURE_CELL.sub("", sheet)
    if formats:
        sheet = _STYLED.sub(styled, sheet)
    if "<f>" in sheet:  # a formula that was never worked out is text that a program wrote
        sheet = _UNCALCULATED.sub(
            lambda cell: cell[0] if 't="str"' in cell[1] else _text_cell(cell[1], f"={cell[2]}"),
            sheet,
        )
    return sheet.replace(' t="e">', ' t="str">')  # or #DIV/0! would come as an empty cell


def _script(run: re.Match[str]) -> str:
    return run[1] + html.escape(raise_or_lower(html.unescape(run[3]), run[2]))


def _spaced(ods: str) -> str:
    """Calamine drops a tab and a line break, which code needs, and prefers a cell's bare copy."""
    ods = _ODS_COPY.sub(r"\1", _ODS_COMMENT.sub("", ods))
    return ods.replace("<text:tab/>", "\t").replace("<text:line-break/>", "\n")


def _ods_cell(cell: re.Match[str]) -> str:
    """An ods cell also holds the text that it shows."""
    if cell[2] in ("string", "date", "time"):
        return cell[0]
    return f'<table:table-cell {_ODS_TYPING.sub("", cell[1])} office:value-type="string">'
