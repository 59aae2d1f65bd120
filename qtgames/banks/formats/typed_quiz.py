"""A quiz typed as plain text. Moodle's Aiken format is the plainest of them."""

from functools import lru_cache

from qtgames.banks.limits import check_count
from qtgames.banks.lines.text import lines_of_rows, lines_of_text
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source

_AIKEN, _OTHER = "Aiken", "Typed quiz"
_ENOUGH = 30_000  # characters at either end, to recognise it by


@lru_cache(maxsize=1)
def _name_for(text: str) -> str:
    from qtgames.banks.quiz.labels import Sort
    from qtgames.banks.quiz.reader import first_questions, is_quiz

    lines = lines_of_text(text)
    entries = first_questions(lines)
    if not is_quiz(entries):
        return ""
    lettered = [entry for entry in entries if entry.sort is Sort.LETTER]
    options = sum(len(entry.options) for entry in lettered)
    is_keyed = any(row.is_key for entry in lettered for row in entry.others)
    return _AIKEN if is_keyed or options * 2 > min(len(lines), 400) else _OTHER


def _is(name: str, source: Source) -> bool:
    text = source.text
    return _name_for(text[:_ENOUGH] + text[max(_ENOUGH, len(text) - _ENOUGH) :]) == name


def _read(source: Source) -> Reading:
    from qtgames.banks.quiz.reader import read_lines

    check_count(source.text.lower().count("\nanswer:"))
    return read_lines(lines_of_rows(source.each(source.text.split("\n"), 0, 0.05)), source)


AIKEN_FORMAT = Format(_AIKEN, lambda source: _is(_AIKEN, source), _read)
FORMAT = Format(_OTHER, lambda source: _is(_OTHER, source), _read)
