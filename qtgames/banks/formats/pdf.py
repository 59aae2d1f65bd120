"""A quiz in a PDF that has text."""

import re
from dataclasses import replace

from qtgames.banks.results import WHOLE_FILE, Problem, Reading
from qtgames.banks.source import Format, Source

# Some web servers put a few bytes before it. A question about PDFs has no object after it.
_START = re.compile(rb"%PDF-|.{1,1000}?%PDF-\d\.\d\s.{0,200}?\d+ \d+ obj\b", re.DOTALL)


def _recognises(source: Source) -> bool:
    return not source.content.startswith(b"PK") and bool(_START.match(source.content))


def _read(source: Source) -> Reading:
    from qtgames.banks.lines.pdf.document import read_pdf
    from qtgames.banks.quiz.reader import read_lines

    document = read_pdf(source)
    reading = read_lines(document.lines, source)
    of_pages = (Problem(WHOLE_FILE, warning) for warning in document.warnings)
    return replace(reading, problems=(*of_pages, *reading.problems))


FORMAT = Format("PDF", _recognises, _read)
