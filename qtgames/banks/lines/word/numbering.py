"""Counts Word's automatic numbers, which are nowhere in the text."""

import re
from types import MappingProxyType
from typing import NamedTuple
from xml.etree.ElementTree import Element

from qtgames.banks.lines.office.numerals import spelled, style_like
from qtgames.banks.lines.office.xml_part import integer
from qtgames.banks.lines.word.styles import OFF, Settings, Styles, settings_in, value

_LEVELS = range(9)
_LONGEST_PATTERN = 100


class Level(NamedTuple):
    start: int = 1
    style: str = "decimal"
    pattern: str = ""  # such as "%1.%2)"
    restarts_after: int = 9  # levels down to this one, counted from 1
    is_all_digits: bool = False
    paragraph_style: str = ""
    run: Settings = MappingProxyType({})


class Label(NamedTuple):
    text: str
    depth: int
    level: Level


class _List(NamedTuple):
    levels: dict[int, Level]
    counts: dict[int, int]  # lists of one definition share them, and so continue one another
    restarts: dict[int, int]  # each is used once


class Numbering:
    def __init__(self, root: Element, styles: Styles) -> None:
        self._styles = styles
        self._definitions = {
            each.get("abstractNumId"): each for each in root.iterfind("abstractNum")
        }
        self._uses = {integer(each.get("numId")): each for each in root.iterfind("num")}
        self._lists: dict[int, _List] = {}
        self._shared: dict[Element | None, tuple[dict[int, Level], dict[int, int]]] = {}

    def next_label(self, paragraph: Settings) -> Label | None:
        number = integer(paragraph.get("numId"))
        if not number or number not in self._uses:
            return None
        if number not in self._lists:
            self._lists[number] = self._list(self._uses[number])
        levels, counts, restarts = self._lists[number]
        styled = (at for at, each in levels.items() if each.paragraph_style == paragraph["pStyle"])
        at = integer(paragraph.get("ilvl"), next(styled, 0) if paragraph["pStyle"] else 0)
        if at not in levels:
            return None
        for above in range(at):
            if above in restarts or above not in counts:
                counts[above] = restarts.pop(above, levels.get(above, Level()).start)
        counts[at] = restarts.pop(at, counts[at] + 1 if at in counts else levels[at].start)
        for below in _LEVELS[at + 1 :]:
            if at < levels.get(below, Level()).restarts_after:
                counts.pop(below, None)
        return Label(_filled(levels[at], levels, counts), at + 1, levels[at])

    def _list(self, use: Element) -> _List:
        definition = self._definitions.get(value(use, "abstractNumId"))
        if link := value(definition, "numStyleLink"):
            linked = self._uses.get(integer(self._styles.style(link).paragraph.get("numId")))
            definition = self._definitions.get(value(linked, "abstractNumId"), definition)
        if definition not in self._shared:
            self._shared[definition] = _levels(definition), {}
        levels, counts = self._shared[definition]
        levels, restarts = dict(levels), {}
        for override in use.iterfind("lvlOverride"):
            levels |= _levels(override)
            at, start = integer(override.get("ilvl")), value(override, "startOverride")
            if start and at in levels:
                restarts[at] = integer(start)
                levels[at] = levels[at]._replace(start=restarts[at])
        return _List(levels, counts, restarts)


def _levels(parent: Element | None) -> dict[int, Level]:
    found = () if parent is None else parent.iterfind("lvl")
    return {at: _level(each) for each in found if (at := integer(each.get("ilvl"))) in _LEVELS}


def _level(level: Element) -> Level:
    stated = level.find(".//numFmt")  # a newer style stands inside a choice, before its fallback
    style = "decimal" if stated is None else stated.get("val", "")
    if stated is not None and style == "custom":
        style = style_like(stated.get("format", ""))
    text = level.find("lvlText")
    return Level(
        integer(value(level, "start"), 0 if style == "decimal" else 1),
        style,
        "" if text is None else text.get("val", "")[:_LONGEST_PATTERN],
        integer(value(level, "lvlRestart"), len(_LEVELS)),
        value(level, "isLgl") not in ("", *OFF),
        value(level, "pStyle"),
        settings_in(level.find("rPr")),
    )


def _filled(level: Level, levels: dict[int, Level], counts: dict[int, int]) -> str:
    def number(found: re.Match[str]) -> str:
        at = int(found[1]) - 1
        named = levels.get(at, Level())
        return spelled(
            counts.get(at, named.start), "decimal" if level.is_all_digits else named.style
        )

    return re.sub("%([1-9])", number, level.pattern).strip()
