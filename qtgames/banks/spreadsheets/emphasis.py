"""Carries bold, italic and underline past calamine, which gives only a cell's text.

Each run of the text is made to begin with a mark, of control characters that no cell keeps.
"""

import html
import re

from qtgames.banks.markup import raise_or_lower
from qtgames.banks.tidying import plain_characters
from qtgames.rules.questions.content import Emphasis

MARK = "\x9f\x9e"

_MARKED = re.compile(MARK + r"([\da-f])")
_FIXED_WIDTH = re.compile(
    r'(?i)(?:name|rFont|font-name|font-family)(?: val)?="[^"]*(?:courier|consolas|mono\b|menlo)'
)
_XLSX_LOOKS = {
    Emphasis.BOLD: re.compile(r'<b(?: val="(?:1|true)")? ?/?>'),
    Emphasis.ITALIC: re.compile(r'<i(?: val="(?:1|true)")? ?/?>'),
    Emphasis.UNDERLINE: re.compile(r'<u(?: val="(?!none)\w+")? ?/?>'),
    Emphasis.CODE: _FIXED_WIDTH,
}
_ODS_LOOKS = {
    Emphasis.BOLD: re.compile(r'fo:font-weight="(?:bold|[6-9]00)"'),
    Emphasis.ITALIC: re.compile(r'fo:font-style="(?:italic|oblique)"'),
    Emphasis.UNDERLINE: re.compile(r'style:text-underline-style="(?!none)'),
    Emphasis.CODE: _FIXED_WIDTH,
}
_RUN = re.compile(r"<r>\s*(<rPr>(?>[^<]|<(?!/?rPr>))*+</rPr>|<rPr ?/>)?\s*<t\b[^<>]*(?<!/)>")
_SHARED_CELL = re.compile(r'<c (?=[^<>]*\bt="s")[^<>]*?\bs="(\d+)"[^<>]*><v>(\d+)')
_ODS_STYLE = re.compile(
    r'<style:style (?=[^<>]*family="text")[^<>]*?style:name="([^"]*)"[^<>]*>\s*(<[^<>]*>)'
)
_SPAN = re.compile(r"<text:span\b([^<>]*)(?<!/)>([^<]*)|</text:span>")
_POSITION = re.compile(r'text-position="(?:(sub|-[1-9])|super|[1-9])')


def runs_in(value: str) -> list[tuple[str, int]]:
    """Each run's text and `Emphasis`."""
    first, *rest = _MARKED.split(value)
    runs = [(first, 0), *zip(rest[1::2], (int(code, 16) for code in rest[::2]), strict=True)]
    return [(plain_characters(text), code) for text, code in runs if text]


def _mark(properties: str, looks: dict[Emphasis, re.Pattern[str]]) -> str:
    return f"{MARK}{sum(each.value for each, look in looks.items() if look.search(properties)):x}"


def marked_xlsx(xml: str, font: str = "") -> str:
    """A run with no look of its own has its cell's `font`."""
    return _RUN.sub(lambda run: run[0] + _mark(run[1] or font, _XLSX_LOOKS), xml)


def marked_shared_strings(xml: str, styles: str, sheets: list[bytes]) -> str:
    fonts = re.split(r"<font[ >/]", styles.partition("<fonts")[2].partition("</fonts>")[0])[1:]
    cell_styles = re.findall(
        r"<xf\b[^<>]*>", styles.partition("<cellXfs")[2].partition("</cellXfs>")[0]
    )
    font_of = {
        str(at): fonts[int(number[1])]
        for at, style in enumerate(cell_styles)
        if (number := re.search(r'fontId="(\d+)"', style)) and int(number[1]) < len(fonts)
    }
    start, *strings = re.split(r"(?=<si[ >/])", xml)
    wanted = {str(at) for at, string in enumerate(strings) if "<r><t" in string}
    style_of = {
        cell[2]: cell[1]
        for sheet in (sheets if wanted else ())
        for cell in _SHARED_CELL.finditer(sheet.decode(errors="replace"))
        if cell[2] in wanted
    }
    return start + "".join(
        marked_xlsx(string, font_of.get(style_of.get(str(at), ""), ""))
        if "<r>" in string
        else string
        for at, string in enumerate(strings)
    )


def marked_ods(xml: str) -> str:
    styles = dict(_ODS_STYLE.findall(xml))
    opened: list[str] = []  # the properties of each span that is open

    def span(tag: re.Match[str]) -> str:
        if tag[1] is None:
            del opened[-1:]
            return tag[0] + _mark("".join(opened[-8:]), _ODS_LOOKS)
        name = re.search(r'style-name="([^"]*)"', tag[1])
        opened.append(styles.get(name[1], "") if name else "")
        text = tag[2]
        if position := _POSITION.search(opened[-1]):
            text = html.escape(raise_or_lower(html.unescape(text), "sub" if position[1] else "sup"))
        return f"<text:span{tag[1]}>{_mark(''.join(opened[-8:]), _ODS_LOOKS)}{text}"

    return _SPAN.sub(span, xml)
