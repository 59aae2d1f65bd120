"""A JSON list of questions, such as Open Trivia DB's. Its keys are read as a table's headings."""

import base64
import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any
from urllib.parse import unquote, unquote_plus

from qtgames.banks.accounting import with_lines
from qtgames.banks.choices import Role
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.limits import MOST_COLUMNS, MOST_LINES, TooManyCellsError, check_count
from qtgames.banks.markup import unescape
from qtgames.banks.markup.pictures import finder_of
from qtgames.banks.question_json import draft_from_document
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source
from qtgames.banks.tables.contents import named_picture
from qtgames.banks.tables.json_places import DECODER, is_syntax, spans_of
from qtgames.banks.tables.json_records import (
    Record,
    flattened,
    heading_of,
    lists_right_options,
    with_named_columns,
)
from qtgames.banks.tables.json_syntax import GAP, strict_json
from qtgames.banks.tables.reader import read_columns
from qtgames.banks.tables.special_cells import MarkedKey, RichCell
from qtgames.banks.tables.table import Table, filled_rows
from qtgames.banks.tidying import tidied_draft, tidy
from qtgames.documents import DocumentError
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Part, Picture

_START = re.compile(rf'{GAP}(?:\{{{GAP}["}}]|\[{GAP}[\[{{\]])')
_BASE64 = re.compile(r"(?>[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")
_PERCENT = re.compile(r"%[0-9A-Fa-f]{2}")
_SPACE = re.compile(r"\s*")
_DEEPEST = 4
_REPORT_KEYS = {"questions", "problems", "format"}
_RECORD_KEYS = {"game", "actions"}
_QUESTION_KEYS = {"text", "options", "answer", "category", "topic", "explanation"}


class _BrokenError(BadInputError):
    """The text is not strictly JSON."""


def _documents(text: str) -> list[object]:
    """Usually one, but a file may hold one on each line, or several downloads in a row."""
    if text.count(",") > MOST_LINES:
        raise TooManyCellsError
    documents: list[object] = []
    position = 0
    try:
        while (gap := _SPACE.match(text, position)) and gap.end() < len(text):
            document, position = DECODER.raw_decode(text, gap.end())
            documents.append(document)
            check_count(len(documents))
    except json.JSONDecodeError as error:
        cause = translate("banks", "The JSON is broken at line {line}, column {column}: {reason}.")
        raise _BrokenError(
            cause.format(line=error.lineno, column=error.colno, reason=error.msg)
        ) from None
    except RecursionError:
        raise BadInputError(translate("banks", "The JSON is nested too deeply.")) from None
    return documents


def _is_question(record: dict[str, object]) -> bool:
    asked = [one for key, one in record.items() if heading_of(key).role == Role.QUESTION]
    if any(isinstance(one, str) for one in asked):
        return True
    is_answered = any(heading_of(key).role in (Role.OPTION, Role.ANSWER) for key in record)
    return is_answered and any(isinstance(one, dict) and "text" in one for one in asked)


def _records(value: object, depth: int = 0, holder: int = 0) -> Iterator[tuple[Record, int]]:
    """The objects that may be questions, inside whatever wraps them, each with its list's id."""
    if depth > _DEEPEST:
        return
    if isinstance(value, dict):
        if _is_question(value):
            yield value, holder
            return
        lists = [one for one in value.values() if isinstance(one, list | dict) and one]
        wrapped = [one for one in lists if isinstance(one, dict) or dict in map(type, one[:20])]
        if not wrapped and len(value) > 1 and (lists or depth > 1):
            yield value, holder
        for one in wrapped:
            yield from _records(one, depth + 1)
    elif isinstance(value, list):
        for one in value:
            yield from _records(one, depth + 1, id(value))


def _without_settings(found: list[tuple[Record, int]]) -> list[Record]:
    """Beside plain questions, another object is a faulty one only if it is in their list."""
    lists: set[int] = set()
    for record, holder in found:
        if holder not in lists and _is_question(record):
            lists.add(holder)
    return [
        record
        for record, holder in found
        if not lists or (holder and holder in lists) or _is_question(record)
    ]


