"""Moodle's GIFT format, in and out. The rest of the work is in `banks/moodle`."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from qtgames.banks.accounting import Span, with_lines
from qtgames.banks.collecting import Collector
from qtgames.banks.drafts import Draft
from qtgames.banks.garbage import free_gradually
from qtgames.banks.limits import check_count
from qtgames.banks.markup import picture_finder
from qtgames.banks.moodle.filing import Topics, with_tags
from qtgames.banks.moodle.gift_questions import read_question
from qtgames.banks.moodle.gift_signs import hidden, shown
from qtgames.banks.moodle.texts import with_attachments_beside
from qtgames.banks.results import Problem, Reading
from qtgames.banks.source import Format, Source, Writer

_SIGNATURE = re.compile(
    r"(?<!\\)\{\s*+(?://.*+\s*+){0,5}(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])|^\$CATEGORY:|^::.*::",
    re.MULTILINE | re.I,
)
_SURE_START = re.compile(
    r"(?>//.*+\s*+)*+(?:\$CATEGORY:|::.*::|\[(?:html|moodle|plain|markdown)\])"
)
_CATEGORY = re.compile(r"\$CATEGORY:(.*)")
_TAG = re.compile(r"\[tag:([^\[\]]*)\]")


def _blocks(source: Source) -> Iterator[tuple[Span, str, Draft, list[str]]]:
    """Each question's lines and text, a draft with its topic and difficulty, and its tags."""
    lines: list[str] = []
    tags: list[str] = []
    start, end, filed, depth = 0, 0, Draft(), 0
    check_count(sum(part.count("}\n\n") for part in source.blocks(source.text)))
    typed, paths = [""], set[str]()
    for block in map(hidden, source.blocks(source.text)):
        typed[-1:] = block.split("\n")  # the part before ended with an empty line
        paths.update(_CATEGORY.findall(block))
    topics = Topics(map(shown, source.each(list(paths), end=0)))
    typed += ["", "::"]
    for number, indented in enumerate(islice(source.each(typed), len(typed) - 1), 1):
        line = indented.strip()
        # People leave out the blank line between questions, and put one between options.
        is_gap = not line and not (depth > 0 and typed[number].lstrip()[:1] in tuple("=~#}"))
        is_next = depth == 0 and ("{" in line or line.startswith(("::", "//", "$CATEGORY:")))
        if lines and (is_gap or (is_next and lines[-1].endswith(("}", "}.")))):
            yield (start, end), "\n".join(lines), with_tags(filed, tags), tags
            lines, tags, depth = [], [], 0
        if line.startswith("//"):
            tags += map(str.strip, _TAG.findall(line))
        elif category := _CATEGORY.match(line):
            filed = topics.draft_in(shown(category[1]))
        elif line:
            start, end = start if lines else number, number
            lines.append(indented.rstrip())
            depth += line.count("{") - line.count("}")
    free_gradually(typed)


def _read(source: Source) -> Reading:
    collector = Collector(source.choices)
    warnings: list[str] = []
    find = with_attachments_beside(picture_finder(source.folder, warnings))
    spans = []
    for span, block, draft, tags in _blocks(source):
        spans.append(span)
        if "<" in block or "![" in block:  # pictures take long enough to want cancelling
            source.report(0)
        collector.add(span[0], *read_question(block, draft, tags, find, warnings), warnings)
        warnings.clear()
    return with_lines(collector.reading(), source, spans)


def _write(drafts: Sequence[Draft]) -> tuple[bytes, list[Problem]]:
    from qtgames.banks.moodle.gift_writing import write_gift

    return write_gift(drafts)


FORMAT = Format(
    "GIFT",
    lambda source: bool(_SIGNATURE.search(source.head)),
    _read,
    Writer((".gift", ".txt"), _write),
)
# The semicolons of its HTML can make a GIFT file look like a table, so this is asked before those.
SURE_FORMAT = Format(
    FORMAT.name,
    lambda source: bool(_SURE_START.match(source.head)) and FORMAT.recognises(source),
    _read,
)
