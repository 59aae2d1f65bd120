"""A class's scores as rows and columns, and the order that they sort in."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from qtgames.rules.gradebook.score import Score
from qtgames.rules.questions.content import Content

ColumnKey = int | str  # a lesson's or a question's id, or a topic's name
OWN_PLAY = 0  # in place of a lesson, for the answers given outside the class's lessons


class By(Enum):
    TOPIC = "topics"
    LESSON = "lessons"
    QUESTION = "questions"


class RowKind(Enum):
    CLASS = auto()  # all the pupils' own answers
    TEAMS = auto()  # all the teams' answers
    PUPIL = auto()
    TEAM = auto()  # those of one name, whoever was in it

    @property
    def is_of_teams(self) -> bool:
        return self in (RowKind.TEAMS, RowKind.TEAM)

    @property
    def is_total(self) -> bool:
        return self in (RowKind.CLASS, RowKind.TEAMS)


class Attendance(NamedTuple):
    """Where a pupil was in one lesson."""

    is_absent: bool = False
    team: str = ""
    team_score: Score = Score()


class Cell(NamedTuple):
    score: Score  # the row's own
    attendance: Attendance = Attendance()  # only where it has no answers of its own
    unanswered: int = 0  # of a lesson for a mark. The score counts them as not right.

    @property
    def given(self) -> Score:
        """Of the answers alone."""
        return Score(self.score.right, self.score.answers - self.unanswered)

    @property
    def has_answers(self) -> bool:
        return bool(self.score.answers or self.attendance.team_score.answers)

    @property
    def rank(self) -> int:
        """A mark sorts before a team's, that before an absence, and nothing comes last."""
        present = self.score.answers, self.attendance.team, self.attendance.is_absent, True
        return next(index for index, each in enumerate(present) if each)


class Column(NamedTuple):
    key: ColumnKey
    heading: Content
    topic: str = ""  # if it is a question
    started: float | None = None  # if it is a lesson
    time: str = ""  # if that is not its day's only one


@dataclass(frozen=True, eq=False)
class Row:
    kind: RowKind
    name: str
    right: Mapping[ColumnKey, int]
    answers: Mapping[ColumnKey, int]
    player_id: int | None = None
    attendance: Mapping[ColumnKey, Attendance] = field(default_factory=dict)  # by lesson
    unanswered: Mapping[ColumnKey, int] = field(default_factory=dict)  # by lesson

    @property
    def total(self) -> Score:
        return Score(sum(self.right.values()), sum(self.answers.values()))

    def score(self, key: ColumnKey) -> Score:
        return Score(self.right.get(key, 0), self.answers.get(key, 0))

    def together(self, keys: Collection[ColumnKey]) -> Cell:
        given = Score.of(self.score(key) for key in self.answers if key in keys)
        return _marked(given, sum(count for key, count in self.unanswered.items() if key in keys))

    def cell(self, key: ColumnKey) -> Cell:
        if (given := self.score(key)).answers:
            return _marked(given, self.unanswered.get(key, 0))
        return Cell(given, self.attendance.get(key, Attendance()))


def _marked(given: Score, unanswered: int) -> Cell:
    score = Score(given.right, given.answers + unanswered) if unanswered else given
    return Cell(score, unanswered=unanswered)


@dataclass(frozen=True, eq=False)
class Grid:
    by: By
    columns: Sequence[Column] = ()
    rows: Sequence[Row] = ()

    def rows_of(self, kind: RowKind) -> list[Row]:
        return [row for row in self.rows if row.kind is kind]


def in_order(cells: Sequence[Cell], *, is_descending: bool = False) -> list[int]:
    """Their places, the weakest first. Those with no mark stay last either way."""
    scores = [cell.score if cell.score.answers else cell.attendance.team_score for cell in cells]
    usual, sign = Score.of(scores).smoothed, -1 if is_descending else 1

    def key(place: int) -> tuple[int, float, str]:
        cell = cells[place]
        return cell.rank, sign * scores[place].estimate(usual), cell.attendance.team

    return sorted(range(len(cells)), key=key)
