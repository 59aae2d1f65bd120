"""What each pupil's page for their parents says. None holds another pupil's name or mark."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from qtgames.messages import translate
from qtgames.rules.gradebook.grid import By, Cell, ColumnKey, Grid, Row, RowKind, in_order
from qtgames.rules.gradebook.score import Score
from qtgames.rules.players.profile import Profile, alphabetical
from qtgames.storage.gradebook.answers import teams_answers
from qtgames.storage.gradebook.grids import read_grid
from qtgames.storage.gradebook.questions import topic_names
from qtgames.storage.gradebook.scope import ClassScope
from qtgames.storage.gradebook.wording import timed_title
from qtgames.storage.history.database import Database
from qtgames.storage.history.outcomes import Outcome

_TeamTopics = dict[tuple[ColumnKey, str], dict[ColumnKey, list[Score]]]  # by lesson and team


class Comparison(NamedTuple):
    name: str
    score: Score
    average: Score  # with no answers where it would give away another pupil's mark


class LessonLine(NamedTuple):
    day: date
    title: str
    cell: Cell


@dataclass(frozen=True)
class PupilPage:
    pupil: Profile
    own: Comparison
    topics: Sequence[Comparison]  # the strongest first
    with_teams: Comparison  # the answers of the teams that they were in, beside all teams'
    team_topics: Sequence[Comparison]
    lessons: Sequence[LessonLine]  # newest first


@dataclass(frozen=True)
class ClassPages:
    scope: ClassScope
    days: tuple[date, date] | None
    pages: Sequence[PupilPage]


def read_pages(database: Database, scope: ClassScope) -> ClassPages:
    _, topics, pupils, days = read_grid(database, scope, By.TOPIC)
    lessons = read_grid(database, scope, By.LESSON).grid
    by_lesson = {row.player_id: row for row in lessons.rows_of(RowKind.PUPIL)}
    teams: _TeamTopics = defaultdict(lambda: defaultdict(list))
    for each in teams_answers(database, scope):
        teams[each.lesson, each.team][each.topic].append(Score(each.outcome is Outcome.RIGHT, 1))
    rows = topics.rows_of(RowKind.PUPIL)
    averages = {each.key: _average([r.score(each.key) for r in rows]) for each in topics.columns}
    average = _average([row.total for row in rows])
    pages = []
    for pupil, row in zip(pupils, rows, strict=True):
        own = [
            Comparison(_topic_name(key, topics), row.score(key), averages[key])
            for key in row.answers
        ]
        attended = by_lesson.get(pupil.id, Row(RowKind.PUPIL, "", {}, {}))
        team_topics = _team_topics(attended, teams, topics)
        all_teams = Score.of(each.total for each in topics.rows_of(RowKind.TEAMS))
        pages.append(
            PupilPage(
                pupil,
                Comparison("", row.total, average),
                _strongest_first(own),
                Comparison("", Score.of(each.score for each in team_topics), all_teams),
                _strongest_first(team_topics),
                _lesson_lines(attended, lessons),
            )
        )
    return ClassPages(scope, days and (scope.first or days[0], scope.last or days[1]), pages)


def at_most(topics: Sequence[Comparison], count: int) -> list[Comparison]:
    """Those with the most answers keep their rows, and the rest share the last."""
    if len(topics) <= count:
        return list(topics)
    kept = sorted(topics, key=lambda each: -each.score.answers)[: count - 1]
    rest = [each for each in topics if each not in kept]
    name = translate("gradebook", "{count} other topics", "{count} other topic", len(rest))
    averages = [each.average for each in rest]
    average = Score() if any(each.is_few for each in averages) else Score.of(averages)
    others = Comparison(name, Score.of(each.score for each in rest), average)
    return [*(each for each in topics if each in kept), others]


def _topic_name(key: ColumnKey, topics: Grid) -> str:
    """Most quizzes from a document have no topics, and “No topic” alone tells a parent nothing."""
    if len(topics.columns) == 1 and key == topic_names()[""]:
        return translate("gradebook", "All questions")
    return str(key)


def _average(scores: Collection[Score]) -> Score:
    """Empty if it is one pupil's mark, or too few answers for a percentage."""
    total, pupils = Score.of(scores), sum(bool(each.answers) for each in scores)
    return total if pupils > 1 and not total.is_few else Score()


def _team_topics(pupil: Row, teams: _TeamTopics, topics: Grid) -> list[Comparison]:
    scores: defaultdict[ColumnKey, list[Score]] = defaultdict(list)
    for lesson, attendance in pupil.attendance.items():
        for topic, answers in teams.get((lesson, attendance.team), {}).items():
            scores[topic] += answers
    return [
        Comparison(_topic_name(topic, topics), Score.of(answers), all_teams.score(topic))
        for all_teams in topics.rows_of(RowKind.TEAMS)
        for topic, answers in scores.items()
    ]


def _strongest_first(topics: list[Comparison]) -> list[Comparison]:
    topics = sorted(topics, key=lambda each: alphabetical(each.name))
    return [topics[at] for at in in_order([Cell(t.score) for t in topics], is_descending=True)]


def _lesson_lines(pupil: Row, lessons: Grid) -> list[LessonLine]:
    lines = (
        LessonLine(date.fromtimestamp(each.started), timed_title(each), pupil.cell(each.key))
        for each in lessons.columns
        if each.started is not None
    )
    return [line for line in lines if line.cell.has_answers or line.cell.attendance.is_absent]
