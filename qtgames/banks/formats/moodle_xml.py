"""Moodle XML, in and out. The work is done in `banks/moodle`, which loads on first use."""

import html
import re
from collections.abc import Sequence

from qtgames.banks.accounting import with_lines
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.markup import picture_finder
from qtgames.banks.results import Problem, Reading
from qtgames.banks.source import Format, Source, Writer

_START = re.compile(r"<(?:\?\w+\s|!--|!DOCTYPE|quiz[\s>])")
# A comment says only the number that Moodle gave the next question.
_ONLY_TAGS = re.compile(r"(?>\s*+(?:<[^!<>][^<>]*+>|<!-- question: \d++ *+-->))++\s*+")
_CATEGORY = re.compile(r"<category>\s*+<text>\s*+(?:<!\[CDATA\[([^<]*?)\]\]>|([^<]*+))")


def _read(source: Source) -> Reading:
    from qtgames.banks.moodle.filing import Topics
    from qtgames.banks.moodle.xml_questions import read_question
    from qtgames.banks.moodle.xml_stream import questions_in
    from qtgames.banks.moodle.xml_texts import typed_in

    topics = Topics(bare or html.unescape(path) for bare, path in _CATEGORY.findall(source.text))
    collector, filed = Collector(source.choices), Draft()
    warnings: list[str] = []
    find = picture_finder(source.folder, warnings)
    spans = []
    for span, element in questions_in(source, collector):
        if element.get("type") == "category":
            filed = topics.draft_in(typed_in(element.find("category")))
        else:
            spans.append(span)
            collector.add(span[0], *read_question(element, filed, find, warnings), warnings)
            warnings.clear()
        element.clear()
    return with_lines(collector.reading(), source, spans, _ONLY_TAGS.fullmatch)


def _write(drafts: Sequence[Draft]) -> tuple[bytes, list[Problem]]:
    from qtgames.banks.moodle.xml_writing import write_xml

    return write_xml(drafts)


FORMAT = Format(
    "Moodle XML", lambda source: bool(_START.match(source.head)), _read, Writer((".xml",), _write)
)
