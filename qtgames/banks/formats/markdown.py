"""A quiz in Markdown, as a chat assistant writes it."""

import re

from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source

# Plain text must stay as it was typed, so these are what hardly occurs by chance.
_SIGN = re.compile(
    r"^ {0,3}#{2,6} +\S|^\s*[-*+] +\[[ xX]\] |"
    r"(?<![\w*])\*\*[^\s*][^*\n]*+\*\*(?!\d)|!\[[^\]\n]*+\]\(",
    re.MULTILINE,
)
_FIRST_HEADING = re.compile(r"# +\S")


def _recognises(source: Source) -> bool:
    signs = len(_SIGN.findall(source.head)) + bool(_FIRST_HEADING.match(source.head))
    if signs < 2:
        return False
    from qtgames.banks.lines.markdown import lines_of_markdown
    from qtgames.banks.quiz.reader import looks_like_quiz

    head = Source(b"", source.choices).with_text(source.head[:30_000])
    return looks_like_quiz(lines_of_markdown(head))


def _read(source: Source) -> Reading:
    from qtgames.banks.lines.markdown import lines_of_markdown
    from qtgames.banks.quiz.reader import read_lines

    return read_lines(lines_of_markdown(source), source)


FORMAT = Format("Markdown", _recognises, _read)
