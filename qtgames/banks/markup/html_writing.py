"""Writes content as HTML that a browser shows as it is, and that reads back the same."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from qtgames.banks.markup import content_from_html
from qtgames.banks.markup.formulas import as_a_page_needs_it
from qtgames.content.formulas.finding import split_formulas
from qtgames.rules.questions.content import Code, Content, Emphasis, Picture, Words

_TAGS = {Emphasis.CODE: "code", Emphasis.UNDERLINE: "u", Emphasis.ITALIC: "em"}
_TAGS |= {Emphasis.BOLD: "strong"}
_SIMPLE = re.compile(r"[\w.,;:!?'()+=/*%-]+(?: [\w.,;:!?'()+=/*%-]+)*")
# A site would take these for a language's mark, a formula or an attached file.
_TRAP = re.compile(r"\{(?=\s*mlang)|«(?=math)|@(?=@PLUGINFILE)", re.I)


def html_of(content: Content, address_of: Callable[[Picture], str]) -> tuple[str, bool]:
    """The HTML, and whether it reads back as the same content."""
    if not content.rich and _SIMPLE.fullmatch(content.text) and content.text.isascii():
        return f"<p>{content.text}</p>", True
    addresses = {picture: address_of(picture) for picture in content.pictures}
    shown = {(address, each.description): each for each, address in addresses.items()}

    def find(address: str, description: str) -> Picture:
        return shown.get((address, description), Picture(""))

    for keeps_spaces in (False, True):
        written = "".join(_blocks(content, addresses, keeps_spaces))
        if content_from_html(written, find, []) == content:
            return written, True
    return written, False


def _blocks(content: Content, addresses: dict[Picture, str], keeps_spaces: bool) -> Iterator[str]:
    for _, group in groupby(content.parts, type):
        run = list(group)
        if words := [part for part in run if isinstance(part, Words)]:
            yield _paragraph(words, keeps_spaces)
        for part in run:
            if isinstance(part, Code):
                yield f"<pre>{_escaped(part.text)}</pre>"
            elif isinstance(part, Picture):
                description = _escaped(part.description).replace('"', "&quot;")
                yield f'<p><img src="{addresses[part]}" alt="{description}" class="img-fluid"></p>'


def _paragraph(run: Sequence[Words], keeps_spaces: bool) -> str:
    inside = "".join(map(_emphasised, run))
    if keeps_spaces:
        return f'<p style="white-space: pre-wrap">{inside}</p>'
    return "<p>" + inside.replace("\n", "<br>") + "</p>"


def _emphasised(words: Words) -> str:
    pieces = [words.text] if Emphasis.CODE in words.emphasis else split_formulas(words.text)
    written = "".join(
        _escaped(piece) if isinstance(piece, str) else as_a_page_needs_it(_escaped(piece.typed))
        for piece in pieces
    )
    for emphasis, tag in _TAGS.items():
        written = f"<{tag}>{written}</{tag}>" if emphasis in words.emphasis else written
    return written


def _escaped(text: str) -> str:
    written = _TRAP.sub(lambda trap: f"&#{ord(trap[0])};", html.escape(text, quote=False))
    # An accent with no letter of its own would join the ">" before it.
    is_bare_accent = written and unicodedata.combining(written[0])
    return f"&#{ord(written[0])};{written[1:]}" if is_bare_accent else written
