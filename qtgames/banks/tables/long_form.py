"""A table with a row for each option, which is turned into one with a row for each question."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from qtgames.banks.choices import Role
from qtgames.banks.limits import MOST_COLUMNS
from qtgames.banks.results import Problem
from qtgames.banks.tables.flags import flag
from qtgames.banks.tables.headings import Heading, read_heading
from qtgames.banks.tables.platform_rows import several_marked_warning
from qtgames.banks.tables.special_cells import MarkedKey
from qtgames.banks.tables.table import Row, Table, column_name, filled
from qtgames.banks.tables.traits import ColumnTraits, asks
from qtgames.banks.tables.words import Idea
from qtgames.messages import translate

_SAMPLE_ROWS = 60
_MOST_OPTIONS = 9  # more than can be played, so a longer question is still left out
_KEPT = (Role.CATEGORY, Role.TOPIC, Role.EXPLANATION, Role.KIND, Role.PICTURE, Role.DESCRIPTION)


class LongForm(NamedTuple):
    start: int  # the first row below the header
    names: list[str]
    question: int
    option: int
    flag: int
    numbers: list[int]  # the columns that number the questions
    labels: list[int]  # and those that letter or number each one's options


def long_form_of(table: Table) -> LongForm | None:
    top = [cells[:MOST_COLUMNS] for _, cells in table.rows[:_SAMPLE_ROWS]]
    first = next((at for at, cells in enumerate(top[:10]) if filled(cells) > 2), 0)
    width = max(map(len, top), default=0)
    top = [cells + [""] * (width - len(cells)) for cells in top]
    if width < 3 or len(top) < first + 3:
        return None
    is_headed = any(_asks_by_heading(one) and one.is_exact for one in map(read_heading, top[first]))
    forms: dict[int, list[LongForm]] = {}
    for column in range(width):
        start = first + (is_headed or flag(top[first][column]) is None)
        cells = [each[column] for each in top[start:]]
        marks = list(map(flag, cells))
        if True in marks and False in marks and marks.count(None) <= max(1, len(marks) // 10):
            names = top[first] if start > first else [""] * width
            form = _with_flag(column, start, names, top[start:])
            if form and _fits(form, table.rows[start:_SAMPLE_ROWS]):
                forms.setdefault(_sureness(names[column], cells), []).append(form)
    surest = max(forms, default=0)
    return forms[surest][0] if surest and len(forms[surest]) == 1 else None


def _sureness(name: str, cells: list[str]) -> int:
    """That a column of flags marks the right options, and not their order or a pupil's choice."""
    ideas = read_heading(name).ideas
    if Idea.CORRECT in ideas:
        return 3
    if not any(map(str.isdigit, cells)):
        return 2
    counts = cells == ["0", "1"] * (len(cells) // 2)
    return int(not counts and not ideas & {Idea.NUMBER, Idea.INDEX})


def guessed_key(table: Table, form: LongForm) -> tuple[Problem, ...]:
    """A warning, if the flags' heading does not say that they mark the right options."""
    name = form.names[form.flag]
    if not name or Idea.CORRECT in read_heading(name).ideas:
        return ()
    warning = translate("banks", "Column {name} is read as the right answers.")
    return (Problem(table.rows[form.start - 1][0], warning.format(name=column_name(form.flag))),)


def _with_flag(column: int, start: int, names: list[str], rows: list[list[str]]) -> LongForm | None:
    headings = list(map(read_heading, names))
    is_labelled = [bool(each.label) and each.role in (Role.OPTION, Role.WRONG) for each in headings]
    if sum(is_labelled) > 1 or Idea.WRONG in headings[column].ideas:
        return None
    traits = {at: ColumnTraits([cells[at] for cells in rows]) for at in range(len(names))}
    traits = {at: each for at, each in traits.items() if each.cells and at != column}
    steady = [at for at in traits if _changes(rows, at) <= 0.6 * len(rows)]
    wordy = [at for at in steady if not traits[at].is_code]
    asked = [at for at, each in enumerate(headings) if _asks_by_heading(each) and at in traits]
    if any(not traits[at].is_code for at in asked):
        wordy = [at for at in wordy if at in asked]
    question = max(wordy, key=lambda at: (traits[at].share(asks), traits[at].length), default=None)
    if question is None:
        return None
    changing = [at for at in traits if at not in steady or _is_option(headings[at])]
    labels = [
        at for at in changing if set(traits[at].cells[:2]) in map(set, ("AB", "ab", "12", "01"))
    ]
    labels = [at for at in labels if traits[at].length < 2 and len(changing) > 1]
    free = [at for at in changing if at not in labels and at != question]
    named = [at for at in free if _is_option(headings[at])]
    unnamed = [at for at in free if not headings[at].role and not traits[at].is_serial]
    options = named or unnamed
    if len(options) != 1:
        return None
    # "Topic, statement, True" has the same shape.
    is_asked = (
        traits[question].share(asks) > 0.5 or traits[question].length > traits[options[0]].length
    )
    if question not in asked and not is_asked:
        return None
    numbers = [at for at in steady if traits[at].is_code and _numbers_questions(headings[at])]
    numbers = [at for at in numbers if names[at] or at < question]
    return LongForm(start, names, question, options[0], column, numbers, labels)


def _asks_by_heading(heading: Heading) -> bool:
    return heading.role == Role.QUESTION


def _numbers_questions(heading: Heading) -> bool:
    return not heading.ideas - {Idea.QUESTION, Idea.NUMBER, Idea.INDEX}


def _is_option(heading: Heading) -> bool:
    is_about_one = heading.ideas & {Idea.NUMBER, Idea.INDEX, Idea.LETTER, Idea.CORRECT}
    return heading.role in (Role.OPTION, Role.ANSWER) and not is_about_one


def _changes(rows: Sequence[list[str]], column: int) -> int:
    cells = [cells[column] for cells in rows if cells[column]]
    return 1 + sum(before != after for before, after in pairwise(cells))


def _fits(form: LongForm, rows: Sequence[Row]) -> bool:
    groups = [[flag(cells[form.flag]) for _, cells in own] for own in _groups(form, rows)]
    sound = sum(True in marks and False in marks and len(marks) <= 12 for marks in groups)
    return sound >= 0.6 * len(groups) and (sound > 1 or any(form.names))


def _groups(form: LongForm, rows: Sequence[Row]) -> Iterator[list[Row]]:
    """A question's text or number is on each of its rows, or only on the first."""
    width = len(form.names)
    own: list[Row] = []
    for line, typed in rows:
        cells = typed + [""] * (width - len(typed))
        if cells[:width] == form.names:
            continue
        if own and _begins_another(form, own, cells):
            yield own
            own = []
        own.append((line, cells))
    yield from [own] if own else ()


def _begins_another(form: LongForm, own: list[Row], cells: list[str]) -> bool:
    first, last = own[0][1], own[-1][1]
    if any(cells[at] not in ("", first[at]) for at in (form.question, *form.numbers)):
        return True
    is_relabelled = any(cells[at] and cells[at] == first[at] for at in form.labels)
    return is_relabelled or bool(cells[form.question] and not last[form.question])


def widened(table: Table, form: LongForm) -> tuple[Table, dict[int, list[int]]]:
    """The new table, and the lines that each of its rows was made of."""
    groups = list(_groups(form, table.rows[form.start :]))
    taken = (form.question, form.option, form.flag)
    roles = {at: read_heading(name).role for at, name in enumerate(form.names) if at not in taken}
    kept = [at for at, role in roles.items() if role in _KEPT]
    # A picture that changes down a question's rows is each option's own.
    varying = [at for at in kept if roles[at] == Role.PICTURE and _varies(groups, at)][:1]
    kept = [at for at in kept if at not in varying]
    places = range(1, _MOST_OPTIONS + 1)
    header = ["Question", *(f"Option {n}" for n in places), "Correct answer"]
    header += [form.names[at] for at in kept] + [
        f"Option {n} picture" for _ in varying for n in places
    ]
    rows: list[Row] = [(0, header)]
    doubts = {}
    for own in groups:
        line, first = own[0]
        listed = [cells for _, cells in own if any(cells[at] for at in (*taken[1:], *varying))]
        key = _key(form, listed)
        # The right option's feedback explains the question.
        best = [cells for cells in listed if flag(cells[form.flag])] + [first]
        cells = [first[form.question], *_across(listed, form.option), key]
        cells += [next((each[at] for each in best if each[at]), "") for at in kept]
        rows.append((line, cells + [cell for at in varying for cell in _across(listed, at)]))
        doubts[line] = [(0, text) for at, _ in own for _, text in table.doubts.get(at, ())]
        # Two questions with one text, one after the other, look like one with two right options.
        if isinstance(key, MarkedKey) and key.places[1:]:
            doubts[line].append((0, several_marked_warning()))
    members = {own[0][0]: [line for line, _ in own] for own in groups}
    return replace(table, rows=rows, separator="", doubts=doubts), members


def _varies(groups: Sequence[list[Row]], column: int) -> bool:
    return any(len({cells[column] for _, cells in own} - {""}) > 1 for own in groups)


def _across(rows: Sequence[list[str]], column: int) -> list[str]:
    return ([cells[column] for cells in rows] + [""] * _MOST_OPTIONS)[:_MOST_OPTIONS]


def _key(form: LongForm, rows: Sequence[list[str]]) -> str:
    """None is given if a flag cannot be read, or a stray separator may have moved it."""
    marks = [flag(cells[form.flag]) for cells in rows]
    if None in marks or any(any(cells[len(form.names) :]) for cells in rows):
        return ""
    right = [at for at, mark in enumerate(marks[:_MOST_OPTIONS]) if mark]
    return MarkedKey(right) if right else ""
