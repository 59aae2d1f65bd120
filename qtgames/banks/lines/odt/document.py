"""Walks through an OpenDocument text's paragraphs, lists and tables."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from xml.etree.ElementTree import Element

from qtgames.banks.lines.line import Part, Place, Run
from qtgames.banks.lines.odt.frames import SHAPES, Frames, is_level_line
from qtgames.banks.lines.odt.lists import Item, Lists
from qtgames.banks.lines.odt.styles import Names, Styles, points
from qtgames.banks.lines.office.fonts import as_shown
from qtgames.banks.lines.office.paragraphs import Paragraph, in_margin, shade
from qtgames.banks.lines.office.xml_part import XmlPart, integer, whole_part
from qtgames.banks.packages.archive import Archive, DamagedArchiveError

_STREAMED = {"document-content", "body", "text", "section", "table", "list"}
_ROW_GROUPS = ("table-header-rows", "table-rows", "table-row-group")
_LEFT_OUT = {"tracked-changes", "annotation", "ruby-text", "number", "script", "desc", "title"}
_CHARACTERS = {"tab": "\t", "line-break": "\n"}
_SPACES = re.compile(r"[ \t\r\n]+")
_MOST_SPACES = 200
_MOST_REPEATS = 20


def paragraphs_of(archive: Archive, report: Callable[[float], object]) -> Iterator[Paragraph]:
    return _Document(archive, report).paragraphs()


def _mark_style(paragraph: Element) -> str:
    """A number looks like its paragraph's mark, which LibreOffice may write as an empty span."""
    marks = (each for each in paragraph[-1:] if each.tag == "span" and not (each.text or len(each)))
    return paragraph.get("marker-style-name") or next(
        (each.get("style-name", "") for each in marks), ""
    )


def _form_field(mark: Element) -> str:
    """A checkbox or a drop-down list that came from Word."""
    values = [(each.get("name"), each.get("value", "")) for each in mark]
    if mark.get("type", "").endswith("FORMCHECKBOX"):
        return "☒" if ("Checkbox_Checked", "true") in values else "☐"
    entries = [value for name, value in values if name == "Dropdown_ListEntry"] or [""]
    return entries[integer(dict(values).get("Dropdown_Selected")) % len(entries)]


