"""Turns Markdown into HTML, and leaves its formulas and sums as they were typed."""

import html
import re
import textwrap
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt

from qtgames.banks.limits import MOST_CHARACTERS
from qtgames.content.formulas.finding import split_formulas

# A star between two figures is a multiplication, and a row of underscores is a gap to fill.
_NO_EMPHASIS = re.compile(r"(?<=[^\W_]|\))\*{1,2}(?=\d)|(?<=[^\W_]|\))\*(?=[^\W_]|\()|_{4,}")
_EMBEDDED = re.compile(r"(?<=[(\"'])data:[\w/+;=-]*+,[\w+/=%]*+")
_STAND_IN = re.compile(r"qtgamesheld(\d{1,9})x")
_LONGEST = 10 * MOST_CHARACTERS


def html_from_markdown(source: str) -> str:
    if (
        len(_EMBEDDED.sub("", source)) > _LONGEST
    ):  # the check refuses it, so it is not worth parsing
        return source
    return with_formulas_held(source, _field_as_html)


def _field_as_html(text: str) -> str:
    text = textwrap.dedent(text).strip("\n")  # in XML it may follow the tags' margin
    # An option such as "> 5" or "- 3" is no quotation and no list.
    is_one_line = "\n" not in text and not re.match(r"#+ ", text)
    made: str = _parser().renderInline(text) if is_one_line else _parser().render(text)
    return made


def with_formulas_held(source: str, as_html: Callable[[str], str]) -> str:
    """`as_html` sees a stand-in for all that Markdown would spoil."""
    held: list[str] = []

    def hold(text: str) -> str:
        held.append(text)
        return f"qtgamesheld{len(held) - 1}x"

    def held_back(found: re.Match[str]) -> str:
        return hold(found[0])

    text = _EMBEDDED.sub(held_back, _STAND_IN.sub(held_back, source))
    pieces = []
    for piece in split_formulas(text):
        typed = piece if isinstance(piece, str) else piece.typed
        is_latex = not isinstance(piece, str) and not piece.is_mathml and "`" not in typed
        pieces.append(hold(typed) if is_latex else _NO_EMPHASIS.sub(held_back, typed))
    made = as_html("".join(pieces))
    return _STAND_IN.sub(lambda found: _given_back(found, held), made)


def _given_back(found: re.Match[str], held: list[str]) -> str:
    return html.escape(held[int(found[1])]) if int(found[1]) < len(held) else found[0]


def new_parser() -> MarkdownIt:
    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return True  # no link is followed, and the picture finder judges each address

    return Parser("commonmark", {"breaks": True}).enable("table")


_parser = cache(new_parser)