def _from_base64(text: str) -> str:
    return base64.b64decode(text).decode(errors="replace")


def _decoder(records: list[dict[str, str]]) -> Callable[[str], str]:
    """Open Trivia DB has three ways to escape its text, and a file does not say which."""
    if not any("correct_answer" in record for record in records):
        return str
    texts = [text for record in records for text in record.values()]
    if all(map(_BASE64.fullmatch, texts)) and "\ufffd" not in "".join(map(_from_base64, texts)):
        return _from_base64
    whole = "".join(texts)
    if " " not in whole and _PERCENT.search(whole):
        return unquote if "%20" in whole else unquote_plus
    return unescape


def _is_own_report(documents: list[object]) -> bool:
    """Whether `bank check --json` wrote it, or its list of questions."""
    questions = documents[0].get("questions") if isinstance(documents[0], dict) else documents[0]
    if len(documents) > 1 or not isinstance(questions, list) or not questions:
        return False
    is_report = isinstance(documents[0], dict) and documents[0].keys() >= _REPORT_KEYS
    wanted = _QUESTION_KEYS if is_report else _QUESTION_KEYS | {"kind", "answers", "formulas"}
    return all(isinstance(one, dict) and one.keys() >= wanted for one in questions)


def _read_own_report(source: Source, as_typed: Any) -> Reading:
    try:
        document = json.loads(source.text, strict=False)
    except ValueError:  # a number of thousands of figures
        raise BadInputError(translate("banks", "The JSON holds no list of questions.")) from None
    records = document["questions"] if isinstance(document, dict) else document
    check_count(len(records))
    collector, causes = Collector(source.choices), list[str]()
    find = finder_of(partial(named_picture, source.folder), causes)

    def found(part: Part) -> Part:
        if not isinstance(part, Picture):
            return part
        source.report(0)
        return find(part.name or part.source, part.description)

    spans = spans_of(source, as_typed["questions"] if isinstance(as_typed, dict) else as_typed)
    for (line, _), record in zip(spans, source.each(records), strict=True):
        causes.clear()
        try:
            draft = tidied_draft(draft_from_document(record))
        except DocumentError as error:
            collector.add(line, Draft.plain(tidy(str(record["text"]))), str(error))
            continue
        if draft.pictures:
            draft = draft.with_contents(lambda content: Content.of(map(found, content.parts)))
        collector.add(line, draft, "", causes)
    return with_lines(collector.reading(), source, spans, is_syntax)


def _read(source: Source) -> Reading:
    check_count(source.text.count('"question":'))
    as_typed = source
    try:
        documents = _documents(source.text)
    except _BrokenError:
        source = source.with_text(strict_json(source.text))
        documents = _documents(source.text)
    if _is_own_report(documents):
        return _read_own_report(source, documents[0])
    if isinstance(documents[0], dict) and documents[0].keys() >= _RECORD_KEYS:
        cause = translate(
            "banks", "This is the record of a game, and no question file. qtgames replay reads it."
        )
        raise BadInputError(cause)
    found = _without_settings(list(_records(documents)))
    check_count(len(found))
    if not found:
        raise BadInputError(translate("banks", "The JSON holds no list of questions."))
    has_lists = any(map(lists_right_options, source.each(found, 0, 0)))
    records = [
        flattened(record, has_right_lists=has_lists) for record in source.each(found, 0, 0.1)
    ]
    with_named_columns(records)
    decode = _decoder(records)

    def cell(text: str) -> str:
        return text if isinstance(text, RichCell | MarkedKey) else tidy(decode(text))

    names = list(dict.fromkeys(name for record in records for name in record))[:MOST_COLUMNS]
    spans = spans_of(source, found)
    rows = [
        (line, [cell(record.get(name, "")) for name in names])
        for (line, _), record in zip(spans, source.each(records, 0.1, 0.25), strict=True)
    ]
    header = (1, [tidy(name) for name in names])
    table = Table(filled_rows([header, *rows]), may_count_from_0=True, has_rich_cells=True)
    return with_lines(read_columns(table, source), as_typed, spans, is_syntax)


FORMAT = Format("JSON", lambda source: bool(_START.match(source.head)), _read)
