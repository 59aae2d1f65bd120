"""Walks through HTML, and keeps what a question's card can show of it."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser

from qtgames.banks.decoding import system_language
from qtgames.banks.limits import MOST_CHARACTERS, MOST_PICTURES
from qtgames.banks.markup import formulas, languages
from qtgames.banks.markup.characters import raise_or_lower
from qtgames.banks.markup.lines import Lines
from qtgames.banks.markup.lists import Numbering
from qtgames.banks.markup.looks import Attributes, Look, Spacing, script_of, style_of
from qtgames.banks.markup.pictures import FindPicture, address_of_drawing, warn_once
from qtgames.banks.markup.tags import (
    BLOCKS,
    EMPTY,
    ENDED_BY,
    PLAYERS,
    TooManyTagsError,
    only_real_tags,
)
from qtgames.banks.tidying import tidy
from qtgames.content.pictures.adding import missing_picture
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Emphasis, Picture

_DEEPEST = 100  # elements within each other. Deeper ones give only their text.
_LONGEST = 50 * MOST_CHARACTERS
_INDENT = "    "
_CELLS = ("td", "th")
_ANKI_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_SOUND_OR_FILM = re.compile(
    r"\.(?:mp[34]|m4[av]|og[gav]|wav|flac|aac|webm|mov|avi|flv|wm[av]|swf)(?:[?#]|$)"
    r"|youtube\.com/|youtu\.be/|vimeo\.com/",
    re.I,
)


def read_html(
    source: str, find_picture: FindPicture, warnings: list[str], *, keeps_lines: bool
) -> Content:
    """What is far too long comes back unread, for the check to refuse."""
    marked = formulas.with_formulas_as_typed(formulas.with_wiris_as_mathml(source))
    marked = languages.with_marks_as_spans(marked)
    try:
        marked = only_real_tags(marked)
    except TooManyTagsError:
        return Content(tidy(source))
    reader = _Reader(find_picture, warnings, languages.languages_in(marked), keeps_lines)
    try:
        reader.feed(marked)
        reader.close()
    except _TooLongError:
        return Content(tidy(source))
    return reader.content()


class _TooLongError(Exception):
    pass


@dataclass
class _Element:
    tag: str
    look: Look
    numbering: Numbering | None = None  # of a list
    cells: int = 0  # of a row
    script: str = ""
    outer: Lines | None = None  # where a script's text goes once it is whole


class _Reader(HTMLParser):
    def __init__(
        self, find_picture: FindPicture, warnings: list[str], spoken: list[str], keeps_lines: bool
    ) -> None:
        super().__init__()
        self._find_picture = find_picture
        self._warnings = warnings
        self._keeps_lines = keeps_lines
        self._language = languages.chosen_of(spoken, system_language()) if spoken else ""
        self._lines = Lines()
        self._open = [_Element("", Look())]
        self._pictures = self._length = 0
        self._break_is_due = self._cell_is_empty = False

    def content(self) -> Content:
        self._close_down_to(1)
        return self._lines.content()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        while self._open[-1].tag in ENDED_BY.get(tag, ()):
            self._close_down_to(len(self._open) - 1)
        style = style_of(attributes)
        look = self._open[-1].look.within(tag, attributes, style)
        if self._language and languages.language_of(tag, attributes) not in ("", self._language):
            look = look._replace(is_hidden=True)
        element = _Element(tag, look)
        if not self._open[-1].look.is_hidden:
            self._note_media(tag, attributes)
        if not look.is_hidden:
            self._begin(element, attributes, style)
        if tag in EMPTY or "whole" in attributes or len(self._open) > _DEEPEST:
            return
        self._open.append(element)
        if look.spacing is not Spacing.CODE and (script := script_of(tag, style)):
            self._go_on()
            element.script, element.outer, self._lines = script, self._lines, Lines()

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                self._close_down_to(depth)
                return

    def handle_data(self, data: str) -> None:
        if "[sound:" in data and self._open[-1].look.spacing is Spacing.COLLAPSED:
            data, count = _ANKI_SOUND.subn("", data)
            self._note_media("audio" if count else "", {})
        look = self._open[-1].look
        if look.is_hidden or not data:
            return
        self._length += len(data)
        if self._length > _LONGEST:
            raise _TooLongError
        if look.spacing is Spacing.CODE:
            self._go_on()
            self._lines.add_code(data)
        elif look.spacing is Spacing.KEPT:
            self._go_on()
            self._lines.add_as_it_is(data, look.emphasis)
        else:
            for at, line in enumerate(data.split("\n") if self._keeps_lines else [data]):
                self._break_is_due |= at > 0 and not self._cell_is_empty
                if line.strip() or ("\xa0" in line and not self._cell_is_empty):
                    self._go_on()
                self._lines.add(line, look.emphasis)

    def _begin(self, element: _Element, attributes: Attributes, style: Attributes) -> None:
        tag = element.tag
        if tag == "br" and element.look.spacing is Spacing.CODE:
            self._lines.add_code("\n")
        elif tag == "br" or tag in BLOCKS:
            self._break_line()
        if tag in ("ol", "ul"):
            element.numbering = Numbering.of(tag, attributes, style)
        elif tag == "li" and element.look.spacing is not Spacing.CODE:
            lists = [each.numbering for each in self._open if each.numbering] or [Numbering()]
            mark = lists[-1].next_mark(attributes, style)
            self._go_on()
            self._lines.begin_item(_INDENT * (len(lists) - 1) + (f"{mark} " if mark else ""))
        elif tag in _CELLS:
            self._begin_cell()
        elif tag in ("rt", "q"):
            self.handle_data("(" if tag == "rt" else "“")
        elif tag == "img" or "whole" in attributes:
            self._add_figure(tag, attributes, element.look)

    def _close_down_to(self, depth: int) -> None:
        while len(self._open) > depth:
            if self._open[-1].tag in ("rt", "q"):
                self.handle_data(")" if self._open[-1].tag == "rt" else "”")
            element = self._open.pop()
            if element.outer:
                inner, self._lines = self._lines, element.outer
                self._add_script(inner, element)
            if element.tag in _CELLS:
                self._break_is_due = self._cell_is_empty = False
            elif element.tag in BLOCKS and not element.look.is_hidden:
                self._break_line()

    def _add_script(self, inner: Lines, element: _Element) -> None:
        gap = " " if inner.ends_with_space else ""
        small = inner.content()
        if text := "".join(each.text for each in small.parts if not isinstance(each, Picture)):
            self._lines.add(raise_or_lower(text, element.script), element.look.emphasis)
        self._lines.add(gap, element.look.emphasis)
        for picture in small.pictures:
            self._lines.add_picture(picture)

    def _break_line(self) -> None:
        """The break waits for more to show, since a cell's last paragraph must not end its row."""
        if self._open[-1].look.spacing is Spacing.CODE:
            self._lines.end_code_line()
        elif not self._cell_is_empty:
            self._break_is_due = True

    def _go_on(self) -> None:
        if self._break_is_due:
            self._lines.end_block()
        self._break_is_due = self._cell_is_empty = False

    def _begin_cell(self) -> None:
        row = next((each for each in reversed(self._open) if each.tag == "tr"), self._open[0])
        self._go_on()
        if row.cells:
            self._lines.begin_cell()
        row.cells += 1
        self._cell_is_empty = True

    def _add_figure(self, tag: str, attributes: Attributes, look: Look) -> None:
        whole = attributes.get("whole", "")
        if tag == "svg":
            title = re.search(r"<title>([^<>]*)</title>", whole)
            self._add_picture(address_of_drawing(whole), title[1] if title else "")
        elif formula := formulas.from_element(tag, attributes):
            self._go_on()
            self._lines.add(formula, look.emphasis & ~Emphasis.CODE)
        elif tag == "img":
            self._add_picture(attributes.get("src", "").strip(), attributes.get("alt", ""))

    def _add_picture(self, reference: str, description: str) -> None:
        self._pictures += 1
        find = self._find_picture if self._pictures <= MOST_PICTURES else missing_picture
        self._go_on()
        self._lines.add_picture(find(reference, tidy(description)))

    def _note_media(self, tag: str, attributes: Attributes) -> None:
        link = attributes.get("href", "") if tag == "a" else ""
        if tag in PLAYERS or _SOUND_OR_FILM.search(link):
            warning = translate("banks", "The question has a sound or a film, which is not played.")
            warn_once(self._warnings, warning)
        elif link.startswith("@@PLUGINFILE@@"):
            warning = translate("banks", "The question links to a file, which is not shown.")
            warn_once(self._warnings, warning)
