"""Reads an XML file of a document bit by bit, and gives its names without their namespaces.

So strict and ordinary Word files look the same. Only where two names would clash is there a prefix:
`m_` for Word's equations, and `r:` for an attribute that links to another file.
"""

import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers.expat import ExpatError

from defusedxml.ElementTree import DefusedXMLParser

from qtgames.banks.packages.archive import Archive, DamagedArchiveError
from qtgames.errors import BadInputError
from qtgames.messages import translate

DEEPEST = 120  # elements inside one another
MOST_HELD = 500_000  # elements in one paragraph or row, or in a file that is read whole
MOST_ELEMENTS = 5_000_000
_STEP = 32 * 1024  # bytes between two chances for other threads, and for Cancel
_LONGEST_TAG = 4 * 1024 * 1024  # the parser reads an unfinished tag again at every step

_PREFIXES = {"math": "m_", "relationships": "r:"}
_INTEGER = re.compile(r"\s*-?[0-9]{1,9}(?![0-9])")


class TooIntricateError(BadInputError):
    def __init__(self) -> None:
        cause = translate(
            "banks",
            "The document is too long or too intricate. "
            "Copy its questions into a new document, or into several.",
        )
        super().__init__(cause)


@lru_cache(maxsize=4096)
def _plain_name(name: str) -> str:
    space, _, local = name.rpartition("}")
    if "officeDocument" in space and local != "val":
        return _PREFIXES.get(space.rpartition("/")[2], "") + local
    return local


@lru_cache(maxsize=512)  # a document repeats the same few tags, and nothing changes them
def _plain_tag(tag: str, *attributes: str) -> tuple[str, dict[str, str]]:
    names = map(_plain_name, attributes[::2])
    return _plain_name(tag), dict(zip(names, attributes[1::2], strict=True))


def integer(text: str | None, otherwise: int = 0) -> int:
    found = _INTEGER.match(text or "")
    return int(found[0]) if found else otherwise


class XmlPart:
    def __init__(
        self,
        archive: Archive,
        name: str,
        report: Callable[[float], object],
        containers: Collection[str] = (),
    ) -> None:
        """An element named in `containers` is handed out before it has been read to its end."""
        self._steps = _steps(archive, name, report)
        self._containers = containers
        self._builder = TreeBuilder()
        self._top = self._builder.start("", {})
        self._open = [self._top]
        self._count = self._count_when_freed = self._silent_bytes = 0
        # The safe parser's own handlers take three times as long as these.
        self._parser = DefusedXMLParser().parser
        self._parser.ordered_attributes = True
        self._parser.DefaultHandlerExpand = None
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._builder.data

    def root(self) -> Element:
        for root in self.children(self._top):
            return root
        raise DamagedArchiveError

    def children(self, parent: Element) -> Iterator[Element]:
        """Each is let go once the next is asked for, so a long document is never held whole."""
        is_streamed = parent in self._open
        at = 0
        while True:
            while at == len(parent) and parent in self._open:
                self._read_on()
            if at >= len(parent):
                return
            child = parent[at]
            if child.tag not in self._containers:
                self.finish(child)
            yield child
            if is_streamed and child not in self._open:
                del parent[at]
                self._count_when_freed = self._count
            else:
                at += 1

    def finish(self, element: Element) -> None:
        while element in self._open:
            self._read_on()

    def _read_on(self) -> None:
        step, before = next(self._steps, b""), self._count
        try:
            self._parser.Parse(step, not step)
        except (ExpatError, ValueError, LookupError) as error:  # an entity or an unknown encoding
            raise DamagedArchiveError from error
        if not step:
            self._open.clear()
        self._silent_bytes = self._silent_bytes + len(step) if self._count == before else 0
        is_too_much = (
            self._count - self._count_when_freed > MOST_HELD or self._count > MOST_ELEMENTS
        )
        if is_too_much or self._silent_bytes > _LONGEST_TAG:
            raise TooIntricateError

    def _start(self, tag: str, attributes: list[str]) -> None:
        self._open.append(self._builder.start(*_plain_tag(tag, *attributes)))
        self._count += 1
        if len(self._open) > DEEPEST:
            raise TooIntricateError

    def _end(self, tag: str) -> None:
        self._builder.end(self._open.pop().tag)


def _steps(archive: Archive, name: str, report: Callable[[float], object]) -> Iterator[bytes]:
    done, size = 0, max(1, archive.size(name))
    for chunk in archive.chunks(name):
        for at in range(0, len(chunk), _STEP):
            report((done + at) / size)
            yield chunk[at : at + _STEP]
        done += len(chunk)


def whole_part(archive: Archive, name: str | None) -> Element:
    """An empty element if the document has no such file."""
    if not name or name not in archive:
        return Element("")
    return XmlPart(archive, name, lambda fraction: None).root()
