"""Rewrites an xlsx or ods file so that its cells hold what they show.

Calamine gives values without their formats: 0.5 for 50%, 7 for 007, x2 for x². It also fills in
the whole rectangle up to the furthest cell, so strays are taken out here.
"""

import html
import io
import re
import zipfile
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

from qtgames.banks.markup import raise_or_lower
from qtgames.banks.spreadsheets.emphasis import marked_ods, marked_shared_strings, marked_xlsx
from qtgames.banks.spreadsheets.ods_pictures import DRAWING
from qtgames.banks.spreadsheets.placed import Parts
from qtgames.banks.spreadsheets.xlsx_pictures import PICTURE_CELL, has_picture_cells

_BUILT_IN = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%"}
_BUILT_IN |= {12: "# ?/?", 13: "# ??/??", 5: "$#,##0", 6: "$#,##0", 7: "$#,##0.00", 8: "$#,##0.00"}
_LITERAL = r'(?:"[^"]*"|\\.|\[[^\]]*\]|[_*].|[$€£₺¥%° ])*'
_NUMBER_FORMAT = re.compile(
    rf"({_LITERAL})(?:(#? ?\?+/(?:\?+|\d+))|([#,]*0*)(?:\.(0*)(#*))?)({_LITERAL})"
)
_DECORATION = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].')

_STYLED = re.compile(
    r'<c ([^<>]*\bs="(\d+)"[^<>]*)>(?:<f[^<>]*(?:/>|>[^<]*</f>))?<v>([^<]+)</v></c>'
)
_UNCALCULATED = re.compile(r"<c ([^<>]*)><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>")
_STRAY = re.compile(
    r'<c r="((?:[A-Z]{3}|[C-Z][A-Z])\d+|[A-Z]+\d{7})"[^<>]*(?<!/)>(?:[^<]|<(?!/?c[ >]))*+</c>'
)
_SCRIPT = re.compile(r'(<vertAlign val="(sup|sub)\w+" ?/>(?:<[^<>]*/>)*</rPr><t[^<>]*>)([^<]*)')
_ODS_VALUE = re.compile(
    r'<table:table-cell ([^<>]*office:value-type="(\w+)"[^<>]*)(?<!/)>(?=\s*<text:p)'
)
_ODS_COPY = re.compile(r' office:string-value="[^"]*"([^<>]*(?<!/)>\s*<text:p)')
_ODS_COMMENT = re.compile(
    r"<office:annotation\b[^<>]*(?<!/)>(?:[^<]|<(?!/office:annotation>))*+(?:</office:annotation>)?"
)
_ODS_TYPING = re.compile(r'office:(?:value-type|value|boolean-value|currency)="[^"]*"')


def xml_parts(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {}
        for member in archive.infolist():
            if member.filename.endswith((".xml", ".rels", ".bin", "mimetype")):
                with archive.open(member) as file:
                    # No more than it owned to. XlsxWriter begins some names with a slash.
                    parts[member.filename.lstrip("/")] = file.read(member.file_size)
    return parts


def as_seen(parts: Parts) -> tuple[bytes, list[str]]:
    """The new archive, and the names of the first few stray cells."""
    styles = parts.get("xl/styles.xml", b"").decode(errors="replace")
    formats = _formats(styles)
    sheets = [part for name, part in parts.items() if name.startswith("xl/worksheets/")]
    strays: list[str] = []
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, part in parts.items():
            if name.endswith(".xml"):
                text = part.decode(errors="surrogateescape")
                if name.startswith("xl/worksheets/"):
                    strays += _STRAY.findall(text)[:3]
                    text = _sheet_as_seen(_STRAY.sub("", text), formats)
                if name == "content.xml":
                    text = _ODS_VALUE.sub(_ods_cell, marked_ods(_spaced(DRAWING.sub("", text))))
                elif name.lower() == "xl/sharedstrings.xml" and "<r>" in text:
                    text = marked_shared_strings(_SCRIPT.sub(_script, text), styles, sheets)
                elif "<r>" in text:
                    text = marked_xlsx(_SCRIPT.sub(_script, text))
                part = text.encode(errors="surrogateescape")
            archive.writestr(name, part)
    return stream.getvalue(), strays


def plain_number(value: float) -> str:
    """To the 15 figures that a spreadsheet keeps, so 0.1 + 0.2 is 0.3."""
    return f"{Decimal(f'{value:.15g}'):f}" if 1e-15 < abs(value) < 1e21 else f"{value:.15g}"


def formatted(value: Decimal, code: str) -> str | None:
    """The number in one of the everyday formats, or None for a date or anything rarer."""
    match = _NUMBER_FORMAT.fullmatch(code.partition(";")[0])
    if not match or not (match[2] or match[3]) or abs(value) > 10**15:
        return None
    before, fraction, whole, places, more_places, after = (part or "" for part in match.groups())
    size = abs(value) * (100 if "%" in _DECORATION.sub("", before + after) else 1)
    if fraction:
        figures = _fraction(Fraction(size), fraction)
    else:
        count = min(10, len(places + more_places))
        rounded = size.quantize(Decimal(10) ** -count, ROUND_HALF_UP)
        units, _, decimals = format(rounded, ",f" if "," in whole else "f").partition(".")
        decimals = decimals.rstrip("0").ljust(len(places), "0")
        figures = units.zfill(whole.count("0")) + (f".{decimals}" if decimals else "")
    before, after = (_DECORATION.sub(r"\1\2\3", part) for part in (before, after))
    return ("-" if value < 0 else "") + f"{before}{figures}{after}".strip()


def _fraction(size: Fraction, code: str) -> str:
    below = code.partition("/")[2]
    nearest = size.limit_denominator(10 ** len(below) - 1)
    denominator = (int(below) or 1) if below.isdigit() else nearest.denominator
    numerator = round(size * denominator)
    units = numerator // denominator if code.startswith("#") else 0
    numerator -= units * denominator
    return f"{units or ''} {numerator}/{denominator}".strip() if numerator else str(units)


def _formats(styles: str) -> dict[str, str]:
    """The number format of each style that has one, by the style's index."""
    codes = dict(_BUILT_IN)
    for tag in re.findall(r"<numFmt [^<>]*>", styles):
        number, code = re.search(r'numFmtId="(\d+)"', tag), re.search(r'formatCode="([^"]*)"', tag)
        if number and code:
            codes[int(number[1])] = html.unescape(code[1]).replace("\\ ?", " ?")
    cell_styles = styles.partition("<cellXfs")[2].partition("</cellXfs>")[0]
    numbers = (
        re.search(r'numFmtId="(\d+)"', tag) for tag in re.findall(r"<xf\b[^<>]*>", cell_styles)
    )
    found = {str(at): codes.get(int(number[1]), "") for at, number in enumerate(numbers) if number}
    return {style: code for style, code in found.items() if formatted(Decimal(1), code)}


def _text_cell(attributes: str, escaped: str) -> str:
    untyped = re.sub(r' ?\bt="\w+"', "", attributes)
    return f'<c {untyped} t="inlineStr"><is><t>{escaped}</t></is></c>'


def _sheet_as_seen(sheet: str, formats: dict[str, str]) -> str:
    def styled(cell: re.Match[str]) -> str:
        is_number = cell[2] in formats and not re.search(r'\bt="[^n]', cell[1])
        shown = formatted(Decimal(cell[3]), formats[cell[2]]) if is_number else None
        return _text_cell(cell[1], html.escape(shown)) if shown else cell[0]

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
