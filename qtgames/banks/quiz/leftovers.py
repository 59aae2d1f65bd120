"""Takes out of each question what only numbers it or leads to its options."""

import re
from collections import Counter
from collections.abc import Sequence

from qtgames.banks.quiz.entries import Entry
from qtgames.banks.quiz.labels import Label, Sort
from qtgames.banks.quiz.leads import idea_of
from qtgames.banks.tables.words import Idea

_SERIAL = re.compile(r"[/#]*+[A-Z]{1,3}[.-]?\d++(?>[.-]\d++)*+(?:[):]\s*+|\.?$)")
_LEAD_AFTER = re.compile(r"(?<=\?)\s++([^\W\d]{2,15})\s?:$")
_FEWEST = 3  # questions, to show a habit


def adopt_numbers(entries: Sequence[Entry]) -> None:
    """A number that is typed unlike the others is known by its place among them."""
    numbers = [entry.stem[0].number if entry.stem else 0 for entry in entries]
    alone = sum(not entry.stem[0].body.text for entry in entries if entry.stem[1:])
    for entry, before, after in zip(entries, [0, *numbers], [*numbers[1:], 0], strict=False):
        if entry.label or not entry.stem or not (first := entry.stem[0]).number:
            continue
        is_in_step = after == first.number + 1 or 0 < before == first.number - 1
        is_in_step |= alone >= _FEWEST and not first.body.text
        is_apart = first.is_labelled or not first.body.text or first.body.text[0].isupper()
        has_more = first.body.text or len(entry.stem) > 1
        if is_in_step and is_apart and has_more and first.label and not first.label.word:
            entry.label = first.label


def adopt_serials(entries: Sequence[Entry]) -> None:
    """A bank's own names for its questions, such as "GEO-2.14)"."""
    found = [
        (entry, match)
        for entry in entries
        if not entry.label and entry.stem and (match := _SERIAL.match(entry.stem[0].text))
        if len(entry.stem) > 1 or match.end() < len(entry.stem[0].text)
    ]
    if len({match[0] for _, match in found}) >= max(_FEWEST, 0.8 * len(entries)):
        for entry, match in found:
            entry.label = entry.stem[0].label = Label(Sort.QUESTION, match.end())


def drop_option_headings(entries: Sequence[Entry]) -> None:
    """ "Options" over a list, or the heading of the table that holds each question's options."""
    for entry in entries:
        for row in entry.stem if entry.options else ():
            lead = _LEAD_AFTER.search(row.text) if row.text.endswith(":") else None
            if lead and idea_of(lead[1]) in (Idea.ANSWER, Idea.OPTION):
                row.styled = row.styled.cut(0, lead.start())
        if entry.sort is Sort.LETTER and len(entry.stem) > 1:
            last = entry.stem[-1]
            if last.text.isalpha() and not last.is_code and idea_of(last.text) is Idea.OPTION:
                entry.others.append(entry.stem.pop())
    bare = [entry for entry in entries if entry.sort is None and len(entry.options) > 2]
    headed = [entry for entry in bare if _is_header(entry)]
    firsts = Counter(entry.options[0].styled.text for entry in headed)
    seconds = {entry.options[1].styled.text for entry in headed}
    if firsts and max(firsts.values()) >= max(_FEWEST, 0.9 * len(bare)) <= len(seconds) * 2:
        heading = firsts.most_common(1)[0][0]
        for entry in headed:
            if entry.options[0].styled.text == heading and not entry.keys:
                entry.others += entry.options.pop(0).rows


def _is_header(entry: Entry) -> bool:
    first = entry.options[0].rows[0]
    place = first.lines[0].place
    return place is not None and not place.row
