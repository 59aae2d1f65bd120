"""Turns HTML and Markdown into content. The parsers load only when a text needs them."""

import re

from qtgames.banks.markup.characters import EMPTY_FORMULA, raise_or_lower, unescape
from qtgames.banks.markup.pictures import FindPicture, picture_finder
from qtgames.banks.markup.tags import looks_like_html
from qtgames.banks.tidying import plain_characters
from qtgames.rules.questions.content import Content

__all__ = [
    "FindPicture",
    "content_from_html",
    "content_from_markdown",
    "looks_like_html",
    "picture_finder",
    "raise_or_lower",
    "unescape",
]

# Most texts are one line in the tags that an editor wraps round everything, and need no parser.
_ONE_PLAIN_LINE = re.compile(
    r"""(?> \s*+ <(?:p|div|span) (?> \ (?:dir|lang)="[\w-]*+"
            | \ style="(?> \ ?(?:text-align|font-size|color):[^;"]*+;?+ )*+" )*+ > ){0,4}+
        ([^<&\xa0«]*+)
        (?> (?: <br\ ?/?> | </(?:p|div|span)> | <p></p> ) \s*+ )*+""",
    re.VERBOSE,
)


def content_from_html(
    source: str, find_picture: FindPicture, warnings: list[str], *, keeps_lines: bool = False
) -> Content:
    """What a browser would show. `keeps_lines` is for typed text in which tags also work."""
    is_simple = "mlang" not in source and "[sound:" not in source and not keeps_lines
    if is_simple and (line := _ONE_PLAIN_LINE.fullmatch(source)):
        return Content(" ".join(plain_characters(line[1].replace(EMPTY_FORMULA, "")).split()))
    from qtgames.banks.markup.html_reading import read_html

    return read_html(source, find_picture, warnings, keeps_lines=keeps_lines)


def content_from_markdown(source: str, find_picture: FindPicture, warnings: list[str]) -> Content:
    from qtgames.banks.markup.markdown import html_from_markdown

    return content_from_html(html_from_markdown(source), find_picture, warnings)
