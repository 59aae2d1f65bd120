"""The way in for every table: finds its shape, and has it read accordingly."""

from dataclasses import replace

from qtgames.banks.accounting import with_rows
from qtgames.banks.choices import Choices, Role
from qtgames.banks.nonsense import doubted
from qtgames.banks.results import Reading
from qtgames.banks.source import Source
from qtgames.banks.tables import blackboard, brightspace
from qtgames.banks.tables.by_columns import TableReader
from qtgames.banks.tables.layout import ABSENT, Layout
from qtgames.banks.tables.long_form import guessed_key, long_form_of, widened
from qtgames.banks.tables.own_reports import refuse_report
from qtgames.banks.tables.prose import is_running_text
from qtgames.banks.tables.table import Table

_ROWS_TO_JUDGE_BY = 60
_PLATFORMS = (blackboard, brightspace)


def read_table(table: Table, source: Source) -> Reading:
    refuse_report(table)
    # Whoever gives columns their roles means an ordinary table.
    for platform in _PLATFORMS if not source.choices.roles else ():
        if platform.recognises(table):
            reading: Reading = platform.read(table, source)
            return replace(reading, format_name=platform.NAME)
    rows = [*table.rows, *table.skipped] if table.skipped else table.rows
    if not source.choices.roles and (form := long_form_of(table)):
        wide, members = widened(table, form)
        reading = read_columns(wide, source)
        problems = (*guessed_key(table, form), *reading.problems)
        reading = replace(reading, problems=problems, columns=())
        return with_rows(reading, rows, table.separator, members)
    return with_rows(read_columns(table, source), rows, table.separator)


def read_columns(table: Table, source: Source) -> Reading:
    """For a table with a row for each question. It does not say what became of the rows."""
    layout = Layout(table, source.choices)
    reading = TableReader(table, layout, source, is_trial=False).read()
    is_text = is_running_text(replace(table, rows=layout.body) if layout.header else table)
    ways = [way.choices for each in reading.ambiguities for way in each.resolutions]
    is_first_asked = any(way.first_is_right is False for way in ways)
    if is_first_asked and (is_text or not _would_play(table, ways[0])):
        unkeyed = source.part(ways[-1], 0, 1)
        reading = TableReader(table, layout, unkeyed, is_trial=False).read()
    if is_text:
        reading = replace(reading, offers_flashcards=False, offers_typed=False)
    return replace(reading, columns=layout.describe())


def _would_play(table: Table, choices: Choices) -> bool:
    top = replace(table, rows=table.rows[:_ROWS_TO_JUDGE_BY])
    reader = TableReader(top, Layout(top, choices), Source(b"", choices), is_trial=True)
    return bool(doubted(reader.read(), choices).questions)


def has_own_shape(table: Table) -> bool:
    """Whether it is plainly a table of questions, though its rows are not alike."""
    return any(each.recognises(table) for each in _PLATFORMS) or bool(long_form_of(table))


def promise(table: Table, source: Source) -> int:
    """How surely the table holds questions: 3 plainly, 2 some, 1 perhaps, 0 not."""
    if has_own_shape(table):
        return 3
    top = replace(table, rows=table.rows[:_ROWS_TO_JUDGE_BY])
    quiet = Source(b"", replace(source.choices, first_is_right=None, flashcards=False, typed=None))
    layout = Layout(top, quiet.choices)
    reader = TableReader(top, layout, quiet, is_trial=True)
    reading = reader.read()
    is_keyed = layout.column(Role.ANSWER) != ABSENT and not layout.doubtful_keys
    keyed = len(layout.sample.rows) if reading.ambiguities and is_keyed else len(reading.questions)
    if (layout.header and layout.options and layout.body) or keyed >= max(3, len(top.rows) / 2):
        return 3
    if keyed:
        return 2
    return int(bool(reading.ambiguities) or reading.offers_flashcards)
