"""A web page, or the clipboard's HTML, as lines."""

import re
from dataclasses import dataclass, replace
from html.parser import HTMLParser

from qtgames.banks.limits import MOST_LINES, TooManyCellsError
from qtgames.banks.lines.css import Classes, colour_in
from qtgames.banks.lines.line import PLAIN, Line, Look, Part, Place, Run
from qtgames.banks.markup import formulas, looks, picture_finder, raise_or_lower
from qtgames.banks.markup.lists import Numbering
from qtgames.banks.markup.looks import Attributes, Spacing
from qtgames.banks.markup.pictures import address_of_drawing
from qtgames.banks.markup.tags import BLOCKS, EMPTY, ENDED_BY, TooManyTagsError, only_real_tags
from qtgames.banks.source import Source
from qtgames.banks.tidying import plain_characters, tidy
from qtgames.rules.questions.content import Picture

_DEEPEST = 200
_CHUNK = 1 << 16
_CELLS = ("td", "th")
_HEADING = re.compile(r"h([1-6])")
_PARTS = {"pre": Part.CODE, "nav": Part.MARGIN, "button": Part.MARGIN}
_SPACES = re.compile(r"[ \t\n\r\f]+")
_WIDE_GAP = re.compile(r"[ \xa0]{3,}")  # as Word fills a tab


@dataclass
class _Element:
    tag: str
    seen: looks.Look
    look: Look = PLAIN
    part: Part = Part.BODY
    depth: int = 0
    script: str = ""
    numbering: Numbering | None = None
    place: Place | None = None


def lines_of_html(markup: str, source: Source) -> list[Line]:
    """They are counted as they read, unless a block gives its line as `data-line`."""
    try:
        markup = only_real_tags(formulas.with_wiris_as_mathml(markup), MOST_LINES)
    except TooManyTagsError:
        raise TooManyCellsError from None
    reader = _Reader(source)
    for at in range(0, len(markup), _CHUNK):
        source.report(0.5 * at / len(markup))
        reader.feed(markup[at : at + _CHUNK])
    reader.close()
    reader.end_line()
    return reader.lines


