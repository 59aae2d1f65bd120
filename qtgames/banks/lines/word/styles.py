"""How text and paragraphs look, through Word's chain of defaults, styles and direct settings."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from qtgames.banks.lines.line import Look
from qtgames.banks.lines.office.fonts import is_fixed_width
from qtgames.banks.lines.office.paragraphs import Type, ink, shade
from qtgames.banks.lines.office.xml_part import integer
from qtgames.rules.questions.content import Emphasis

Settings = Mapping[str, str]

OFF = ("0", "false", "off", "none")
_LONGEST_CHAIN = 30
# Set in both a paragraph's style and a character style, these cancel out.
_TOGGLES = ("b", "bCs", "i", "iCs", "strike", "vanish")
_VALUES = {*_TOGGLES, "dstrike", "u", "em", "color", "highlight", "vertAlign", "sz", "szCs"}
_VALUES |= {"rtl", "cs", "rStyle", "pStyle", "outlineLvl", "contextualSpacing"}
_HEADING = re.compile(r"heading ?([1-9])|title", re.IGNORECASE)
_SCRIPTS = {"superscript": "sup", "subscript": "sub"}
_HIGHLIGHTS = {
    "yellow": "#ffff00",
    "green": "#00ff00",
    "cyan": "#00ffff",
    "magenta": "#ff00ff",
    "blue": "#0000ff",
    "red": "#ff0000",
    "darkBlue": "#000080",
    "darkCyan": "#008080",
    "darkGreen": "#008000",
    "darkMagenta": "#800080",
    "darkRed": "#800000",
    "darkYellow": "#808000",
    "darkGray": "#808080",
    "lightGray": "#c0c0c0",
    "black": "#000000",
}


def value(parent: Element | None, path: str) -> str:
    found = None if parent is None else parent.find(path)
    return "" if found is None else found.get("val", "1")


def is_on(settings: Settings, name: str) -> bool:
    return settings.get(name, "0") not in OFF


def settings_in(properties: Element | None) -> dict[str, str]:
    """Those that matter here, of a run's, a paragraph's or a cell's properties."""
    settings: dict[str, str] = {}
    for each in () if properties is None else properties:
        if each.tag in _VALUES:
            settings[each.tag] = each.get("val", "1")
        elif each.tag == "shd":
            settings["shd"] = _shading(each)
        elif each.tag == "rFonts" and (each.get("ascii") or each.get("asciiTheme")):
            settings["font"] = "" if each.get("asciiTheme") else each.get("ascii", "")
        elif each.tag == "spacing":
            settings |= {side: each.attrib[side] for side in ("before", "after") if each.get(side)}
        elif each.tag == "numPr":
            settings |= {part.tag: part.get("val", "") for part in each if part.tag != "ins"}
    return settings


def _shading(shading: Element) -> str:
    pattern, fill = shading.get("val", "clear"), shade(shading.get("fill", ""))
    if pattern == "solid":
        return shade(shading.get("color", "").replace("auto", "000000"))
    return "" if pattern == "nil" else fill or ("#d9d9d9" if pattern != "clear" else "")


class Style(NamedTuple):
    paragraph: Settings
    run: Settings


class Styles:
    def __init__(self, root: Element) -> None:
        self._elements = {style.get("styleId", ""): style for style in root.iterfind("style")}
        usual = (
            name
            for name, style in self._elements.items()
            if style.get("type") == "paragraph" and is_on(style.attrib, "default")
        )
        self._usual = next(usual, "")
        self._paragraph = settings_in(root.find("docDefaults/pPrDefault/pPr"))
        self._run = settings_in(root.find("docDefaults/rPrDefault/rPr"))
        self._styles: dict[str, Style] = {}
        self._types: dict[tuple[object, ...], Type] = {}

    def paragraph(self, properties: Element | None) -> Settings:
        own = settings_in(properties)
        name = own.get("pStyle", self._usual)
        return {**self._paragraph, **self.style(name).paragraph, **own, "pStyle": name}

    def type(self, own: Settings, paragraph_style: str, background: str) -> Type:
        key = (paragraph_style, background, *own.items())
        if key not in self._types:
            outer, inner = self.style(paragraph_style).run, self.style(own.get("rStyle", "")).run
            settings = {**self._run, **outer, **inner}
            for name in _TOGGLES:
                if name in inner:
                    settings[name] = str(int(is_on(outer, name) != is_on(inner, name)))
            self._types[key] = _type_of({**settings, **own}, background)
        return self._types[key]

    def style(self, name: str) -> Style:
        if name not in self._styles:
            paragraph: dict[str, str] = {}
            run: dict[str, str] = {}
            for style in reversed(self._chain(name)):
                paragraph |= _level_in(value(style, "name")) | settings_in(style.find("pPr"))
                run |= settings_in(style.find("rPr"))
            self._styles[name] = Style(paragraph or _level_in(name), run)
        return self._styles[name]

    def _chain(self, name: str) -> list[Element]:
        chain: list[Element] = []
        while name and name in self._elements and len(chain) < _LONGEST_CHAIN:
            chain.append(self._elements[name])
            name = value(chain[-1], "basedOn")
        return chain


def _level_in(name: str) -> dict[str, str]:
    heading = _HEADING.fullmatch(name)
    return {"outlineLvl": str(int(heading[1] or 1) - 1)} if heading else {}


def _type_of(settings: Settings, background: str) -> Type:
    # Arabic, Hebrew, Hindi and Thai have a bold, an italic and a size of their own.
    ending = "Cs" if is_on(settings, "rtl") or is_on(settings, "cs") else ""
    font = settings.get("font", "")
    emphases = {
        Emphasis.BOLD: is_on(settings, "b" + ending),
        Emphasis.ITALIC: is_on(settings, "i" + ending),
        Emphasis.UNDERLINE: is_on(settings, "u") or is_on(settings, "em"),
        Emphasis.CODE: is_fixed_width(font) and not ending,
    }
    look = Look(
        Emphasis(sum(emphasis.value for emphasis, is_set in emphases.items() if is_set)),
        ink(settings.get("color", "")),
        _HIGHLIGHTS.get(settings.get("highlight", "")) or settings.get("shd") or background,
        is_on(settings, "strike") or is_on(settings, "dstrike"),
    )
    script = _SCRIPTS.get(settings.get("vertAlign", ""), "")
    size = integer(settings.get("sz" + ending)) / 2
    return Type(look, script, size, font, is_on(settings, "vanish"))
