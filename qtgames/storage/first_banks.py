"""Reads a library bank exactly as the first release wrote it, with no guessing."""

import csv
import io
import re
from collections.abc import Iterator
from string import ascii_lowercase

from qtgames.banks.choices import NO_CHOICES
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.garbage import collector_paused
from qtgames.banks.results import Reading
from qtgames.banks.source import STRIDE, Progress
from qtgames.cells import unguarded
from qtgames.rules.questions.category import Category

_OPTIONS = [f"option {letter}" for letter in ascii_lowercase]
_FIRST = ["Question no", "question category", "question text", *_OPTIONS[:4], "correct choice"]
_LAST = ["topic", "explanation"]
# Where a letter was also an option's text, it was spelled "option a", "a)", "(a)" or the like.
_KEY = re.compile(r"(?:option |[(\[])?([a-z])[).\]:]?")


@collector_paused()
def read_first_bank(content: bytes, report: Progress) -> Reading | None:
    """None if anything in it is not as that release would have written it."""
    collector = Collector(NO_CHOICES)
    try:
        for line, draft in _drafts(io.BytesIO(content), len(content), report):
            collector.add(line, draft)
    except (ValueError, csv.Error):
        return None
    return collector.reading()


def _drafts(file: io.BytesIO, size: int, report: Progress) -> Iterator[tuple[int, Draft]]:
    rows = csv.reader(io.TextIOWrapper(file, "utf-8-sig", newline=""), strict=True)
    header = next(rows, [])
    if header != [*_FIRST, *_OPTIONS[4 : len(header) - 6], *_LAST]:
        raise ValueError("another header")
    line = 2
    for number, cells in enumerate(rows, 1):
        if len(cells) != len(header) or cells[0] != str(number):
            raise ValueError("another row")
        if number % STRIDE == 0:
            report(file.tell() / size)
        yield line, _draft([unguarded(cell) if "'" in cell else cell for cell in cells])
        line = rows.line_num + 1


def _draft(cells: list[str]) -> Draft:
    _, category, text, a, b, c, d, key, *more, topic, explanation = cells
    letter = _KEY.fullmatch(key)
    if key and not letter:
        raise ValueError("another key")
    # An empty cell is no option, even between two others.
    filled = {ascii_lowercase[at]: cell for at, cell in enumerate((a, b, c, d, *more)) if cell}
    answer = list(filled).index(letter[1]) if letter and letter[1] in filled else None
    return Draft.plain(text, filled.values(), answer, Category(int(category)), topic, explanation)
