"""Questions as JSON Lines, exactly: the library's own files, and the heart of a `.qtbank`.

With a question to a line, damage costs only its own lines, and no one call holds up the window.
"""

import json
from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import IO, Any, NamedTuple

from qtgames.banks.checking import check
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.limits import MOST_CHARACTERS, MOST_LINES, TooManyCellsError
from qtgames.banks.question_json import draft_from_document, draft_to_document
from qtgames.banks.source import Progress
from qtgames.banks.tidying import tidied_draft, tidy
from qtgames.documents import Document, DocumentError, decode, take
from qtgames.files import MEGABYTE
from qtgames.messages import translate
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.keys import Kind

_LONGEST_LINE = 5 * MEGABYTE
_LINES_A_REPORT = 512
_PLAIN_KEYS = {"text", "options", "answer", "category", "topic", "explanation"}
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


class Row(NamedTuple):
    line: int
    draft: Draft
    error: str = ""  # why the line cannot be read; the draft then has the line as its text


def line_of(draft: Draft) -> bytes:
    """A drill's id is not written: a copy that is edited is no longer that drill."""
    document = draft_to_document(draft)
    document.pop("id", None)
    return _ENCODER.encode(document).encode(errors="replace") + b"\n"


def rows_in(
    file: IO[bytes], size: int, report: Progress, *, is_as_written: bool = False
) -> Iterator[Row]:
    """Unless a checksum shows that it `is_as_written` by qtgames, it is checked and tidied."""
    next_piece, done = partial(file.readline, _LONGEST_LINE), 0
    for number, line in enumerate(iter(next_piece, b""), 1):
        if number > MOST_LINES:
            raise TooManyCellsError
        if number % _LINES_A_REPORT == 0:
            report(min(1, done / size))
        done += len(line)
        piece = line
        while len(piece) >= _LONGEST_LINE and not piece.endswith(b"\n"):
            piece = next_piece()
        if line.strip():
            yield _row(number, line, is_as_written)


def collect(collector: Collector, row: Row, warnings: tuple[str, ...] = ()) -> None:
    """As it is. The collector alone would drop an option that is given twice."""
    error, options = row.error, row.draft.options
    if not error and len(set(options)) < len(options):
        error = " ".join(check(row.draft).errors)
    collector.add(row.line, row.draft, error, warnings)


def _row(number: int, line: bytes, is_as_written: bool) -> Row:
    try:
        document = json.loads(line.removeprefix(BOM_UTF8).decode())
        if is_as_written and document.keys() <= _PLAIN_KEYS:
            return Row(number, _plain_draft(**document))
        draft = draft_from_document(decode(document, dict, "question"))
        if not is_as_written:
            _check_agreement(document, draft)
            draft = tidied_draft(draft)
    except DocumentError as error:
        cause = str(error)
    except (ValueError, RecursionError):
        cause = translate("documents", "This is not readable JSON.")
    else:
        return Row(number, draft if draft.id is None else replace(draft, id=None))
    text = tidy(line[:MOST_CHARACTERS].decode(errors="replace"))
    return Row(number, Draft.plain(text), cause)


def _plain_draft(category: int, **others: Any) -> Draft:
    """Checking the type of every value would double the time that a large bank takes to open."""
    return Draft.plain(category=Category(category), **others)


def _check_agreement(document: Document, draft: Draft) -> None:
    """Someone who changed only one of two keys that say the same must not go unnoticed."""
    repeated: list[tuple[str, str, object]] = []
    if "answers" in document:
        take(document, "kind", Kind)
        repeated.append(("answer", "answers", draft.answer))
    if "content" in document:
        repeated.append(("text", "content", draft.body.text))
        repeated.append(("options", "content", list(draft.option_texts)))
        repeated.append(("explanation", "content", draft.explanation.text))
    for key, other, value in repeated:
        if document.get(key, value) != value:
            cause = translate("documents", '"{key}" and "{other}" do not agree.')
            raise DocumentError(cause.format(key=key, other=other))
