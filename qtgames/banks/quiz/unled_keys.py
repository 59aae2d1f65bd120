"""Finds keys that have no lead-in: a number given again, an arrow, a verdict or a line of them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from qtgames.banks.quiz.entries import Entry
from qtgames.banks.quiz.inline_keys import ARROW
from qtgames.banks.quiz.labels import Sort
from qtgames.banks.quiz.rows import Field, Row
from qtgames.banks.quiz.styled import Styled
from qtgames.banks.tables.words import Idea, fold, truth

IN_BRACKETS = "()"  # stands for the lead-in of a verdict that begins its statement

_VERDICT = re.compile(r"[(\[]([^\W\d]{2,10}(?: [^\W\d]{2,10})?)[)\]]\s++(?=\S+ \S)")
_CORRECTION = re.compile(r"(?<=[.!。] )\(([^\n]{2,300})\)\.?$")
_ARROW = re.compile(rf"{ARROW}\s*+(?=\S)")
_ONLY_KEYS = re.compile(r"(?:\d(?>[,;\s-]++\d)++|[A-Fa-f](?>[,;\s-]++[A-Fa-f])++)\.?")
_FEWEST_IN_LINE = 5  # keys, for their count to be no chance
_MOST_WORDS = 5
_MOST_ROWS = 40  # of one question


def find_repeated_numbers(rows: Sequence[Row]) -> None:
    """ "1) 15" under question 1. It must be a habit, since an option may be numbered so too."""
    numbered = [at for at, row in enumerate(rows) if row.label and row.number and not row.field]
    pairs = [
        (asked, at)
        for asked, at in pairwise(numbered)
        if rows[asked].number == rows[at].number and at - asked < _MOST_ROWS and _is_alone(rows, at)
    ]
    keys = [at for asked, at in pairs if _names_option(rows[at], rows[asked + 1 : at])]
    typed = [
        at
        for asked, at in pairs
        if rows[at - 1].leads_on and len(rows[at].body.text.split()) <= _MOST_WORDS
    ]
    # Among typed answers, each number stands just twice.
    is_regular = len(typed) > 1 and len({*typed, *keys}) * 2 == len(numbered)
    is_regular = is_regular and len({rows[at].number for at in typed}) == len(typed)
    keys += typed if is_regular else []
    for at in set(keys) if len(keys) > 1 else ():
        row = rows[at]
        row.field, row.label = Field(Idea.ANSWER, "", row.body, is_guess=True), None


def _is_alone(rows: Sequence[Row], at: int) -> bool:
    row = rows[at]
    has_options = any(
        each.sort is Sort.LETTER and each.is_labelled for each in rows[at + 1 : at + 2]
    )
    return row.is_labelled and bool(row.body.text) and not (row.leads_on or has_options)


def _names_option(row: Row, between: Sequence[Row]) -> bool:
    options = [each for each in between if each.label and each.sort is Sort.LETTER]
    if len(options) < 2 or between[-1] is not options[-1]:
        return False
    names = {fold(text) for one in options for text in (one.text, one.body.text)}
    names |= {one.label.name for one in options if one.label}
    return fold(row.body.text) in names - {""}


def find_arrowed_keys(rows: Sequence[Row]) -> None:
    """ "→ Paris" as the last line of a numbered question that has no options."""
    starts = [at for at, row in enumerate(rows) if row.number and row.is_labelled]
    found = []
    for start, end in pairwise([*starts, len(rows)]):
        own = rows[start + 1 : min(end, start + _MOST_ROWS)]
        arrows = [(row, match) for row in own if (match := _ARROW.match(row.text))]
        if len(arrows) != 1 or any(row.sort is Sort.LETTER and row.is_labelled for row in own):
            continue
        row, match = arrows[0]
        said = row.styled.trimmed(match.end())
        is_verdict = truth(said.text.partition(" (")[0])
        is_answer = len(said.text.split()) <= _MOST_WORDS * 2 and not row.leads_on
        if not row.field and (is_verdict or (is_answer and not any(one.is_key for one in own))):
            found.append((row, said))
    for row, said in found if len(found) > 2 else ():
        row.field, row.label = Field(Idea.ANSWER, "", said, is_guess=True), None


def find_line_of_keys(entries: Sequence[Entry], opening: Sequence[Row]) -> None:
    """ "2, 1, 4, 4, 3" before or after a quiz with no other keys, one for each question."""
    if len(entries) < _FEWEST_IN_LINE or any(one.keys or one.marks or one.doubt for one in entries):
        return
    rows = [row for row in (*opening, *entries[-1].tail) if _ONLY_KEYS.fullmatch(row.text)]
    keys = re.findall(r"\w", rows[0].text) if len(rows) == 1 else []
    # "1 2 3 4 5" only counts the questions, and "1 1 2 2 2" may be what they are worth.
    if len(keys) != len(entries) or keys == sorted(keys) or not all(one.options for one in entries):
        return
    row = rows[0]
    row.field = Field(Idea.ANSWER, "", row.styled, is_guess=True)
    for entry, key in zip(entries, keys, strict=True):
        entry.keys.append(Field(Idea.ANSWER, "", Styled(key)))
        entry.others.append(row)


def with_verdicts_parted(rows: list[Row]) -> list[Row]:
    """Makes a statement and its key of "(False) Whales are fish. (They are mammals.)"."""
    found = {
        at: match
        for at, row in enumerate(rows)
        if not row.label and (match := _VERDICT.match(row.text)) and truth(match[1])
    }
    if len({fold(match[1]) for match in found.values()}) < 2:
        return rows
    done: list[Row] = []
    is_option = False
    for at, row in enumerate(rows):
        is_option = at in found and at > 0 and (is_option or rows[at - 1].asks)
        if at not in found or is_option:
            done.append(row)
            continue
        correction = _CORRECTION.search(row.text)
        statement = row.part(found[at].end(), correction.start() if correction else None)
        statement.label, statement.follows_gap, statement.is_wrapped = None, True, False
        said = Styled(found[at][1] + (f" - {correction[1]}" if correction else ""))
        done += [statement, Row(said, row.lines, field=Field(Idea.ANSWER, IN_BRACKETS, said))]
    return done
