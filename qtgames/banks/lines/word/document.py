"""Walks through a Word document's paragraphs and tables."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import count
from posixpath import basename, dirname, join
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from qtgames.banks.lines.line import Part, Place, Run
from qtgames.banks.lines.office.fonts import bullet
from qtgames.banks.lines.office.paragraphs import Paragraph, in_margin
from qtgames.banks.lines.office.pictures import Pictures
from qtgames.banks.lines.office.xml_part import XmlPart, integer, whole_part
from qtgames.banks.lines.word.drawings import chosen
from qtgames.banks.lines.word.numbering import Numbering
from qtgames.banks.lines.word.runs import Runs
from qtgames.banks.lines.word.styles import Settings, Styles, is_on, settings_in, value
from qtgames.banks.packages.archive import Archive, DamagedArchiveError
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.questions.content import Emphasis

_WRAPPERS = {"body", "sdt", "sdtContent", "customXml", "ins", "moveTo"}
_STREAMED = {"document", "tbl", *_WRAPPERS}
_TWIPS = 20  # in a point


def paragraphs_of(archive: Archive, report: Callable[[float], object]) -> Iterator[Paragraph]:
    return _Document(archive, report).paragraphs()


def _links(archive: Archive, name: str) -> Iterator[tuple[str, str, str]]:
    """The id, the kind and the member of each link from a file. One to the web keeps its name."""
    for link in whole_part(archive, join(dirname(name), "_rels", basename(name) + ".rels")):
        target = link.get("Target", "")
        if link.get("TargetMode") != "External":
            target = archive.find(target, name) or archive.find(unquote(target), name) or target
        yield link.get("Id", ""), basename(link.get("Type", "")), target


class _Document:
    def __init__(self, archive: Archive, report: Callable[[float], object]) -> None:
        self._archive = archive
        mains = (target for _, kind, target in _links(archive, "") if kind == "officeDocument")
        main = next(mains, "word/document.xml")
        self._links = list(_links(archive, main))
        self._xml = XmlPart(archive, main, report, _STREAMED)
        self._styles = Styles(self._part("styles"))
        self._numbering = Numbering(self._part("numbering"), self._styles)
        targets = {link: target for link, _, target in self._links}
        self._runs = Runs(targets, Pictures(archive), self._boxed, self._note)
        self._margin_runs = Runs({}, None, self._margin, lambda reference: [])
        self._tables = count()
        self._last_style = ""

    def paragraphs(self) -> Iterator[Paragraph]:
        root = self._xml.root()
        if root.tag != "document":
            raise DamagedArchiveError
        yield from self._margins("header")
        yield from self._blocks(root, self._runs)
        yield from self._margins("footer")

    def _part(self, kind: str) -> Element:
        names = (target for _, each, target in self._links if each == kind)
        return whole_part(self._archive, next(names, f"word/{kind}.xml"))

    def _margins(self, kind: str) -> Iterator[Paragraph]:
        seen = set()
        for name in dict.fromkeys(target for _, each, target in self._links if each == kind):
            for paragraph in self._margin(whole_part(self._archive, name)):
                if paragraph.text not in seen or not paragraph.text:
                    seen.add(paragraph.text)
                    yield paragraph

    def _margin(self, parent: Element) -> list[Paragraph]:
        return in_margin(list(self._blocks(parent, self._margin_runs)))

    def _boxed(self, box: Element) -> Iterable[Paragraph]:
        return self._blocks(box, self._runs)

    @cached_property
    def _notes(self) -> dict[tuple[str, str | None], Element]:
        notes = (*self._part("footnotes"), *self._part("endnotes"))
        return {(note.tag + "Reference", note.get("id")): note for note in notes}

    def _note(self, reference: Element) -> list[Paragraph]:
        note = self._notes.pop((reference.tag, reference.get("id")), None)
        return [] if note is None else self._margin(note)

    def _unwrapped(self, parent: Element) -> Iterator[Element]:
        for child in self._xml.children(parent):
            if child.tag in _WRAPPERS:
                yield from self._unwrapped(child)
            elif child.tag == "AlternateContent":
                yield from self._unwrapped(chosen(child))
            else:
                yield child

    def _blocks(
        self, parent: Element, runs: Runs, place: Place | None = None, background: str = ""
    ) -> Iterator[Paragraph]:
        paragraph = Paragraph(place=place)
        for block in self._unwrapped(parent):
            if block.tag == "p" and not self._fill(paragraph, block, runs, background):
                continue
            if block.tag == "p" or (block.tag == "tbl" and (paragraph.pieces or paragraph.hidden)):
                yield paragraph
                paragraph = Paragraph(place=place)
            if block.tag == "tbl":
                yield from self._table(block, runs)
            elif block.tag == "altChunk":
                raise BadInputError(
                    translate(
                        "banks",
                        "The document holds text that only Word can unpack. "
                        "Open it in Word, save it again, and choose that copy.",
                    )
                )
        if paragraph != Paragraph(place=place):
            yield paragraph

    def _table(self, table: Element, runs: Runs) -> Iterator[Paragraph]:
        """A table's style is not looked at: its stripes and its bold first row mark no answer."""
        number = next(self._tables)
        rows = (each for each in self._unwrapped(table) if each.tag == "tr")
        for at, row in enumerate(each for each in rows if each.find("trPr/del") is None):
            column = max(0, integer(value(row, "trPr/gridBefore")))
            for cell in self._unwrapped(row):
                if cell.tag == "tc" and cell.find("tcPr/cellDel") is None:
                    shading = settings_in(cell.find("tcPr")).get("shd", "")
                    is_covered = value(cell, "tcPr/vMerge") in ("1", "continue")
                    if not is_covered or "".join(cell.itertext()).strip():
                        yield from self._blocks(cell, runs, Place(number, at, column), shading)
                    column += max(1, integer(value(cell, "tcPr/gridSpan")))

    def _fill(self, paragraph: Paragraph, element: Element, runs: Runs, background: str) -> bool:
        """Whether it ends here. With its mark deleted or hidden, it runs on into the next."""
        properties = element.find("pPr")
        settings = self._styles.paragraph(properties)
        style, background = settings["pStyle"], settings.get("shd") or background
        runs.read(element, paragraph, lambda own: self._styles.type(own, style, background))
        runs.end_paragraph()
        mark = None if properties is None else properties.find("rPr")
        if mark is not None and any(each.tag in ("del", "moveFrom") for each in mark):
            return False
        own = settings_in(mark)
        if self._styles.type(own, style, "").is_hidden and not paragraph.pieces:
            return bool(paragraph.hidden)
        self._label(paragraph, settings, own, background)
        self._lay_out(paragraph, settings)
        return True

    def _label(self, paragraph: Paragraph, settings: Settings, mark: Settings, shade: str) -> None:
        if (label := self._numbering.next_label(settings)) is None:
            return
        # A number looks like its paragraph's mark, but takes neither its underline nor its shading.
        own = {**mark, "u": "none", "shd": "", **label.level.run}
        type = self._styles.type(own, settings["pStyle"], shade)
        text = bullet(label.text, type.font) if label.level.style == "bullet" else label.text
        if text and not type.is_hidden:
            look = type.look._replace(emphasis=type.look.emphasis & ~Emphasis.CODE)
            paragraph.label, paragraph.depth = Run(text, look), label.depth

    def _lay_out(self, paragraph: Paragraph, settings: Settings) -> None:
        if (level := integer(settings.get("outlineLvl"), 9)) in range(9):
            paragraph.part, paragraph.depth = Part.HEADING, level + 1
        is_close = is_on(settings, "contextualSpacing")
        above, below = (integer(settings.get(side)) / _TWIPS for side in ("before", "after"))
        is_joined = is_close and settings["pStyle"] == self._last_style
        paragraph.space_above = None if is_joined else above
        paragraph.space_below = below
        self._last_style = settings["pStyle"]
