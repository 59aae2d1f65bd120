"""Counts a class's answers into a grid.

Sorting a year's answers, or handing them over row by row, would take longer than the screen may.
So SQLite reads one index in its own order, and gives each pupil's answers as a few JSON arrays.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, NamedTuple

from qtgames.messages import translate
from qtgames.rules.gradebook.grid import (
    OWN_PLAY,
    Attendance,
    By,
    Cell,
    Column,
    ColumnKey,
    Grid,
    Row,
    RowKind,
    in_order,
)
from qtgames.rules.gradebook.score import Score
from qtgames.rules.players.profile import Profile, alphabetical
from qtgames.rules.questions.content import Content
from qtgames.storage.gradebook.lessons import GAMES, ClassLessons, attendance_of, lessons_of
from qtgames.storage.gradebook.questions import questions_by_id, topic_names
from qtgames.storage.gradebook.scope import ClassScope, pupils_in
from qtgames.storage.gradebook.unanswered import unanswered_in
from qtgames.storage.history.database import Database
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.timeline import stored_time

# A damaged outcome is no answer. Naming all three also lets the index find the dates.
COUNTED = "outcome IN (0, 1, 2) AND answered >= :since AND answered < :until"
PUPILS_OWN = f"answers WHERE player_id IN (SELECT value FROM json_each(:pupils)) AND {COUNTED}"
TEAMS_OWN = f"{GAMES} JOIN team_answers USING (game_id) WHERE {COUNTED}"

# Cast, as a damaged value may be of a type that JSON cannot hold.
_TOPICS = "json_group_array(CAST(topic AS TEXT))"
_ARRAYS = {
    By.TOPIC: f"{_TOPICS}, '[]'",
    By.LESSON: "json_group_array(CAST(game_id AS INTEGER)), '[]'",
    By.QUESTION: f"json_group_array(CAST(question_id AS INTEGER)), {_TOPICS}",
}


class ClassGrid(NamedTuple):
    scope: ClassScope
    grid: Grid
    pupils: Sequence[Profile]
    days: tuple[date, date] | None  # of the first answer and the last


@dataclass
class _Counts:
    right: Counter[ColumnKey] = field(default_factory=Counter)
    answers: Counter[ColumnKey] = field(default_factory=Counter)
    unanswered: Counter[ColumnKey] = field(default_factory=Counter)

    def add(self, keys: Sequence[ColumnKey], outcome: int) -> None:
        self.answers.update(keys)
        if outcome == Outcome.RIGHT:
            self.right.update(keys)

    def row(self, kind: RowKind, name: str, **more: Any) -> Row:
        return Row(kind, name, self.right, self.answers, unanswered=self.unanswered, **more)


def read_grid(database: Database, scope: ClassScope, by: By) -> ClassGrid:
    return _Reader(database, scope, by).read()


class _Reader:
    def __init__(self, database: Database, scope: ClassScope, by: By) -> None:
        self._database, self._scope, self._by = database, scope, by
        self._pupils = pupils_in(database, scope)
        self._lessons = lessons_of(database, scope)
        self._topic_names = topic_names()
        self._topics: dict[int, str] = {}  # by question
        self._times: list[float] = []
        self._class, self._all_teams = _Counts(), _Counts()
        self._own = defaultdict[int | None, _Counts](_Counts)
        self._teams = defaultdict[str, _Counts](_Counts)

    def read(self) -> ClassGrid:
        for (player, outcome), keys in self._groups(PUPILS_OWN, "player_id, outcome"):
            self._own[player].add(keys, outcome)
            self._class.add(keys, outcome)
        for (lesson, seat, outcome), keys in self._groups(TEAMS_OWN, "lesson_id, team, outcome"):
            self._teams[self._lessons.team(lesson, seat)].add(keys, outcome)
            self._all_teams.add(keys, outcome)
        if self._by is By.LESSON:
            self._count_unanswered()
        days = [date.fromtimestamp(end(self._times)) for end in (min, max) if self._times]
        grid = Grid(self._by, self._columns(), self._rows())
        return ClassGrid(self._scope, grid, self._pupils, (days[0], days[1]) if days else None)

    def _groups(self, source: str, grouping: str) -> Iterable[tuple[list[Any], list[ColumnKey]]]:
        """Each with the column of every answer in it."""
        sql = f"""SELECT {grouping}, min(answered), max(answered), {_ARRAYS[self._by]}
            FROM {source} GROUP BY {grouping}"""
        values = self._scope.values | {"pupils": json.dumps([each.id for each in self._pupils])}
        for *group, first, last, array, topics in self._database.query(sql, values):
            self._times += stored_time(first), stored_time(last)
            keys = json.loads(array)
            if self._by is By.TOPIC:
                keys = list(map(self._topic_names.get, keys, keys))
            elif self._by is By.LESSON:
                keys = [self._lessons.of_game.get(game, OWN_PLAY) for game in keys]
            else:
                self._topics.update(zip(keys, json.loads(topics), strict=True))
            yield group, keys

    def _count_unanswered(self) -> None:
        answers = {player: counts.answers for player, counts in self._own.items()}
        for player, left in unanswered_in(self._database, self._scope, answers).items():
            self._own[player].unanswered.update(left)
            self._class.unanswered.update(left)

    def _rows(self) -> list[Row]:
        """Where only teams have answered, they come before the pupils."""
        attendance = self._attendance() if self._by is By.LESSON else {}
        whole = translate("gradebook", "Whole class")
        own = [self._class.row(RowKind.CLASS, whole)]
        together = [self._all_teams.row(RowKind.TEAMS, translate("gradebook", "All teams"))]
        pupils = [
            self._own[each.id].row(
                RowKind.PUPIL, each.label, player_id=each.id, attendance=attendance.get(each.id, {})
            )
            for each in self._pupils
        ]
        teams = [counts.row(RowKind.TEAM, name) for name, counts in self._teams.items()]
        if not teams:
            return own + pupils
        return own + together + pupils + teams if self._class.answers else together + teams + pupils

    def _attendance(self) -> Mapping[int | None, Mapping[ColumnKey, Attendance]]:
        found = defaultdict[int | None, dict[ColumnKey, Attendance]](dict)
        shared: dict[tuple[int, int | None, bool], Attendance] = {}
        for lesson, player, seat, is_absent in attendance_of(self._database, self._scope):
            if (place := (lesson, seat, bool(is_absent))) not in shared:
                shared[place] = self._place(*place)
            found[player][lesson] = shared[place]
        return found

    def _place(self, lesson: int, seat: int | None, is_absent: bool) -> Attendance:
        if is_absent or seat is None or not self._all_teams.answers[lesson]:
            return Attendance(is_absent)
        counts = self._teams.get(name := self._lessons.team(lesson, seat), _Counts())
        return Attendance(False, name, Score(counts.right[lesson], counts.answers[lesson]))

    def _columns(self) -> list[Column]:
        keys = self._class.answers.keys() | self._all_teams.answers.keys()
        if self._by is By.TOPIC:
            names = sorted(map(str, keys), key=lambda name: (alphabetical(name), name))
            return [Column(name, Content(name)) for name in names]
        if self._by is By.LESSON:
            return _lesson_columns(self._lessons, keys)
        return self._question_columns()

    def _question_columns(self) -> list[Column]:
        """The worst first, whoever answered."""
        questions = questions_by_id(self._database, sorted(self._topics))
        columns, cells, own, teams = [], [], self._class, self._all_teams
        for key, asked in questions.items():
            topic = self._topics[key]
            columns.append(Column(key, asked.body, self._topic_names.get(topic, topic)))
            right = own.right.get(key, 0) + teams.right.get(key, 0)
            cells.append(Cell(Score(right, own.answers.get(key, 0) + teams.answers.get(key, 0))))
        return [columns[place] for place in in_order(cells)]


def _lesson_columns(lessons: ClassLessons, keys: set[ColumnKey]) -> list[Column]:
    own_play = Column(OWN_PLAY, Content(translate("gradebook", "Outside lessons")))
    shown = {key: each for key, each in lessons.by_id.items() if key in keys}
    days = Counter(date.fromtimestamp(each.started) for each in shown.values())
    columns = [own_play] if OWN_PLAY in keys else []
    for key, (title, started) in shown.items():
        start = datetime.fromtimestamp(started)
        time = f"{start:%H:%M}" if days[start.date()] > 1 else ""
        columns.append(Column(key, Content(title), "", started, time))
    return columns
