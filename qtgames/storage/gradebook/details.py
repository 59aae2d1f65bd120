"""What lies behind a cell: its questions, and who answered what."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from qtgames.rules.gradebook.grid import Cell, Row, RowKind, in_order
from qtgames.rules.gradebook.score import Score
from qtgames.storage.gradebook.answers import Answer, Columns, pupils_answers, teams_answers
from qtgames.storage.gradebook.grids import ClassGrid
from qtgames.storage.gradebook.questions import Asked, questions_by_id
from qtgames.storage.history.database import Database
from qtgames.storage.history.outcomes import Outcome


class Answered(NamedTuple):
    question: Asked
    answers: Sequence[Answer]


def score_of(answers: Sequence[Answer]) -> Score:
    return Score(sum(each.outcome is Outcome.RIGHT for each in answers), len(answers))


def answers_behind(
    database: Database, found: ClassGrid, row: Row, columns: Columns | None
) -> list[Answered]:
    """By question, the worst first. With no columns, all of the row's."""
    if row.kind.is_of_teams:
        answers = teams_answers(database, found.scope, columns)
        answers = [each for each in answers if row.kind is RowKind.TEAMS or each.team == row.name]
    else:
        everyone = [each.id for each in found.pupils]
        pupils = everyone if row.kind is RowKind.CLASS else [row.player_id]
        answers = pupils_answers(database, found.scope, pupils, columns)
    by_question: defaultdict[int, list[Answer]] = defaultdict(list)
    for each in answers:
        by_question[each.question].append(each)
    questions = questions_by_id(database, by_question)
    answered = [Answered(questions[key], given) for key, given in by_question.items()]
    order = in_order([Cell(score_of(each.answers)) for each in answered])
    return [answered[place] for place in order]
