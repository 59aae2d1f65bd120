"""How text and paragraphs look, through OpenDocument's styles."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from qtgames.banks.lines.line import Look
from qtgames.banks.lines.office.fonts import is_fixed_width
from qtgames.banks.lines.office.paragraphs import Type, ink, shade
from qtgames.banks.lines.office.xml_part import integer
from qtgames.rules.questions.content import Emphasis

Settings = Mapping[str, str]
Names = tuple[str, ...]  # a paragraph's style, and then those of the spans that are open

_LONGEST_CHAIN = 30
_LENGTH = re.compile(r"(-?[0-9]{0,6}\.?[0-9]{1,20})(pt|cm|mm|in|pc|px)")
_POINTS = {"pt": 1, "cm": 72 / 2.54, "mm": 7.2 / 2.54, "in": 72, "pc": 12, "px": 0.75}
_HEADING = re.compile(r"Heading_20_([1-9])|Title")
# Each of these groups of scripts has a bold, an italic and a size of its own.
_SCRIPTS = {
    "-complex": re.compile("[\u0590-\u0eff\ufb1d-\ufdff\ufe70-\ufefc]"),
    "-asian": re.compile("[\u2e80-\ud7af]"),
}


def points(length: str) -> float:
    found = _LENGTH.fullmatch(length.strip())
    return float(found[1]) * _POINTS[found[2]] if found else 0


class Styles:
    def __init__(self) -> None:
        self.lists: dict[str, Element] = {}
        self._elements: dict[tuple[str, str], Element] = {}
        self._fonts: dict[str, str] = {}
        self._settings: dict[tuple[str, str], Settings] = {}
        self._types: dict[tuple[Names, str, str], Type] = {}

    def add(self, parent: Element) -> None:
        """A later style takes the place of an earlier one of its name."""
        self._settings.clear()
        self._types.clear()
        for each in parent.iter():
            name = each.get("name", "")
            if each.tag in ("style", "default-style"):
                self._elements[each.get("family", ""), name] = each
            elif each.tag in ("list-style", "outline-style"):
                self.lists[name if each.tag == "list-style" else ""] = each
            elif each.tag == "font-face":
                self._fonts[name] = each.get("font-family", name).strip("'\"")

    def settings(self, family: str, name: str) -> Settings:
        if (family, name) not in self._settings:
            chain: list[Element] = []
            parent = name
            while parent and (family, parent) in self._elements and len(chain) < _LONGEST_CHAIN:
                chain.append(self._elements[family, parent])
                parent = chain[-1].get("parent-style-name", "")
            if family == "paragraph" and (family, "") in self._elements:
                chain.append(self._elements[family, ""])
            settings: dict[str, str] = {}
            for style in reversed(chain):
                settings |= self.own_settings(style)
            self._settings[family, name] = settings
        return self._settings[family, name]

    def own_settings(self, style: Element) -> dict[str, str]:
        settings = dict(style.attrib)
        if heading := _HEADING.fullmatch(style.get("name", "")):
            settings["default-outline-level"] = heading[1] or "1"
        for properties in style:
            own = dict(properties.attrib)
            if properties.tag != "text-properties" and "background-color" in own:
                own["shading"] = own.pop("background-color")
            if font := own.get("font-name") or own.get("font-family"):
                own["font"] = self._fonts.get(font, font.strip("'\""))
            if "color" in own:
                own.setdefault("use-window-font-color", "false")
            settings |= own
        return settings

    def type(self, names: Names, text: str, background: str) -> Type:
        ending = ""
        if not text.isascii():
            ending = next((ending for ending, chars in _SCRIPTS.items() if chars.search(text)), "")
        if (names, ending, background) not in self._types:
            settings = dict(self.settings("paragraph", names[0]))
            for name in names[1:]:
                settings |= self.settings("text", name)
            self._types[names, ending, background] = _type_of(settings, ending, background)
        return self._types[names, ending, background]


def _type_of(settings: Settings, ending: str, background: str) -> Type:
    def setting(name: str) -> str:
        return settings.get(name + ending, settings.get(name, ""))

    font, weight = "" if ending else settings.get("font", ""), setting("font-weight")
    emphases = {
        Emphasis.BOLD: weight == "bold" or integer(weight) >= 600,
        Emphasis.ITALIC: setting("font-style") in ("italic", "oblique"),
        Emphasis.UNDERLINE: settings.get("text-underline-style", "none") != "none",
        Emphasis.CODE: is_fixed_width(font),
    }
    highlight, shading = (shade(settings.get(name, "")) for name in ("background-color", "shading"))
    look = Look(
        Emphasis(sum(emphasis.value for emphasis, is_set in emphases.items() if is_set)),
        "" if settings.get("use-window-font-color") == "true" else ink(settings.get("color", "")),
        highlight or shading or background,
        settings.get("text-line-through-style", "none") != "none",
    )
    is_hidden = settings.get("display") == "none"
    script = _script(settings.get("text-position", ""))
    return Type(look, script, points(setting("font-size")), font, is_hidden)


def _script(position: str) -> str:
    """Text that is raised but keeps its size is only lined up with something."""
    rise, _, size = position.partition(" ")
    height = {"super": 1, "sub": -1}.get(rise, integer(rise))
    if not height or (integer(size, 58) >= 100 and rise not in ("super", "sub")):
        return ""
    return "sup" if height > 0 else "sub"
