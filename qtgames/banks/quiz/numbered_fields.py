"""Lines with numbers that belong to one question, though they look like a list of keys."""

import re
from collections.abc import Sequence

from qtgames.banks.quiz.labels import LETTER, Sort, means_question, places_of
from qtgames.banks.quiz.leads import idea_of
from qtgames.banks.quiz.rows import Field, Row
from qtgames.banks.tables.words import Idea

CHOICES = "choices"  # stands for the lead-in of a line that offers answers and gives none

_CHOICES = re.compile(rf"(?=1)(?>\d[.)] ?{LETTER}(?>, ?{LETTER}(?!\w))*+[;,.]?\s*+){{3,8}}+")


def find_numbered_keys(rows: Sequence[Row]) -> None:
    """ "Answer 3: B" right after question 3. Several together are options, or a list of keys."""
    numbered = [row for row in rows if row.number and row.is_labelled and not row.field]
    main = [row for row in numbered if _idea(row) is not Idea.EXPLANATION]
    keys: set[int] = set()
    named = 0  # the last number that follows a word such as "Question"
    for before, row, after in zip(main, main[1:], [*main[2:], None], strict=False):
        if before.label and means_question(before.label.word):
            named = before.number
        is_alone = not _idea(before) and not (after and _idea(after))
        if _idea(row) and is_alone and row.number == (named or before.number) and row.body.text:
            keys.add(id(row))
    keyed = 0
    for row in numbered:
        idea = _idea(row)
        is_own = id(row) in keys or (idea is Idea.EXPLANATION and row.number == keyed)
        keyed = row.number if is_own else 0
        if is_own and idea and row.label:
            row.field, row.label = Field(idea, row.label.word, row.body), None


def _idea(row: Row) -> Idea | None:
    idea = idea_of(row.label.word) if row.label and row.label.word else None
    return idea if idea in (Idea.ANSWER, Idea.EXPLANATION) else None


def find_offered_answers(rows: Sequence[Row]) -> None:
    """ "Answers: 1) a; 2) b; 3) a, c" after each single question is what a pupil picks from."""
    if not any(row.field and row.field.said.text.startswith("1") for row in rows):
        return
    found: list[Row] = []
    offering = lists = 0
    for row in rows:
        if row.field and row.is_key and _CHOICES.fullmatch(row.field.said.text):
            found.append(row)
            offering, lists = offering + (lists == 1), 0
        elif row.label and row.sort is Sort.LETTER and row.is_labelled:
            lists += 0 in places_of(row.label.name)
    if offering > 1 and offering * 2 > len(found):
        for row in found:
            row.field = row.field and Field(Idea.ASIDE, CHOICES, row.field.said)
