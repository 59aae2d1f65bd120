"""A lesson, the games that belong to it, and who was in which team."""

import json
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass, field

from qtgames.rules.gradebook.score import Score
from qtgames.rules.teach.teams import TEAM_COUNTS, Teams
from qtgames.storage.history.database import Database
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.players import new_id
from qtgames.storage.history.queries import Queries


@dataclass(frozen=True)
class Lesson:
    """It has its id before it is stored, so that several games can join it."""

    title: str
    class_id: int | None
    teams: Teams
    id: int = field(default_factory=new_id)


def add_lesson(connection: sqlite3.Connection, lesson: Lesson, game_id: int, now: float) -> None:
    """Makes the game one of the lesson's. The first game stores the lesson itself."""
    # Another window may have deleted the class since the lesson began.
    added = connection.execute(
        "INSERT OR IGNORE INTO lessons VALUES (?, (SELECT id FROM classes WHERE id = ?), ?, ?)",
        (lesson.id, lesson.class_id, lesson.title, now),
    )
    if added.rowcount:
        _write_attendance(connection, lesson)
    connection.execute("INSERT OR REPLACE INTO lesson_games VALUES (?, ?)", (game_id, lesson.id))


def update_attendance(database: Database, lesson: Lesson) -> None:
    """For a latecomer. It does nothing to a lesson that is not stored yet."""
    with database.transaction() as connection:
        _write_attendance(connection, lesson)


def lesson_of(database: Queries, game_id: int, teams: int) -> Lesson | None:
    """None if its class has been deleted."""
    if teams not in TEAM_COUNTS:
        return None
    sql = """SELECT id, class_id, title FROM lessons
        WHERE id = (SELECT lesson_id FROM lesson_games WHERE game_id = ?)"""
    for lesson_id, class_id, title in database.query(sql, [game_id]):
        sql = "SELECT player_id, team, is_absent FROM attendance WHERE lesson_id = ?"
        rows = database.query(sql, [lesson_id])
        members = (
            frozenset(pupil for pupil, team, _ in rows if team == seat) for seat in range(teams)
        )
        absent = frozenset(pupil for pupil, team, is_absent in rows if is_absent and team is None)
        return Lesson(str(title), class_id, Teams(tuple(members), absent), lesson_id)
    return None


def unfinished_lessons(database: Queries) -> dict[int | None, int]:
    """For each class whose latest lesson was cut short, the game to continue."""
    sql = """SELECT class_id, game_id FROM games
        CROSS JOIN lesson_games ON game_id = games.id JOIN lessons ON lessons.id = lesson_id
        WHERE is_offered AND NOT EXISTS (
            SELECT 1 FROM lessons AS later
            WHERE later.class_id IS lessons.class_id AND later.started > lessons.started
        ) ORDER BY touched, games.id"""
    return dict(database.query(sql))


def own_results(database: Queries, pupils: Collection[int]) -> dict[int, Score]:
    """No team's answer is among them."""
    sql = f"""SELECT player_id, sum(outcome = {Outcome.RIGHT:d}), count(*) FROM answers
        WHERE player_id IN (SELECT value FROM json_each(?)) GROUP BY player_id"""
    rows = database.query(sql, [json.dumps(list(pupils))])
    return {pupil: Score(right, answers) for pupil, right, answers in rows}


def _write_attendance(connection: sqlite3.Connection, lesson: Lesson) -> None:
    teams = lesson.teams
    connection.executemany(
        "INSERT OR REPLACE INTO attendance SELECT lessons.id, players.id, ?, ?"
        " FROM lessons, players WHERE lessons.id = ? AND players.id = ?",
        ((teams.team_of(each), each in teams.absent, lesson.id, each) for each in teams.pupils),
    )
