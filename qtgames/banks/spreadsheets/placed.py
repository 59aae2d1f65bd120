"""A picture in a sheet, and the cell that it belongs to."""

from collections.abc import Callable, Iterator, Mapping
from posixpath import basename, dirname, join, normpath
from typing import NamedTuple
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

Parts = Mapping[str, bytes]  # the XML files of a workbook's archive

_SLIVER = 0.3  # of a row's height or a column's width


class Placed(NamedTuple):
    line: int  # 0 if it is tied to no cell
    column: int
    source: str  # a file in the archive, or an address; empty for a drawn shape or a chart
    description: str = ""
    is_cropped: bool = False


def cell_under(first: int, offset: float, length: float, size_of: Callable[[int], float]) -> int:
    """The row or column of a picture that begins in `first`.

    One that was dragged into place often juts a little into the cell before its own.
    """
    inside = size_of(first) - offset
    is_sliver = offset > 0 and inside < _SLIVER * size_of(first) and inside < length / 2
    return first + is_sliver


def root_of(parts: Parts, name: str) -> Element:
    root: Element = fromstring(parts.get(name) or b"<none/>")
    return root


def attribute(element: Element | None, name: str) -> str:
    """In whichever namespace: strict and ordinary files use different ones."""
    items = element.items() if element is not None else ()
    return next((value for key, value in items if key.rpartition("}")[2] == name), "")


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def relations(parts: Parts, name: str) -> Iterator[tuple[str, str, str]]:
    """The id, the kind and the target of each link from one of an xlsx file's parts."""
    for link in root_of(parts, join(dirname(name), "_rels", basename(name) + ".rels")):
        target = link.get("Target", "")
        if link.get("TargetMode") != "External":
            target = normpath(join(dirname(name), target)).lstrip("/")
        yield link.get("Id", ""), basename(link.get("Type", "")), target
