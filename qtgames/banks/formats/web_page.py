"""A quiz on a saved web page, or in the clipboard's HTML."""

import re

from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source

_START = re.compile(
    r"(?:<\?xml[^<>]*+>\s*+)?(?:<!--.{0,2000}?-->\s*+){0,5}"
    r"<(?:!doctype html|html|head|body|meta|title|style)[\s>]",
    re.IGNORECASE | re.DOTALL,
)


def _read(source: Source) -> Reading:
    from qtgames.banks.lines.html import lines_of_html
    from qtgames.banks.lines.office.one_table import read_as_table
    from qtgames.banks.quiz.reader import read_lines

    lines = lines_of_html(source.text, source)
    return read_as_table(lines, source) or read_lines(lines, source)


FORMAT = Format("Web page", lambda source: bool(_START.match(source.head)), _read)
