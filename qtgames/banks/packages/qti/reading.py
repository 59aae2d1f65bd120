"""Reads the items of one QTI file, or of every one in a package."""

import posixpath
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from urllib.parse import unquote

from qtgames.banks.drafts import Draft
from qtgames.banks.markup import FindPicture, content_from_html, picture_finder
from qtgames.banks.markup.pictures import finder_of
from qtgames.banks.packages.archive import Archive
from qtgames.banks.packages.items import Items
from qtgames.banks.packages.pictures import PackedPictures
from qtgames.banks.packages.qti import pool, version1, version2
from qtgames.banks.packages.qti.parsing import BANK_LINKS, BrokenXmlError, Found, Parser, text_in
from qtgames.banks.results import WHOLE_FILE, Reading
from qtgames.banks.source import Source
from qtgames.banks.tidying import tidy
from qtgames.errors import BadInputError
from qtgames.messages import translate

_ENDINGS = (".xml", ".dat", ".qti")
_READERS = {"item": version1.read_item, "assessmentItem": version2.read_item}


def read_file(source: Source) -> Reading:
    reader = _Reader(source)
    reader.read(source, "", picture_finder(source.folder, reader.items.warnings))
    if reader.named and not reader.has_items:
        cause = translate(
            "banks", "This file only lists its questions. Choose the whole zip that it came in."
        )
        raise BadInputError(cause)
    return reader.reading()


def read_package(source: Source, root_of: Callable[[str], str]) -> Reading:
    """`root_of` names the outermost element of a text, if it is one of QTI's."""
    archive, reader = Archive(source), _Reader(source)
    pictures = PackedPictures(archive)
    roots = {name: root_of(_start_of(archive, name)) for name in _xml_files(archive)}
    tests = [name for name, root in roots.items() if root.lower().endswith("test")]
    others = [name for name, root in roots.items() if root and not root.lower().endswith("test")]

    def read(name: str, start: float, end: float) -> None:
        inner = source.part(source.choices, start, end)
        inner.content = archive.read(name)
        find = finder_of(partial(pictures.load, name), reader.items.warnings)
        reader.read(inner, name, find)

    for name in tests:  # they give the order and the topics of items in files of their own
        read(name, 0, 0)
    places = {name: place for place, name in enumerate(reader.named)}
    for at, name in enumerate(sorted(others, key=lambda name: places.get(name, len(places)))):
        read(name, at / len(others), (at + 1) / len(others))
    if not (tests or others):
        cause = translate(
            "banks",
            "This course package holds no quiz in QTI. "
            "Export the quiz itself, as QTI or Common Cartridge.",
        )
        raise BadInputError(cause)
    for name in (name for name in reader.named if name not in archive):
        warning = translate("banks", "The package lacks the question file “{name}”.")
        reader.items.collector.warn(WHOLE_FILE, warning.format(name=name))
    return reader.reading()


def _xml_files(archive: Archive) -> Iterator[str]:
    """Manifests are often wrong. Canvas adds a copy of each quiz with only some of its kinds."""
    for name in archive.names:
        quiz, _, file = name.rpartition("/")
        is_copy = file == "assessment_qti.xml" and f"non_cc_assessments/{quiz}.xml.qti" in archive
        if name.lower().endswith(_ENDINGS) and not is_copy:
            yield name


def _start_of(archive: Archive, name: str) -> str:
    start = next(archive.chunks(name), b"")[:20_000]
    return start.replace(b"\0", b"").decode("ascii", "ignore").lstrip()  # in any encoding


class _Reader:
    def __init__(self, source: Source) -> None:
        self.items = Items(source.choices)
        self.named: dict[str, str] = {}  # the topic of each file that a test names
        self.has_items = False
        self._parser = Parser()
        self._banks: set[str] = set()  # those that a quiz draws from
        self._first_files: dict[Draft, str] = {}

    def read(self, source: Source, name: str, find: FindPicture) -> None:
        try:
            for found in self._parser.items_in(source):
                if found.element.tag == "assessmentItemRef":
                    link = unquote(found.element.get("href", ""))
                    path = posixpath.join(posixpath.dirname(name), link)
                    self.named[posixpath.normpath(path)] = found.topic
                elif found.element.tag in BANK_LINKS:
                    self._banks.add(found.element.get("sourcebank_ref") or text_in(found.element))
                else:
                    source.report(0)
                    self._add(found, name, find)
        except BrokenXmlError as error:
            warning = translate(
                "banks", "The XML is broken here ({reason}). The rest cannot be read."
            ).format(reason=error)
            self.items.collector.warn(WHOLE_FILE, f"{name}: {warning}" if name else warning)

    def reading(self) -> Reading:
        if self._banks - self._parser.banks:
            warning = translate(
                "banks",
                "The quiz also draws questions from a bank that is not in this file. "
                "Export the whole course to get them.",
            )
            self.items.collector.warn(WHOLE_FILE, warning)
        return self.items.finish().reading()

    def _add(self, found: Found, name: str, find: FindPicture) -> None:
        self.has_items, warnings = True, self.items.warnings
        shown = partial(content_from_html, find_picture=find, warnings=warnings)
        read = _READERS.get(found.element.tag, pool.read_item)
        draft, error, _ = read(found.element, shown, warnings)
        # A course has a question both in its bank and in each quiz that asks it.
        if not error and self._first_files.setdefault(draft, name) != name:
            repeat = translate("banks", "A second copy of “{text}”")
            self.items.pass_over(repeat.format(text=draft.body.text))
        else:
            topic = tidy(found.topic or self.named.get(name, ""))
            self.items.add(replace(draft, topic=topic), error)
