"""Adds up the answers in a scope: by topic, difficulty, time, player and question.

With a school year's answers, sorting them once would take longer than the screen may. So each
query here reads one index, in that index's own order.
"""

import json
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Any, NamedTuple

from qtgames.banks.drill_names import question_text, topic_labels
from qtgames.messages import translate
from qtgames.rules.players.profile import alphabetical
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import NOTHING, Content
from qtgames.storage.history.database import Database
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.scope import IS_OF_BANK, Person, Scope, people
from qtgames.storage.history.timeline import Timeline, midnight, stored_time
from qtgames.storage.history.wording import content_of

MOST_MISSED = 40
_FEWEST_DAYS = 7  # of "all time", so that a first day is not one huge column

_IS_THEIRS = "+player_id IS :player"  # the + keeps SQLite from taking the other index
_ONE_PLAYERS = f"""FROM answers WHERE player_id IS person.value AND outcome = kind.value
    AND (:bank IS NULL OR {IS_OF_BANK})"""
_TEAMS = "team_answers JOIN lesson_games USING (game_id) JOIN lessons ON lessons.id = lesson_id"
_QUARTER_HOUR = 900  # seconds; in every time zone, a day begins at one
_EACH_PLAYER = "json_each(:people) AS person, json_each(:outcomes) AS kind"


class Tally(NamedTuple):
    """In the order of `Outcome`."""

    wrong: int = 0
    right: int = 0
    timed_out: int = 0

    @classmethod
    def of(cls, parts: Iterable[Sequence[int]]) -> "Tally":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def answers(self) -> int:
        return sum(self)

    @property
    def missed(self) -> int:
        return self.wrong + self.timed_out

    @property
    def accuracy(self) -> float | None:
        return self.right / self.answers if self.answers else None


class _TeamCount(NamedTuple):
    class_id: int | None
    time: float
    outcome: int
    answers: int


@dataclass(frozen=True)
class Line:
    name: str
    tally: Tally
    trend: Sequence[Tally] = ()  # a player's, for each step of the timeline


@dataclass(frozen=True)
class Missed:
    body: Content
    right: Content
    tally: Tally
    chosen: Content = NOTHING  # the commonest wrong answer, if any was chosen or typed
    times_chosen: int = 0
    has_formulas: bool = False  # otherwise a table gives its plain texts exactly as they are

    @property
    def text(self) -> str:
        return self.body.text

    @property
    def contents(self) -> tuple[Content, Content, Content]:
        return self.body, self.right, self.chosen


@dataclass(frozen=True)
class Progress:
    scope: Scope
    timeline: Timeline
    trend: Sequence[Tally]
    topics: Sequence[Line]  # the weakest first
    difficulties: Sequence[Line]
    players: Sequence[Line]  # only for everyone
    missed: Sequence[Missed]

    @property
    def total(self) -> Tally:
        return Tally.of(self.trend)


def progress(database: Database, scope: Scope, now: float) -> Progress:
    persons = [scope.person] if scope.person else people(database)
    players = [person for person in persons if not person.is_teams]
    values = {
        **scope.values(now),
        "people": json.dumps([person.id for person in players]),
        "outcomes": json.dumps(list(Outcome)),
    }
    sources = [f"answers WHERE {scope.condition('answered', _IS_THEIRS)}"] if players else []
    by_teams = []
    if len(players) < len(persons):
        sources.append(f"{_TEAMS} WHERE {scope.condition('answered', 'class_id IS :player')}")
        by_teams = _team_counts(database, sources[-1], values)
    questions, topics, categories = _tallies(database, sources, values)
    times = [each.time for each in by_teams]
    timeline = _timeline(database, scope, date.fromtimestamp(now), values, times)
    own = iter(_players(database, players, timeline, values))
    lines = [_teams(each, timeline, by_teams) if each.is_teams else next(own) for each in persons]
    named = (Line(name or translate("progress", "No topic"), each) for name, each in topics.items())
    return Progress(
        scope,
        timeline,
        [Tally.of(step) for step in zip(*(line.trend for line in lines), strict=True)],
        sorted(named, key=lambda line: (line.tally.accuracy, alphabetical(line.name))),
        [Line(category.label, categories.get(category, Tally())) for category in Category],
        [] if scope.person else [line for line in lines if line.tally.answers],
        _most_missed(database, questions, sources, values),
    )


