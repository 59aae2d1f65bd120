"""The gradebook as tables for a spreadsheet: the three grids, and one row for each answer."""

from collections.abc import Sequence
from datetime import date, datetime

from qtgames.messages import translate
from qtgames.rules.gradebook.grid import By, Cell, Column, Row, RowKind
from qtgames.storage.gradebook.answers import pupils_answers, teams_answers
from qtgames.storage.gradebook.grids import read_grid
from qtgames.storage.gradebook.lessons import lessons_of
from qtgames.storage.gradebook.questions import questions_by_id
from qtgames.storage.gradebook.scope import ClassScope, pupils_in
from qtgames.storage.gradebook.wording import attendance_text, counted, overall, title_of
from qtgames.storage.history.database import Database
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.played_banks import banks_played, present_names
from qtgames.storage.history.wording import CellTexts
from qtgames.storage.sheets import Table, Value

ANSWERS = "answers"
TABLES = (*(by.value for by in By), ANSWERS)


def read_tables(database: Database, scope: ClassScope, names: Sequence[str]) -> list[Table]:
    """`names` are among `TABLES`."""
    readers = {By.QUESTION.value: _questions, ANSWERS: _answers}
    return [
        readers[name](database, scope) if name in readers else _grid(database, scope, By(name))
        for name in names
    ]


def about(scope: ClassScope) -> Table:
    rows: list[list[Value]] = [
        [translate("gradebook", "Class"), scope.name],
        [translate("gradebook", "From"), scope.first],
        [translate("gradebook", "To"), scope.last],
    ]
    headings = [translate("gradebook", "Gradebook"), ""]
    return Table(translate("gradebook", "About"), headings, [row for row in rows if row[1]])


def _grid(database: Database, scope: ClassScope, by: By) -> Table:
    """Counts of unanswered questions come last, so that they move no other column."""
    grid = read_grid(database, scope, by).grid
    keys = {key for row in grid.rows for key in row.unanswered}
    unfinished = [column for column in grid.columns if column.key in keys]
    unanswered = translate("gradebook", "Unanswered: {lesson}")
    headings = [
        translate("gradebook", "Pupil"),
        translate("reports", "Right"),
        translate("reports", "Answers"),
        overall(),
        *map(_heading, grid.columns),
        *(unanswered.format(lesson=_heading(column)) for column in unfinished),
    ]
    rows: list[list[Value]] = [
        [_name(row), *row.total, _value(Cell(row.total))]
        + [_value(row.cell(column.key)) for column in grid.columns]
        + [row.unanswered.get(column.key) for column in unfinished]
        for row in grid.rows
    ]
    return Table(title_of(by), headings, rows, labels=1)


def _questions(database: Database, scope: ClassScope) -> Table:
    """With the questions down the side: they are long, and a sheet has only 16,384 columns."""
    grid = read_grid(database, scope, By.QUESTION).grid
    questions = questions_by_id(database, (column.key for column in grid.columns))
    cells = CellTexts(content for each in questions.values() for content in each[:2])
    labels = [
        translate("reports", "Question"),
        translate("reports", "Topic"),
        translate("reports", "Right answer"),
    ]
    rows: list[list[Value]] = [[overall(), "", "", *(_value(Cell(r.total)) for r in grid.rows)]]
    for column, asked in zip(grid.columns, questions.values(), strict=True):
        scores = (_value(row.cell(column.key)) for row in grid.rows)
        rows.append([cells.text_of(asked.body), column.topic, cells.text_of(asked.right), *scores])
    return Table(title_of(By.QUESTION), [*labels, *map(_name, grid.rows)], rows, len(labels))


def _answers(database: Database, scope: ClassScope) -> Table:
    """A team's answer names the team, and no pupil."""
    names = {each.id: each.label for each in pupils_in(database, scope)}
    answers = pupils_answers(database, scope, names) + teams_answers(database, scope)
    answers.sort(key=lambda each: each.answered)
    questions = questions_by_id(database, {each.question for each in answers})
    contents = {each.chosen for each in answers}.union(*(each[:2] for each in questions.values()))
    cells = CellTexts(contents)
    texts = {each: cells.text_of(each) for each in contents}
    asked = {key: (texts[each.body], texts[each.right]) for key, each in questions.items()}
    lessons = {key: each.title for key, each in lessons_of(database, scope).by_id.items()}
    banks = present_names() | banks_played(database)
    outcomes = {
        Outcome.RIGHT: translate("reports", "Right"),
        Outcome.WRONG: translate("reports", "Wrong"),
        Outcome.TIMED_OUT: translate("reports", "Timed out"),
    }
    rows: list[list[Value]] = [
        [
            datetime.fromtimestamp(int(each.answered)),
            scope.name,
            names.get(each.player_id),
            each.team,
            lessons.get(each.lesson),
            banks.get(each.bank),
            each.topic,
            *asked[each.question],
            texts[each.chosen],
            outcomes[each.outcome],
            int(each.outcome is Outcome.RIGHT),
        ]
        for each in answers
    ]
    headings = [
        translate("gradebook", "Time"),
        translate("gradebook", "Class"),
        translate("gradebook", "Pupil"),
        translate("gradebook", "Team"),
        translate("gradebook", "Lesson"),
        translate("reports", "Bank"),
        translate("reports", "Topic"),
        translate("reports", "Question"),
        translate("reports", "Right answer"),
        translate("gradebook", "Wrong answer given"),
        translate("gradebook", "Outcome"),
        translate("gradebook", "Mark"),
    ]
    return Table(translate("reports", "Answers"), headings, rows)


def _name(row: Row) -> str:
    """So that a team is not taken for a pupil."""
    team = translate("gradebook", "Team {team}").format(team=row.name)
    return team if row.kind is RowKind.TEAM else row.name


def _heading(column: Column) -> str:
    if column.started is None:
        return column.heading.text
    when = f"{date.fromtimestamp(column.started)} {column.time}".strip()
    return f"{column.heading.text} ({when})"


def _value(cell: Cell) -> Value:
    """Only a row's own mark from enough answers is a number, for a spreadsheet to average."""
    score = cell.score
    if not score.answers:
        return attendance_text(cell.attendance) or None
    return counted(score) if score.is_few else score.share
