"""Reads the numbered keys on one row: "3. B", "1-A, 2-C", "1-5 BCADB" or a table's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from qtgames.banks.quiz.labels import LETTER, Sort, means_question
from qtgames.banks.quiz.leads import begins_with_label, field_in
from qtgames.banks.quiz.rows import Row
from qtgames.banks.quiz.styled import Styled
from qtgames.banks.tables.words import Idea, fold, ideas_in, truth

_NUMBER = re.compile(r"(?<!\d)(?:\b[QS]\.? ?)?(\d{1,5})\s*+[.):：=、．–—-]*+\s*+")
_RANGE = re.compile(r"(\d{1,5}) ?[-–—~～]+ ?(\d{1,5})[.:：、\s]*+((?:[A-F] ?){2,20})")
_LETTERS = re.compile(rf"\(?{LETTER}\)?(?> ?[,/&+] ?{LETTER})*+|[A-F]{{2,6}}")
_LEAD = re.compile(r"[^\d:：]{0,60}+(?:\d{1,2}[^\d:：]{0,30}+(?=[:：]\s*\d))?[:：]?\s*")
_BETWEEN = " \t,;|.，；、/"


@dataclass(slots=True)
class Item:
    number: int  # 0 where the keys only stand in order
    said: Styled
    rows: list[Row]
    heading: str = ""
    asked: str = ""  # folded, where the question is given again
    notes: list[Row] = field(default_factory=list)


def is_like_key(said: str) -> bool:
    is_label = begins_with_label(said) and not said[0].isdigit()
    first = re.split(r"\s*[-–—.,:(\t]", said, maxsplit=1)[0]
    return is_label or bool(truth(first)) or said in "√✓×✗" or bool(_LETTERS.fullmatch(said))


def items_at(rows: Sequence[Row], at: int, *, is_sure: bool) -> tuple[list[Item], int]:
    """The keys on a row, and the row after them."""
    row = rows[at]
    text = row.text
    if row.is_code or not any(map(str.isdecimal, text[:70])):
        return [], at
    if at + 1 < len(rows) and (pairs := _across(text, rows[at + 1].text)):
        return [Item(number, Styled(said), [row, rows[at + 1]]) for number, said in pairs], at + 2
    is_led = row.label and row.label.word and not means_question(row.label.word)
    lead = _LEAD.match(text) if is_led or not row.number else None
    text = text[lead.end() :] if lead else text
    if pairs := _ranges(text) or _run_on(text, is_sure=is_sure):
        heading = lead[0] if lead else ""
        return [Item(number, Styled(said), [row], heading) for number, said in pairs], at + 1
    if row.sort is not Sort.NUMBER:
        match = _NUMBER.match(text) if row.is_key or not (lead and lead[0]) else None
        said = text[match.end() :] if match else ""
        is_key = match and said and _LETTERS.fullmatch(said)
        return ([Item(int(match[1]), Styled(said), [row])] if match and is_key else []), at + 1
    body = row.body
    if "\t" in body.text and not is_like_key(body.text):
        last = body.trimmed(body.text.rindex("\t"))
        body = last if is_like_key(last.text) else body
    found = field_in(body)
    return [
        Item(row.number, found.said if found and found.idea is Idea.ANSWER else body, [row])
    ], at + 1


def _across(numbers: str, keys: str) -> list[tuple[int, str]]:
    """A row of numbers over a row of keys. Each may begin with a heading."""
    between = "\t" if "\t" in numbers else None
    top, bottom = ([cell.strip() for cell in row.split(between)] for row in (numbers, keys))
    names = [cell.strip(".)Q") for cell in top]
    if names and not names[0].isdecimal():
        names, bottom = names[1:], bottom[1:]
    elif len(bottom) == len(names) + 1:
        bottom = bottom[1:]
    if len(names) < (2 if between else 3) or len(names) != len(bottom):
        return []
    if not all(name.isdecimal() and len(name) < 6 for name in names):
        return []
    found = list(map(int, names))
    is_serial = found == list(range(found[0], found[0] + len(found)))
    is_list = len(found) == 2 and bottom[0].strip(".)") == str(found[0] + 1)
    is_list |= all(len(cell) > 2 and ideas_in(fold(cell)) for cell in bottom)  # the next header
    return list(zip(found, bottom, strict=True)) if is_serial and not is_list else []


def _ranges(text: str) -> list[tuple[int, str]]:
    """ "1-5 BCADB"."""
    pairs: list[tuple[int, str]] = []
    for match in _RANGE.finditer(text):
        letters = match[3].replace(" ", "")
        if len(letters) != int(match[2]) - int(match[1]) + 1:
            return []
        pairs += enumerate(letters, int(match[1]))
    return pairs


def _run_on(text: str, *, is_sure: bool) -> list[tuple[int, str]]:
    """ "1. B  2. C". If the keys are words or figures, only the rising numbers part them."""
    numbers = list(_NUMBER.finditer(text))
    if len(numbers) < 2 or numbers[0].start():
        return []
    pairs = _between(text, numbers)
    if all(_LETTERS.fullmatch(said) or truth(said) or said in tuple("√✓×✗") for _, said in pairs):
        return pairs
    rising = numbers[:1]
    closer = numbers[0][0][len(numbers[0][1]) :].strip()
    for match in numbers[1:]:
        is_next = int(match[1]) == int(rising[-1][1]) + 1 and match.start() > rising[-1].end()
        is_alike = match[0][len(match[1]) :].strip() == closer and (closer or "\t" in match[0])
        is_decimal = match[0][-1] == "." and text[match.end() : match.end() + 1].isdigit()
        if is_next and is_alike and not is_decimal and text[match.start() - 1] in " \t,;":
            rising.append(match)
    pairs = _between(text, rising)
    is_short = all(len(said) < 60 for _, said in pairs)
    return pairs if len(pairs) > 1 and is_short and (is_sure or len(pairs) > 2) else []


def _between(text: str, numbers: list[re.Match[str]]) -> list[tuple[int, str]]:
    ends = [*(match.start() for match in numbers[1:]), len(text)]
    return [
        (int(match[1]), text[match.end() : end].strip(_BETWEEN))
        for match, end in zip(numbers, ends, strict=True)
    ]