def _tallies(
    database: Database, sources: Sequence[str], values: dict[str, object]
) -> tuple[dict[int, Tally], dict[str, Tally], dict[int, Tally]]:
    """By question, by topic and by category."""
    keys = "question_id, outcome, topic, category"
    sql = " UNION ALL ".join(f"SELECT {keys}, count(*) FROM {s} GROUP BY {keys}" for s in sources)
    groups: list[dict[object, list[int]]] = [defaultdict(lambda: [0, 0, 0]) for _ in range(3)]
    labels = topic_labels()
    for question, outcome, topic, category, count in database.query(sql, values):
        if outcome in range(len(Outcome)):  # unless it is damaged
            label = labels.get(topic) or str(topic)
            for group, key in zip(groups, (question, label, category), strict=True):
                group[key][outcome] += count
    questions, topics, categories = map(_as_tallies, groups)
    return questions, topics, categories


def _as_tallies(counts: dict[Any, list[int]]) -> dict[Any, Tally]:
    return {key: Tally(*each) for key, each in counts.items()}


def _timeline(
    database: Database,
    scope: Scope,
    today: date,
    values: dict[str, object],
    teams_times: list[float],
) -> Timeline:
    if first := scope.period.first_day(today):
        return Timeline(first, today)
    ends = (f"{end}((SELECT {end}(answered) {_ONE_PLAYERS}))" for end in ("min", "max"))
    (times,) = database.query(f"SELECT {', '.join(ends)} FROM {_EACH_PLAYER}", values)
    times = (*times, min(teams_times, default=None), max(teams_times, default=None))
    days = [date.fromtimestamp(stored_time(time)) for time in times if time is not None]
    days += [today - timedelta(_FEWEST_DAYS - 1), today]
    return Timeline(min(days), max(days))


def _players(
    database: Database, persons: Sequence[Person], timeline: Timeline, values: dict[str, object]
) -> list[Line]:
    steps = list(pairwise(map(midnight, timeline.edges)))
    sql = f"""
        SELECT person.key, step.key, kind.value, (
            SELECT count(*) {_ONE_PLAYERS} AND answered >= json_extract(step.value, '$[0]')
            AND answered < json_extract(step.value, '$[1]')
        ) FROM {_EACH_PLAYER}, json_each(:steps) AS step"""
    counts = [[[0, 0, 0] for _ in steps] for _ in persons]
    for person, step, outcome, count in database.query(sql, values | {"steps": json.dumps(steps)}):
        counts[person][step][outcome] = count
    return [
        Line(person.name, Tally.of(trend), [Tally(*step) for step in trend])
        for person, trend in zip(persons, counts, strict=True)
    ]


def _team_counts(database: Database, source: str, values: dict[str, object]) -> list[_TeamCount]:
    sql = f"""SELECT class_id, min(answered), outcome, count(*) FROM {source}
        AND outcome IN (SELECT value FROM json_each(:outcomes))
        GROUP BY class_id, CAST(answered / {_QUARTER_HOUR} AS INTEGER), outcome"""
    return [
        _TeamCount(key, stored_time(at), *rest) for key, at, *rest in database.query(sql, values)
    ]


def _teams(person: Person, timeline: Timeline, counts: Sequence[_TeamCount]) -> Line:
    edges = list(map(midnight, timeline.edges))
    trend = [[0, 0, 0] for _ in edges[1:]]
    for class_id, time, outcome, answers in counts:
        if class_id == person.id and edges[0] <= time < edges[-1]:
            trend[bisect(edges, time) - 1][outcome] += answers
    return Line(person.name, Tally.of(trend), [Tally(*step) for step in trend])


def _most_missed(
    database: Database,
    questions: dict[int, Tally],
    sources: Sequence[str],
    values: dict[str, object],
) -> list[Missed]:
    """Of two that were missed as often, the one less often right comes first."""
    keys = (key for key, tally in questions.items() if tally.missed)
    worst = sorted(keys, key=lambda key: (-questions[key].missed, questions[key].right))
    wording = """SELECT text, text_parts, right_option, right_parts, expression, has_formulas
        FROM questions WHERE id = :question"""
    is_wrong = f"question_id = :question AND outcome = {Outcome.WRONG:d} AND chosen IS NOT NULL"
    wrong = (f"SELECT chosen, chosen_parts FROM {each} AND {is_wrong}" for each in sources)
    favourite = f"""
        SELECT chosen, chosen_parts, count(*) FROM ({" UNION ALL ".join(wrong)})
        GROUP BY chosen, chosen_parts ORDER BY count(*) DESC, chosen, chosen_parts LIMIT 1"""
    missed = []
    for key in worst[:MOST_MISSED]:
        asked = values | {"question": key}
        for row in database.query(wording, asked):
            body, right, (expression, has_formulas) = row[:2], row[2:4], row[4:]
            if expression and not body[1]:  # a picture question keeps its latest words
                body = question_text(str(expression)), None
            *chosen, times = next(iter(database.query(favourite, asked)), ("", None, 0))
            asking = content_of(*body), content_of(*right), questions[key]
            missed.append(Missed(*asking, content_of(*chosen), times, bool(has_formulas)))
    return missed
