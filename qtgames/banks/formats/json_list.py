"""A JSON list of questions, such as Open Trivia DB's. Its keys are read as a table's headings."""

import base64
import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import unquote, unquote_plus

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
from qtgames.banks.tables.json_records import (
    flattened,
    heading_of,
    lists_right_options,
    with_named_columns,
)
from qtgames.banks.tables.reader import read_table
from qtgames.banks.tables.special_cells import MarkedKey, RichCell
from qtgames.banks.tables.table import Table, filled_rows
from qtgames.banks.tidying import tidied_draft, tidy
from qtgames.documents import DocumentError
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.questions.content import Content, Part, Picture

_START = re.compile(r'\{\s*["}]|\[\s*[\[{\]]')
_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")
_PERCENT = re.compile(r"%[0-9A-Fa-f]{2}")
_SPACE = re.compile(r"\s*")
_DEEPEST = 4
_REPORT_KEYS = {"questions", "problems", "format"}
_QUESTION_KEYS = {"text", "options", "answer", "category", "topic", "explanation"}


def _documents(text: str) -> list[object]:
    """Usually one, but a file may hold one on each line, or several downloads in a row."""
    if text.count(",") > MOST_LINES:
        raise TooManyCellsError
    # Numbers stay as they were typed: 2.50 is not 2.5.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    documents: list[object] = []
    position = 0
    try:
        while (gap := _SPACE.match(text, position)) and gap.end() < len(text):
            document, position = decoder.raw_decode(text, gap.end())
            documents.append(document)
            check_count(len(documents))
    except json.JSONDecodeError as error:
        cause = translate("banks", "The JSON is broken at line {line}, column {column}: {reason}.")
        raise BadInputError(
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


def _records(value: object, depth: int = 0) -> Iterator[dict[str, object]]:
    """The objects that are questions, inside whatever wraps them."""
    if depth > _DEEPEST:
        return
    if isinstance(value, dict):
        if _is_question(value):
            yield value
            return
        lists = [one for one in value.values() if isinstance(one, list | dict) and one]
        wrapped = [one for one in lists if isinstance(one, dict) or isinstance(one[0], dict)]
        if not wrapped and len(value) > 1 and (lists or depth > 1):
            yield value
        value = wrapped
    if isinstance(value, list):
        for one in value:
            yield from _records(one, depth + 1)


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


def _lines(text: str, records: list[dict[str, object]]) -> Iterator[int]:
    """Where each record's first key is. The json module does not say, so they are looked up."""
    position, line = 0, 1
    spellings: dict[str, str] = {}
    for record in records:
        key = next(iter(record))
        if key not in spellings:
            spelt = json.dumps(key, ensure_ascii=False)
            spellings[key] = spelt if len(spellings) < MOST_COLUMNS and spelt in text else ""
        found = text.find(spellings[key], position, position + 100_000)
        if found >= 0:
            line += text.count("\n", position, found)
            position = found + len(spellings[key])
        yield line


def _is_own_report(documents: list[object]) -> bool:
    """Whether `bank check --json` wrote it, or its list of questions."""
    questions = documents[0].get("questions") if isinstance(documents[0], dict) else documents[0]
    if len(documents) > 1 or not isinstance(questions, list) or not questions:
        return False
    is_report = isinstance(documents[0], dict) and documents[0].keys() >= _REPORT_KEYS
    wanted = _QUESTION_KEYS if is_report else _QUESTION_KEYS | {"kind", "answers", "formulas"}
    return all(isinstance(one, dict) and one.keys() >= wanted for one in questions)


def _read_own_report(source: Source) -> Reading:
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

    for line, record in zip(_lines(source.text, records), source.each(records), strict=True):
        causes.clear()
        try:
            draft = tidied_draft(draft_from_document(record))
        except DocumentError as error:
            collector.add(line, Draft.plain(tidy(str(record["text"]))), str(error))
            continue
        if draft.pictures:
            draft = draft.with_contents(lambda content: Content.of(map(found, content.parts)))
        collector.add(line, draft, "", causes)
    return collector.reading()


def _read(source: Source) -> Reading:
    check_count(source.text.count('"question":'))
    documents = _documents(source.text)
    if _is_own_report(documents):
        return _read_own_report(source)
    found = [record for document in documents for record in _records(document, 1)]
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
    rows = [
        (line, [cell(record.get(name, "")) for name in names])
        for line, record in zip(
            _lines(source.text, found), source.each(records, 0.1, 0.25), strict=True
        )
    ]
    header = (1, [tidy(name) for name in names])
    table = Table(filled_rows([header, *rows]), may_count_from_0=True, has_rich_cells=True)
    return read_table(table, source)


FORMAT = Format("JSON", lambda source: bool(_START.match(source.head)), _read)
