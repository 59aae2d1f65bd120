"""Reads a typed quiz from its lines, whatever file they came from."""

from collections.abc import Sequence

from qtgames.banks.formats import aiken
from qtgames.banks.lines.line import Line, Part
from qtgames.banks.results import Reading
from qtgames.banks.source import Source


def looks_like_quiz(lines: Sequence[Line]) -> bool:
    from qtgames.banks.choices import NO_CHOICES

    return aiken.FORMAT.recognises(Source(b"", NO_CHOICES).with_text(_text(lines[:400])))


def read_lines(lines: Sequence[Line], source: Source) -> Reading:
    return aiken.FORMAT.read(source.with_text(_text(lines)))


def _text(lines: Sequence[Line]) -> str:
    rows = [""] * (lines[-1].number if lines else 0)
    for line in lines:
        if line.part is not Part.MARGIN:
            rows[line.number - 1] = f"{line.label.text} {line.text}" if line.label else line.text
    return "\n".join(rows)
