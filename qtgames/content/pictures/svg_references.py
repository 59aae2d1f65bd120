"""Bounds the work of drawing an SVG: ten shapes that each use the last ten times make billions."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from qtgames.content.pictures.limits import MOST_SVG_DEPTH, MOST_SVG_SHAPES, TooIntricateError
from qtgames.content.pictures.svg_styles import LOCAL_REFERENCE, safe_rules

LINK = "xlink:href"

_DRAWN_ONCE = ("linearGradient", "radialGradient", "filter")  # however many shapes they paint


class _Work(NamedTuple):
    shapes: int
    depth: int


def check_references(root: Element) -> None:
    """Also blanks each `use` of a shape that is not there."""
    named = {element.get("id", ""): element for element in root.iter() if element.get("id")}
    for use in root.findall(".//use"):
        if use.get(LINK, "")[1:] not in named:
            use.tag = "g"
            use.attrib.pop(LINK, None)
    _Counter(root, named).work(root, 1)


class _Counter:
    def __init__(self, root: Element, named: dict[str, Element]) -> None:
        self._named = named
        self._known: dict[Element, _Work] = {}
        self._by_class: dict[str, set[str]] = defaultdict(set)
        for sheet in root.iter("style"):
            for selector, style in safe_rules(sheet.text or ""):
                ids = set(LOCAL_REFERENCE.findall(style)) & named.keys()
                for each in selector.split(",") if ids else ():
                    self._by_class[each.strip(" .")] |= ids

    def work(self, element: Element, level: int) -> _Work:
        """A shape that uses itself passes the limit on depth."""
        if level > MOST_SVG_DEPTH:
            raise TooIntricateError
        if element not in self._known:
            shapes = depth = 1
            for part, times in self._parts(element):
                inner = self.work(part, level + 1)
                shapes, depth = shapes + inner.shapes * times, max(depth, inner.depth + 1)
                if shapes > MOST_SVG_SHAPES or depth > MOST_SVG_DEPTH:
                    raise TooIntricateError
            self._known[element] = _Work(shapes, depth)
        return self._known[element]

    def _parts(self, element: Element) -> Iterator[tuple[Element, int]]:
        """What is drawn in order to draw it, each with how often."""
        yield from ((child, 1) for child in element)
        ids = {name for value in element.attrib.values() for name in LOCAL_REFERENCE.findall(value)}
        for name in element.get("class", "").split():
            ids |= self._by_class.get(name, set())
        if element.tag != "image":
            ids.add(element.get(LINK, "")[1:])
        for part in (self._named[name] for name in sorted(ids) if name in self._named):
            is_handed_down = part.tag in ("pattern", "marker")  # to each shape of a group
            times = sum(1 for _ in element.iter()) if is_handed_down else 1
            yield part, 0 if part.tag in _DRAWN_ONCE else times
