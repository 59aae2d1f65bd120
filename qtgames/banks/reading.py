"""Reads questions from a file of any known format, which is recognised by its content."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from qtgames.banks.choices import NO_CHOICES, Choices
from qtgames.banks.formats import format_of, qtbank
from qtgames.banks.garbage import collector_paused
from qtgames.banks.limits import MOST_MEGABYTES
from qtgames.banks.nonsense import doubted
from qtgames.banks.results import WHOLE_FILE, Problem, Reading, row_of
from qtgames.banks.source import Progress, Source
from qtgames.errors import BadInputError
from qtgames.files import MEGABYTE, FileError, read_bytes
from qtgames.messages import translate

__all__ = [
    "Choices",
    "Reading",
    "load_questions",
    "read_clipboard",
    "read_content",
    "read_file",
    "read_text",
]

_FROM_A_SPREADSHEET = re.compile(
    r"office:excel|Excel\.Sheet|google-sheets-html|data-sheets-|sdval="
)
_DATA_FORMATS = ("CSV", "GIFT", "JSON", "Moodle XML", "Anki", "Blackboard", "Brightspace")


def read_content(
    content: bytes,
    choices: Choices = NO_CHOICES,
    progress: Progress | None = None,
    folder: Path | None = None,
) -> Reading:
    """Raises BadInputError only if the whole is unreadable. A bad row is one of the problems."""
    if len(content) > MOST_MEGABYTES * MEGABYTE:
        cause = translate("files", "The file is larger than the limit of {limit} MB.")
        raise BadInputError(cause.format(limit=MOST_MEGABYTES))
    return _read(Source(content, choices, progress, folder))


def _read(source: Source) -> Reading:
    source.report(0)
    with collector_paused():
        found = format_of(source)
        reading = found.read(source)
    reading = replace(reading, format_name=reading.format_name or found.name)
    if found is not qtbank.FORMAT:  # which holds just what its author made in the editor
        reading = doubted(reading, source.choices)
    if decoded := source.decoded:
        reading = replace(reading, encoding=decoded.encoding, encoding_is_guess=decoded.is_guess)
    source.report(1)
    return reading


def read_text(
    text: str, choices: Choices = NO_CHOICES, progress: Progress | None = None
) -> Reading:
    """For cells pasted from a spreadsheet, or the text of any other format."""
    content = text.encode("utf-8-sig", "replace")
    return replace(read_content(content, replace(choices, encoding=None), progress), encoding=None)


def read_clipboard(
    text: str, html: str, choices: Choices = NO_CHOICES, progress: Progress | None = None
) -> Reading:
    """The HTML has what the text lacks, such as bold keys. Cells are surer as text."""
    if not html.strip() or _FROM_A_SPREADSHEET.search(html[:20_000]):
        return read_text(text, choices, progress)
    page = None
    with suppress(BadInputError):
        page = read_text(f"<html>{html}", choices, progress)
    try:
        plain = read_text(text, choices, progress)
    except BadInputError:
        if page:
            return page
        raise
    # An editor colours the source of any format, and that colour marks nothing.
    is_data = plain.questions and plain.format_name in _DATA_FORMATS
    return page if page and not is_data and _worth(page) >= max(_worth(plain), (0, 1)) else plain


def _worth(reading: Reading) -> tuple[int, int]:
    with_options = sum(
        bool(each.draft and len(each.draft.options) > 1) for each in reading.problems
    )
    return len(reading.questions), with_options


def read_file(
    path: Path, choices: Choices = NO_CHOICES, progress: Progress | None = None
) -> Reading:
    source = Source(b"", choices, progress, path.parent)
    source.path = path
    if not _is_read_in_place(source):
        source = Source(read_bytes(path, MOST_MEGABYTES), choices, progress, path.parent)
    try:
        return _read(source)
    except BadInputError as error:
        raise FileError(path, str(error)) from error


def _is_read_in_place(source: Source) -> bool:
    """A bank with its photographs may be hundreds of megabytes. A pipe can be read only once."""
    with suppress(OSError):  # `read_bytes` then says what is wrong
        return bool(source.path and source.path.is_file() and qtbank.FORMAT.recognises(source))
    return False


def load_questions(path: Path, choices: Choices = NO_CHOICES) -> Reading:
    """A reading with at least one question, for a caller that cannot ask the user anything."""
    reading = read_file(path, choices)
    if problem := obstacle(reading):
        raise FileError(path, with_line(problem))
    return reading


def obstacle(reading: Reading) -> Problem | None:
    """Why nothing can be played, with the command-line option that would help."""
    if reading.questions:
        return None
    for ambiguity in reading.ambiguities:
        ways = [
            f"\n  {way.option}: {way.label}" + (f" ({way.example})" if way.example else "")
            for way in ambiguity.resolutions
            if way.option
        ]
        return Problem(ambiguity.line, ambiguity.question + "".join(ways))
    if not reading.problems:
        return Problem(WHOLE_FILE, translate("banks", "The file holds no questions."))
    first = next((problem for problem in reading.problems if problem.left_out), reading.problems[0])
    parts = [first.message, translate("banks", "No question in the file can be played.")]
    if reading.offers_flashcards:
        parts.append(translate("banks", "--flashcards draws wrong options from the other rows."))
    if reading.offers_typed:
        parts.append(translate("banks", "--typed has the answers typed."))
    return Problem(first.line, " ".join(parts))


def with_line(problem: Problem) -> str:
    if row_of(problem.line) == WHOLE_FILE:
        return problem.message
    located = translate("banks", "line {line}: {message}")
    return located.format(line=row_of(problem.line), message=problem.message)
