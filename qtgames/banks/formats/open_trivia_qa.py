"""OpenTriviaQA: "#Q question", "^ right answer", then "A option" and so on."""

import re

from qtgames.banks.accounting import with_lines
from qtgames.banks.checking import shorten
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_given_answer
from qtgames.banks.limits import check_count
from qtgames.banks.results import Reading
from qtgames.banks.source import Format, Source
from qtgames.banks.tables.keys import meanings
from qtgames.messages import translate

_START = re.compile(r"^[ \t]*#Q(?=\s)", re.MULTILINE | re.IGNORECASE)
_KEY = re.compile(r"^[ \t]*\^(.*)", re.MULTILINE)
_OPTION = re.compile(r"^[ \t]*[A-Za-z][.)]?[ \t]", re.MULTILINE)


def _read(source: Source) -> Reading:
    collector = Collector(source.choices)
    title, *blocks = _START.split(source.text)
    check_count(len(blocks))
    line = title.count("\n") + 1
    spans = []
    for block in source.each(blocks):
        # With no key, the first line is the question, even one that begins "A cat ...".
        parts = _KEY.split(block, maxsplit=1)
        head, key, tail = parts if len(parts) > 1 else block.partition("\n")
        rest, *options = (" ".join(part.split()) for part in _OPTION.split(tail))
        key = " ".join(f"{key} {rest}".split()) if len(parts) > 1 else ""
        answer = meanings(key, options, "").text
        error = ""
        if key and answer is None:
            error = translate("banks", "The answer “{key}” is not one of the options.")
        text = "\n".join(filter(None, map(str.strip, head.split("\n"))))
        draft = with_given_answer(Draft.plain(text, tuple(options), answer), key if error else "")
        collector.add(line, draft, error.format(key=shorten(key)))
        spans.append((line, line + block.rstrip().count("\n")))
        line += block.count("\n")
    return with_lines(collector.reading(), source, spans)


def _recognises(source: Source) -> bool:
    return bool(_START.search(source.head) and _KEY.search(source.head))


FORMAT = Format("OpenTriviaQA", _recognises, _read)
