"""Counts the numbers of OpenDocument's lists, which are nowhere in the text."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from xml.etree.ElementTree import Element

from qtgames.banks.lines.odt.styles import Styles
from qtgames.banks.lines.office.fonts import bullet
from qtgames.banks.lines.office.numerals import spelled, style_like
from qtgames.banks.lines.office.xml_part import integer

_LONGEST_LABEL = 100
_DEEPEST = 10

_style_like = lru_cache(maxsize=64)(style_like)


@dataclass(slots=True)
class Item:
    """The list item that a paragraph stands in. Only its first paragraph shows the label."""

    style: str
    depth: int
    counts: dict[int, int] = field(default_factory=dict)  # by depth, shared by the whole list
    start: str | None = None
    is_labelled: bool = True


class Lists:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._by_id: dict[str, dict[int, int]] = {}
        self._by_style: dict[str, dict[int, int]] = {}
        self._levels: dict[str, dict[int, Element]] = {}
        self.outline: dict[int, int] = {}  # the counts of numbered headings

    def begin(self, element: Element, outer: Item | None) -> Item:
        """What the list's items have in common."""
        style = element.get("style-name") or (outer.style if outer else "")
        if outer:
            outer.is_labelled = False
            return Item(style, outer.depth + 1, outer.counts)
        counts = self._by_id.get(element.get("continue-list", "?"))
        if counts is None:
            continues = element.get("continue-numbering") == "true"
            counts = self._by_style.get(style, {}) if continues else {}
        self._by_style[style] = self._by_id[element.get("id", "")] = counts
        return Item(style, 1, counts)

    def next_label(self, item: Item) -> tuple[str, str]:
        """Its text, and the name of its text style."""
        levels, counts, depth = self._levels_of(item.style), item.counts, min(item.depth, _DEEPEST)
        level = levels.get(depth)
        for at in range(1, depth):
            counts.setdefault(at, _start(levels.get(at)))
        counts[depth] = integer(item.start, counts[depth] + 1 if depth in counts else _start(level))
        for at in range(depth + 1, _DEEPEST + 1):
            counts.pop(at, None)
        if level is None or level.tag == "list-level-style-image":
            return "•" * bool(item.style), ""
        style = level.get("style-name", "")
        if level.tag == "list-level-style-bullet":
            font = {**self._styles.settings("text", style), **self._styles.own_settings(level)}
            return bullet(level.get("bullet-char", "•")[:1], font.get("font", "")), style
        return _numbered(level, depth, levels, counts), style

    def _levels_of(self, style: str) -> dict[int, Element]:
        if style not in self._levels:
            levels = self._styles.lists.get(style, ())
            self._levels[style] = {integer(each.get("level")): each for each in levels}
        return self._levels[style]


def _start(level: Element | None) -> int:
    return 1 if level is None else integer(level.get("start-value"), 1)


def _numbered(
    level: Element, depth: int, levels: dict[int, Element], counts: dict[int, int]
) -> str:
    def number(at: int) -> str:
        sample = levels[at].get("num-format", "") if at in levels else ""
        return spelled(counts.get(at, 1), _style_like(sample[:_LONGEST_LABEL])) if sample else ""

    if pattern := level.get("num-list-format", "")[:_LONGEST_LABEL]:
        return re.sub("%([0-9]{1,2})%", lambda found: number(int(found[1])), pattern).strip()
    shown = range(max(1, depth + 1 - integer(level.get("display-levels"), 1)), depth + 1)
    numbers = ".".join(filter(None, map(number, shown)))
    label = level.get("num-prefix", "") + numbers + level.get("num-suffix", "")
    return label[:_LONGEST_LABEL].strip()
