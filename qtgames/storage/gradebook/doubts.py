"""Looks through a class's answers for the questions whose key may be wrong."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from qtgames.rules.gradebook.doubts import Reply, agreement, doubt_about
from qtgames.rules.gradebook.grid import By, ColumnKey, Grid, RowKind
from qtgames.rules.gradebook.score import Score
from qtgames.rules.questions.content import Content
from qtgames.storage.gradebook.answers import Answer, Columns, pupils_answers, teams_answers
from qtgames.storage.gradebook.details import score_of
from qtgames.storage.gradebook.grids import read_grid
from qtgames.storage.gradebook.questions import Asked, questions_by_id
from qtgames.storage.gradebook.scope import ClassScope, Fetch
from qtgames.storage.history.outcomes import Outcome


class DoubtfulKey(NamedTuple):
    question_id: int
    question: Asked
    bank: str  # its key
    chosen: Content
    agreeing: int
    stronger: int
    is_by_teams: bool


def doubtful_keys(
    fetch: Fetch, scope: ClassScope, rest: Callable[[], object] = bool
) -> list[DoubtfulKey]:
    """The surest first. A drill's key is worked out, so it is never in doubt.

    `rest` is called often, so that a worker can give way to the window or be cancelled.
    """
    grid: Grid = fetch(lambda database: read_grid(database, scope, By.QUESTION).grid)
    totals: dict[Hashable, Score] = {r.player_id: r.total for r in grid.rows_of(RowKind.PUPIL)}
    suspects = Columns(By.QUESTION, _often_missed(grid, totals, rest))
    pupils = [row.player_id for row in grid.rows_of(RowKind.PUPIL)]
    own = fetch(lambda database: pupils_answers(database, scope, pupils, suspects))
    teams = fetch(lambda database: teams_answers(database, scope))
    totals |= {who: score_of(each) for who, each in _grouped(teams, _who).items()}
    doubts = {}
    for given in (*_first_lessons(teams), *_grouped(own, lambda each: each.question).values()):
        rest()
        if doubt := doubt_about(list(_replies(given, totals))):
            doubts[given[-1].question] = doubt, given[-1]
    questions = fetch(lambda database: questions_by_id(database, doubts))
    return [
        DoubtfulKey(
            last.question,
            questions[last.question],
            last.bank,
            cast(Content, doubt.chosen),
            doubt.agreeing,
            doubt.stronger,
            last.player_id is None,
        )
        for doubt, last in sorted(doubts.values(), key=lambda each: -each[0].log_odds)
        if not questions[last.question].is_drill
    ]


def _often_missed(
    grid: Grid, totals: Mapping[Hashable, Score], rest: Callable[[], object]
) -> list[ColumnKey]:
    """Those that could be doubted if all their misses were alike. Only these need reading."""
    replies: defaultdict[ColumnKey, list[Reply]] = defaultdict(list)
    for row in grid.rows_of(RowKind.PUPIL):
        rest()
        for key in row.answers:
            score = row.score(key)
            is_right = score.right == score.answers
            elsewhere = totals[row.player_id].less(score)
            replies[key].append(Reply(elsewhere, is_right, None if is_right else "missed"))
    return [key for key, each in replies.items() if agreement(each)]


def _who(answer: Answer) -> Hashable:
    """A team has other members in each lesson, so it counts as another team."""
    return (answer.lesson, answer.team) if answer.player_id is None else answer.player_id


def _grouped(
    answers: Iterable[Answer], key: Callable[[Answer], Hashable]
) -> dict[Hashable, list[Answer]]:
    groups = defaultdict(list)
    for each in answers:
        groups[key(each)].append(each)
    return groups


def _first_lessons(answers: Sequence[Answer]) -> Iterator[list[Answer]]:
    """Each question's answers in the lesson that first asked it: then the class saw its key."""
    for given in _grouped(answers, lambda each: each.question).values():
        yield [each for each in given if each.lesson == given[0].lesson]


def _replies(given: Sequence[Answer], totals: Mapping[Hashable, Score]) -> Iterator[Reply]:
    """Only a first answer counts, as the key was shown after it. A time-out says nothing."""
    for who, (first, *later) in _grouped(given, _who).items():
        if first.outcome is not Outcome.TIMED_OUT:
            elsewhere = totals[who].less(score_of([first, *later]))
            yield Reply(elsewhere, first.outcome is Outcome.RIGHT, first.chosen or None)