class _Reader(HTMLParser):
    def __init__(self, source: Source) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._warnings: list[str] = []
        self._find_picture = picture_finder(source.folder, self._warnings)
        self._classes = Classes()
        self._open = [_Element("", looks.Look())]
        self._runs: list[Run | Picture] = []
        self._label: Run | None = None
        self._first = self._open[0]  # the element in which the line began
        self._number = self._tables = 0
        self._follows_gap = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        while self._open[-1].tag in ENDED_BY.get(tag, ()):
            self.handle_endtag(self._open[-1].tag)
        if tag == "style":
            self._classes.learn(attributes.get("whole", ""))
        style = self._classes.style_of(attributes)
        element = self._inside(self._open[-1], tag, attributes, style)
        if not element.seen.is_hidden:
            self._begin(element, attributes, style)
        if not (tag in EMPTY or "whole" in attributes or len(self._open) > _DEEPEST):
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                if tag in BLOCKS or tag in _CELLS:
                    self.end_line()
                del self._open[depth:]
                return

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if element.seen.is_hidden:
            return
        if element.seen.spacing is Spacing.COLLAPSED:
            text = _WIDE_GAP.sub("\t", _SPACES.sub(" ", data))
            self._add(
                Run(raise_or_lower(text, element.script) if element.script else text, element.look)
            )
            return
        for at, text in enumerate(data.split("\n")):
            if at:
                self._break_line()
            self._add(Run(text, element.look))

    def end_line(self) -> None:
        first, runs = self._first, self._runs
        self._runs = []
        if not any(isinstance(run, Picture) or run.text.strip() for run in runs):
            self._follows_gap |= any("\xa0" in run.text for run in runs if isinstance(run, Run))
            return
        self._emit(_tidied(runs, first.part), first.part, first)

    def _emit(self, runs: tuple[Run | Picture, ...], part: Part, first: _Element) -> None:
        self._number = max(self._number, self.lines[-1].number + 1 if self.lines else 1)
        line = Line(self._number, runs, self._label, first.depth, part, self._follows_gap)
        self.lines.append(replace(line, place=first.place, warnings=tuple(self._warnings)))
        self._label, self._follows_gap = None, False
        self._warnings.clear()

    def _break_line(self) -> None:
        count = len(self.lines)
        self.end_line()
        if len(self.lines) == count:
            self._follows_gap = True
            self._number += self._open[-1].part is Part.CODE

    def _add(self, run: Run | Picture) -> None:
        if not any(isinstance(each, Picture) or each.text.strip() for each in self._runs[-20:]):
            self._first = self._open[-1]
        self._runs.append(run)

    def _inside(
        self, outer: _Element, tag: str, attributes: Attributes, style: Attributes
    ) -> _Element:
        seen = outer.seen.within(tag, attributes, style)
        colour = colour_in(style.get("color", attributes.get("color", "")))
        ground = style.get(
            "background-color", style.get("background", attributes.get("bgcolor", ""))
        )
        highlight = colour_in(ground) or ("#ffff00" if tag == "mark" else None)
        look = Look(
            seen.emphasis,
            outer.look.colour if colour is None else colour.removeprefix("#000000"),
            outer.look.highlight if highlight is None else highlight.removeprefix("#ffffff"),
            outer.look.is_struck
            or tag in ("s", "strike", "del")
            or "line-through" in style.get("text-decoration", ""),
        )
        script = looks.script_of(tag, style) or outer.script
        element = replace(outer, tag=tag, seen=seen, look=look, script=script, numbering=None)
        element.part = _PARTS.get(tag, outer.part)
        if heading := _HEADING.fullmatch(tag):
            element.part, element.depth = Part.HEADING, int(heading[1])
        return element

    def _begin(self, element: _Element, attributes: Attributes, style: Attributes) -> None:
        tag = element.tag
        if is_block := tag in BLOCKS or tag in _CELLS:
            self.end_line()
        if (line := attributes.get("data-line", "")).isdecimal() and len(line) < 9:
            self._number = int(line)
        self._follows_gap |= "data-gap" in attributes
        if tag == "br":
            self._break_line()
        elif is_block:
            self._begin_block(element, attributes, style)
        elif tag == "input" and attributes.get("type") in ("checkbox", "radio"):
            self._add(Run("☒ " if "checked" in attributes else "☐ "))
        elif tag == "img" or "whole" in attributes:
            self._add_figure(element, attributes)

    def _begin_block(self, element: _Element, attributes: Attributes, style: Attributes) -> None:
        tag, place = element.tag, element.place
        if tag in ("ol", "ul"):
            element.numbering = Numbering.of(tag, attributes, style)
            element.depth += 1
        elif tag == "li":
            lists = [each.numbering for each in self._open if each.numbering] or [Numbering()]
            mark = attributes.get("data-mark") or lists[-1].next_mark(attributes, style)
            self._label = Run(mark, element.look) if mark else None
        elif tag == "hr":
            self._emit((), Part.RULE, element)
        elif tag == "table":
            self._tables += 1
            element.place = Place(self._tables, -1, -1)
        elif place and tag in ("tr", *_CELLS):
            table = next(each for each in reversed(self._open) if each.tag == "table")
            _, row, column = table.place or place
            row, column = (row + 1, -1) if tag == "tr" else (max(row, 0), column + 1)
            table.place = element.place = Place(place.table, row, column)

    def _add_figure(self, element: _Element, attributes: Attributes) -> None:
        if formula := formulas.from_element(element.tag, attributes):
            self._add(Run(formula, element.look))
        elif element.tag == "svg":
            self._add(self._find_picture(address_of_drawing(attributes["whole"]), ""))
        elif element.tag == "img":
            reference, description = attributes.get("src", "").strip(), attributes.get("alt", "")
            self._add(self._find_picture(reference, tidy(description)))


def _tidied(runs: list[Run | Picture], part: Part) -> tuple[Run | Picture, ...]:
    """As a browser shows them: one space between two elements, and none at the line's start."""
    kept: list[Run | Picture] = []
    after_space = part is not Part.CODE
    for run in runs:
        if isinstance(run, Run):
            text = plain_characters(run.text)
            text = text.lstrip(" ") if after_space else text
            if not text:
                continue
            after_space, last = text[-1].isspace() and part is not Part.CODE, kept[-1:]
            if last and isinstance(last[0], Run) and last[0].look == run.look:
                text = last[0].text + text
                kept.pop()
            run = Run(text, run.look)
        kept.append(run)
    return tuple(kept)
