"""Makes one reading of several sheets of a workbook."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from qtgames.banks.choices import NO_CHOICES
from qtgames.banks.limits import check_count
from qtgames.banks.results import SHEET_LINES, Problem, Reading, SourceLine
from qtgames.banks.source import Source
from qtgames.banks.tables.layout import Layout
from qtgames.banks.tables.table import Table
from qtgames.conventions import list_text
from qtgames.messages import translate
from qtgames.rules.questions.question import Question

ReadSheet = Callable[[str, Source], Reading]


def read_together(tables: Mapping[str, Table], read: ReadSheet, source: Source) -> Reading:
    """What the user has said of the keys counts only for the sheets that leave it open."""
    are_alike = len({tuple(Layout(table, NO_CHOICES).names) for table in tables.values()}) == 1
    return read_parts(list(tables), read, source, are_alike=are_alike)


def read_parts(
    names: Sequence[str], read: ReadSheet, source: Source, *, are_alike: bool
) -> Reading:
    """For sheets, or for the files in a zip. `are_alike` is whether they have the same columns."""
    said = source.choices
    unsaid = replace(said, answers=None, first_is_right=None, roles=said.roles if are_alike else ())
    readings, count = {}, 0
    for at, name in enumerate(names):
        start, end = at / len(names), (at + 1) / len(names)
        reading = read(name, source.part(unsaid, start, end))
        if unsaid != said and (reading.ambiguities or not reading.questions):
            reading = read(name, source.part(said, start, end))
        readings[name] = reading
        count += len(reading.questions) + sum(each.left_out for each in reading.problems)
        check_count(count)
    every = list(readings.values())
    whole = Reading(
        columns=every[0].columns if are_alike else (),
        hidden_rows=sum(each.hidden_rows for each in every),
        offers_flashcards=any(each.offers_flashcards for each in every),
        offers_typed=any(each.offers_typed for each in every),
        lacks_pictures=any(each.lacks_pictures for each in every),
    )
    if asking := [name for name, each in readings.items() if each.ambiguities]:
        first = readings[asking[0]].ambiguities[0]
        line = first.line + names.index(asking[0]) * SHEET_LINES
        ambiguity = replace(first, line=line, question=_naming(asking, first.question))
        return replace(whole, ambiguities=(ambiguity,))
    return _joined(readings, whole, source)


def _naming(sheets: Sequence[str], message: str) -> str:
    named = translate(
        "banks", "{message} (Sheets: {names})", "{message} (Sheet: {names})", len(sheets)
    )
    return named.format(message=message, names=list_text(sheets))


def _joined(readings: Mapping[str, Reading], whole: Reading, source: Source) -> Reading:
    questions: list[Question] = []
    lines: list[int] = []
    problems: list[Problem] = []
    passed_over: list[SourceLine] = []
    headings: set[int] = set()
    sources: dict[int, tuple[SourceLine, ...]] = {}
    first_sheets: dict[object, str] = {}
    repeat = translate("banks", "This repeats a question of the sheet “{name}”.")
    for at, (name, reading) in enumerate(readings.items()):
        start, before, own = at * SHEET_LINES, len(questions), list(reading.problems)
        for index, each in enumerate(source.each(reading.questions, 0, 0)):
            questions.append(each if each.topic else replace(each, topic=name.strip()))
            first = first_sheets.setdefault((each.body, frozenset(each.key.options)), name)
            if first != name:
                own.append(Problem(reading.lines[index], repeat.format(name=first), index=index))
        lines += [start + line for line in reading.lines]
        for problem in sorted(own, key=lambda problem: problem.line):
            draft, place = problem.draft, problem.index
            if draft and not draft.topic:
                draft = replace(draft, topic=name.strip())
            place = None if place is None else before + place
            message = _naming([name], problem.message)
            problems.append(Problem(start + problem.line, message, draft, place, problem.warnings))
        passed_over += _moved(reading.passed_over, start)
        headings |= {start + line for line in reading.headings}
        sources |= {start + line: _moved(each, start) for line, each in reading.sources.items()}
    whole = replace(whole, questions=tuple(questions), lines=tuple(lines), problems=tuple(problems))
    whole = replace(whole, passed_over=tuple(passed_over), headings=frozenset(headings))
    return replace(whole, sources=sources)


def _moved(lines: Sequence[SourceLine], by: int) -> tuple[SourceLine, ...]:
    return tuple(SourceLine(line + by, text) for line, text in lines)