class _Document:
    def __init__(self, archive: Archive, report: Callable[[float], object]) -> None:
        self._archive = archive
        self._xml = XmlPart(archive, "content.xml", report, _STREAMED)
        self._styles = Styles()
        self._lists = Lists(self._styles)
        self._frames = Frames(archive, self._styles)
        self._tables = count()
        self._boxes: dict[str, str] = {}  # the form's checkboxes, by their ids
        self._is_in_margin = False
        self._last_style = ""

    def paragraphs(self) -> Iterator[Paragraph]:
        common = whole_part(self._archive, "styles.xml")
        self._styles.add(common)
        header, footer = (self._margins(common, kind) for kind in ("header", "footer"))
        root = self._xml.root()
        if root.tag != "document-content":
            raise DamagedArchiveError
        yield from header
        for part in self._xml.children(root):
            if part.tag == "body":
                yield from self._blocks(part)
            else:
                self._styles.add(part)
        yield from footer

    def _margins(self, common: Element, kind: str) -> list[Paragraph]:
        self._is_in_margin = True
        parts = (each for each in common.iterfind("*/master-page/*") if each.tag.startswith(kind))
        found = {each.text: each for part in parts for each in self._blocks(part)}
        self._is_in_margin = False
        return in_margin(list(found.values()))

    def _blocks(
        self,
        parent: Element,
        place: Place | None = None,
        shading: str = "",
        item: Item | None = None,
    ) -> Iterator[Paragraph]:
        for block in self._xml.children(parent):
            if block.tag in ("p", "h"):
                yield self._paragraph(block, place, shading, item)
            elif block.tag == "list":
                yield from self._list(block, place, shading, item)
            elif block.tag == "table":
                yield from self._table(block)
            elif block.tag == "forms":
                self._note_boxes(block)
            elif block.tag == "frame" or block.tag in SHAPES:  # it is tied to the page
                paragraph = Paragraph()
                self._inline(block, paragraph, ("",), "")
                yield paragraph
            elif block.tag == "section" and block.get("display") == "none":
                yield Paragraph(hidden=[f"{each.text} " for each in self._blocks(block)])
            elif block.tag not in _LEFT_OUT and not block.tag.endswith("-source"):
                yield from self._blocks(block, place, shading, item)

    def _note_boxes(self, forms: Element) -> None:
        for box in (*forms.iter("checkbox"), *forms.iter("radio")):
            is_set = box.get("current-state") == "checked" or box.get("current-selected") == "true"
            self._boxes[box.get("id", "")] = f"{'☒' if is_set else '☐'} {box.get('label', '')}"

    def _list(
        self, element: Element, place: Place | None, shading: str, outer: Item | None
    ) -> Iterator[Paragraph]:
        common = self._lists.begin(element, outer)
        for each in self._xml.children(element):
            style = each.get("style-override", common.style)
            item = replace(common, style=style, start=each.get("start-value"))
            item.is_labelled = each.tag == "list-item"
            yield from self._blocks(each, place, shading, item)

    def _rows(self, parent: Element) -> Iterator[Element]:
        for each in self._xml.children(parent):
            if each.tag in _ROW_GROUPS:
                yield from self._rows(each)
            elif each.tag == "table-row":
                yield each

    def _table(self, table: Element) -> Iterator[Paragraph]:
        number = next(self._tables)
        for at, row in enumerate(self._rows(table)):
            column = 0
            for cell in row:
                settings = self._styles.settings("table-cell", cell.get("style-name", ""))
                repeats = max(1, integer(cell.get("number-columns-repeated")))
                if cell.tag == "table-cell":
                    place, shading = Place(number, at, column), shade(settings.get("shading", ""))
                    paragraphs = list(self._blocks(cell, place, shading))
                    yield from paragraphs
                    for more in range(column + 1, column + min(repeats, _MOST_REPEATS)):
                        yield from (
                            replace(each, place=Place(number, at, more), attached=[])
                            for each in paragraphs[:1]
                        )
                column += repeats

    def _paragraph(
        self, element: Element, place: Place | None, shading: str, item: Item | None
    ) -> Paragraph:
        style = element.get("style-name", "")
        settings = self._styles.settings("paragraph", style)
        paragraph = Paragraph(place=place)
        self._contents(element, paragraph, (style,), shading)
        level = integer(element.get("outline-level") or settings.get("default-outline-level"))
        if item is None and element.tag == "h" and settings.get("list-style-name") != "":
            item = Item("", max(1, level), self._lists.outline)
        if item and item.is_labelled and element.get("is-list-header") != "true":
            item.is_labelled = False
            item.style = item.style or settings.get("list-style-name", "") * (element.tag == "p")
            text, own = self._lists.next_label(item)
            names = (style, _mark_style(element), own)
            if text and not (type := self._styles.type(names, text, shading)).is_hidden:
                paragraph.label, paragraph.depth = Run(text, type.look), item.depth
        if level > 0 or element.tag == "h":
            paragraph.part, paragraph.depth = Part.HEADING, max(1, level)
        named = settings.get("parent-style-name", style)
        is_joined = settings.get("contextual-spacing") == "true" and named == self._last_style
        paragraph.space_above = None if is_joined else points(settings.get("margin-top", ""))
        paragraph.space_below = points(settings.get("margin-bottom", ""))
        self._last_style = named
        return paragraph

    def _contents(self, parent: Element, paragraph: Paragraph, names: Names, shading: str) -> None:
        self._add(_SPACES.sub(" ", parent.text or ""), paragraph, names, shading)
        for each in parent:
            self._inline(each, paragraph, names, shading)
            self._add(_SPACES.sub(" ", each.tail or ""), paragraph, names, shading)

    def _add(self, text: str, paragraph: Paragraph, names: Names, shading: str) -> None:
        if text:
            type = self._styles.type(names, text, shading)
            paragraph.add(as_shown(text, type.font), type)

    def _inline(self, element: Element, paragraph: Paragraph, names: Names, shading: str) -> None:
        tag = element.tag
        if tag == "span":
            self._contents(element, paragraph, (*names, element.get("style-name", "")), shading)
        elif (text := self._text_of(element)) is not None:
            paragraph.add(text, self._styles.type(names, "", shading))
        elif tag == "note":
            paragraph.add_note(
                [each for body in element.iterfind("note-body") for each in self._blocks(body)]
            )
        elif tag == "hidden-text" and element.get("is-hidden") == "true":
            paragraph.hidden.append(element.get("string-value", ""))
        elif tag == "frame" or tag in SHAPES:
            self._drawn(element, paragraph, names, shading)
        elif tag not in _LEFT_OUT:
            self._contents(element, paragraph, names, shading)

    def _text_of(self, element: Element) -> str | None:
        if element.tag == "s":
            return " " * min(_MOST_SPACES, integer(element.get("c"), 1))
        if element.tag == "control":
            return self._boxes.get(element.get("control", ""), "")
        if element.tag == "fieldmark":
            return _form_field(element)
        return _CHARACTERS.get(element.tag)

    def _drawn(self, element: Element, paragraph: Paragraph, names: Names, shading: str) -> None:
        type = self._styles.type(names, "", shading)
        if type.is_hidden or is_level_line(element):
            return
        box = element.find("text-box") if element.tag == "frame" else element
        boxed = [] if box is None else list(self._blocks(Element("") if box.tag == "g" else box))
        is_oblong = element.find("enhanced-geometry[@type='ooxml-rect']") is not None
        is_oblong |= element.tag == "rect" or element.find("*[@type='rectangle']") is not None
        if (box is not None and box is not element) or (
            is_oblong and any(each.text.strip() for each in boxed)
        ):
            paragraph.attached += boxed
            return
        paragraph.attached += in_margin(boxed)
        if not self._is_in_margin:
            self._frames.add(element, paragraph, type)
