"""A JSON list of questions, such as Open Trivia DB's. Its keys are read as a table's headings."""

import base64
import json
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from urllib.parse import unquote, unquote_plus

from qtgames.banks.choices import Role
from qtgames.banks.limits import MOST_COLUMNS, MOST_LINES, TooManyCellsError, check_count
from qtgames.banks.markup import unescape
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source
from qtgames.banks.tables.headings import read_heading
from qtgames.banks.tables.reader import read_table
from qtgames.banks.tables.table import Table, filled_rows
from qtgames.banks.tidying import tidy
from qtgames.errors import BadInputError
from qtgames.messages import translate

_START = re.compile(r'\{\s*["}]|\[\s*[\[{\]]')
_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")
_PERCENT = re.compile(r"%[0-9A-Fa-f]{2}")
_SPACE = re.compile(r"\s*")
_DEEPEST = 4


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


@lru_cache(maxsize=256)
def _role(key: str) -> Role | None:
    return read_heading(key).role


def _records(value: object, depth: int = 0) -> Iterator[dict[str, object]]:
    """The objects that are questions, inside whatever wraps them."""
    if depth > _DEEPEST:
        return
    if isinstance(value, dict):
        if any(isinstance(one, str) and _role(key) == Role.QUESTION for key, one in value.items()):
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


def _cell(value: object) -> str:
    return str(value) if isinstance(value, str | bool) else ""


def _flattened(record: dict[str, object]) -> dict[str, str]:
    cells = {}
    for key, value in record.items():
        if isinstance(value, list) and key.lower().startswith("correct"):
            cells[key] = ", ".join(map(_cell, value))
        elif isinstance(value, list) and any(isinstance(one, dict) for one in value):
            cells |= _marked_options([one for one in value[:9] if isinstance(one, dict)])
        elif isinstance(value, list):
            cells |= {f"{key} {at}": _cell(one) for at, one in enumerate(value[:9], 1)}
        elif isinstance(value, dict):
            cells |= {f"{key} {label}": _cell(one) for label, one in value.items()}
        else:
            cells[key] = _cell(value)
    return cells


def _marked_options(options: list[dict[str, object]]) -> dict[str, str]:
    """Flattens options such as {"text": "Paris", "correct": true}."""
    texts = [_cell(option.get("text") or option.get("answer")) for option in options]
    right = [
        text
        for text, option in zip(texts, options, strict=True)
        if any(mark is True and "correct" in key.lower() for key, mark in option.items())
    ]
    cells = {f"option {at}": text for at, text in enumerate(texts, 1)}
    return cells | ({"correct text": " + ".join(right)} if right else {})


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


def _read(source: Source) -> Reading:
    check_count(source.text.count('"question":'))
    found = [record for document in _documents(source.text) for record in _records(document, 1)]
    check_count(len(found))
    if not found:
        raise BadInputError(translate("banks", "The JSON holds no list of questions."))
    records = [_flattened(record) for record in source.each(found, 0, 0.1)]
    decode = _decoder(records)
    names = list(dict.fromkeys(name for record in records for name in record))[:MOST_COLUMNS]
    rows = [
        (line, [tidy(decode(record.get(name, ""))) for name in names])
        for line, record in zip(
            _lines(source.text, found), source.each(records, 0.1, 0.25), strict=True
        )
    ]
    header = (1, [tidy(name) for name in names])
    return read_table(Table(filled_rows([header, *rows]), may_count_from_0=True), source)


FORMAT = Format("JSON", lambda source: bool(_START.match(source.head)), _read)
