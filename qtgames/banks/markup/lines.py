"""Gathers runs of text into lines, with the spaces that a browser would show."""

import re
from collections.abc import Iterator
from itertools import groupby

from qtgames.banks.markup.characters import EMPTY_FORMULA
from qtgames.banks.tidying import plain_characters
from qtgames.content.formulas.finding import may_hold_formulas, split_formulas
from qtgames.rules.questions.content import Code, Content, Emphasis, Part, Picture, Words

_SPACES = re.compile(r"[ \t\n\r\f]+")
_GAPS = re.compile(r"[ \xa0]+")

_Line = list[Words]


class Lines:
    def __init__(self) -> None:
        self._done: list[_Line | Code | Picture] = []
        self._line: _Line = []
        self._code: list[str] = []
        self._lead = ""  # a list item's mark, or an indentation: it waits for the line's text
        self._space: Words | None = None  # waits too, as no line ends with one
        self._had_space = False

    @property
    def ends_with_space(self) -> bool:
        return self._space is not None or (not self._line and self._had_space)

    def add(self, text: str, emphasis: Emphasis) -> None:
        """Spaces run together. Only no-break ones at the start of a line indent it."""
        if Emphasis.CODE not in emphasis:
            text = text.replace(EMPTY_FORMULA, "")
        text = _SPACES.sub(" ", text)
        words = text.strip(" \xa0")
        before = text[: len(text) - len(text.lstrip(" \xa0"))]
        self._had_space |= bool(before)
        if self._line and before:
            self._space = self._space or Words(" ", emphasis)
        elif "\xa0" in before or (before and self._lead.isspace()):
            self._lead += before if self._lead else before.lstrip(" ")
        if words:
            self.add_as_it_is(_GAPS.sub(" ", words), emphasis)
            self._space = Words(" ", emphasis) if text[-1] in " \xa0" else None

    def add_as_it_is(self, text: str, emphasis: Emphasis) -> None:
        self._end_code()
        if self._lead:
            self._line.append(Words(self._lead))
        if self._space:
            self._line.append(self._space)
        self._line.append(Words(text, emphasis))
        self._lead, self._space = "", None

    def add_code(self, text: str) -> None:
        if not self._code:
            self._end_item()
        self._code.append(text)

    def add_picture(self, picture: Picture) -> None:
        self._end_code()
        self._end_item()
        self._done.append(picture)

    def begin_item(self, mark: str) -> None:
        self._end_item()
        self._lead = mark

    def begin_cell(self) -> None:
        """For each but the first in its row."""
        self.add(" | ", Emphasis.NONE)

    def end_line(self) -> None:
        if self._line:
            self._done.append(self._line)
        self._line, self._space = [], None
        self._lead = "" if self._lead.isspace() else self._lead

    def end_code_line(self) -> None:
        if self._code and not self._code[-1].endswith("\n"):
            self._code.append("\n")

    def end_block(self) -> None:
        self._end_code()
        self.end_line()

    def content(self) -> Content:
        self._end_code()
        self._end_item()
        parts: list[Part] = []
        for is_code, run in groupby(self._done, _is_all_code):
            lines = list(run)
            if is_code and len(lines) > 1:
                parts.append(Code("\n".join(map(_text_of, lines))))
            else:
                parts += _joined(lines)
        return Content.of(_with_whole_formulas(parts)).with_text(plain_characters)

    def _end_item(self) -> None:
        """An item's mark shows even if no words follow it."""
        if self._lead.strip():
            self._done.append([Words(self._lead.rstrip())])
        self._lead = ""
        self.end_line()

    def _end_code(self) -> None:
        if self._code:
            self._done.append(Code("".join(self._code)))
            self._code = []


def _is_all_code(line: _Line | Code | Picture) -> bool:
    return isinstance(line, list) and all(
        Emphasis.CODE in words.emphasis or words.text.isspace() for words in line
    )


def _text_of(line: _Line | Code | Picture) -> str:
    return "".join(words.text for words in line) if isinstance(line, list) else ""


def _joined(lines: list[_Line | Code | Picture]) -> Iterator[Part]:
    for line in lines:
        yield from [*line, Words("\n")] if isinstance(line, list) else [line]


def _with_whole_formulas(parts: list[Part]) -> Iterator[Part]:
    """An editor may change the emphasis in mid-formula, where it would hide the formula."""
    for is_prose, group in groupby(parts, _is_prose):
        run = list(group)
        words = [part for part in run if isinstance(part, Words)]
        text = _text_of(words)
        if not is_prose or not may_hold_formulas(text):
            yield from run
            continue
        emphases = [each.emphasis for each in words for _ in each.text]
        start = 0
        for piece in split_formulas(text):
            end = start + len(piece if isinstance(piece, str) else piece.typed)
            if not isinstance(piece, str) and not piece.typed[1].isalnum():
                emphases[start:end] = [emphases[start]] * (end - start)
            start = end
        for emphasis, pairs in groupby(zip(emphases, text, strict=True), lambda pair: pair[0]):
            yield Words("".join(letter for _, letter in pairs), emphasis)


def _is_prose(part: Part) -> bool:
    return isinstance(part, Words) and Emphasis.CODE not in part.emphasis
