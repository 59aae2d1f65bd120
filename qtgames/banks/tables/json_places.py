"""Finds the lines of the objects in a JSON text, which the json module does not give."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

from qtgames.banks.accounting import Span
from qtgames.banks.source import Source
from qtgames.banks.tables.json_records import Record

# Numbers stay as they were typed: 2.50 is not 2.5.
DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)

_OPENING = re.compile(r'\{(?=\s*+("(?>[^"\\]|\\.){0,200}+")\s*+:)')
_SYNTAX = re.compile(r'[\s{}\[\],]*+(?>"[^"]*+"\s*+:\s*+[\[{][\s{}\[\],]*+)*+')
_MOST_PASSES = 10  # over the text, which objects inside objects could multiply


def is_syntax(line: str) -> bool:
    """Whether it only opens or closes a list or an object."""
    return bool(_SYNTAX.fullmatch(line))


def spans_of(source: Source, records: Sequence[Record]) -> list[Span]:
    """From each record's first key to its end. The records are in the text's order."""
    text, spans = source.text, []
    counted, position, line, patience = 0, 0, 1, _MOST_PASSES * len(source.text)
    for record in source.each(records, 0, 0):
        key, start, end = next(iter(record), ""), counted, counted
        while patience > 0 and (found := _OPENING.search(text, position)):
            position = found.end()
            if found[1][1:-1] == key or "\\" in found[1]:
                with suppress(ValueError, RecursionError):
                    value, stop = DECODER.raw_decode(text, found.start())
                    if value == record:
                        start, end, position = found.start(1), stop, stop
                        break
                    patience -= stop - position
        first = line + text.count("\n", counted, start)
        line, counted = first + text.count("\n", start, end), end
        spans.append((first, line))
    return spans
