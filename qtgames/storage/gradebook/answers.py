"""The answers themselves: all of a class's, or those behind one cell of its grid."""

import json
from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from qtgames.rules.gradebook.grid import OWN_PLAY, By, ColumnKey
from qtgames.rules.questions.content import NOTHING, Content
from qtgames.storage.gradebook.grids import PUPILS_OWN, TEAMS_OWN
from qtgames.storage.gradebook.lessons import GAMES, lessons_of
from qtgames.storage.gradebook.questions import topic_names
from qtgames.storage.gradebook.scope import ClassScope
from qtgames.storage.history.database import Database
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.timeline import stored_time
from qtgames.storage.history.wording import content_of

_FIELDS = """answered, game_id, CAST(question_id AS INTEGER), bank, topic, outcome,
    chosen, chosen_parts"""
_KEYS = "(SELECT value FROM json_each(:keys))"
# The + keeps SQLite to the pupils' index, however many other classes had the question.
_NARROWINGS = {
    By.TOPIC: f"+topic IN {_KEYS}",
    By.QUESTION: f"+question_id IN {_KEYS}",
    By.LESSON: f"""(+game_id IN (SELECT game_id FROM {GAMES} WHERE lesson_id IN {_KEYS})
        OR {OWN_PLAY} IN {_KEYS} AND +game_id NOT IN (SELECT game_id FROM {GAMES}))""",
}


class Answer(NamedTuple):
    answered: float
    player_id: int | None  # None for a team's
    team: str
    lesson: int
    question: int
    bank: str  # its key
    topic: str
    outcome: Outcome
    chosen: Content  # a wrong answer, if one was chosen or typed


class Columns(NamedTuple):
    """The columns of a grid that a reading is narrowed to."""

    by: By
    keys: Collection[ColumnKey]


def pupils_answers(
    database: Database,
    scope: ClassScope,
    pupils: Iterable[int | None],
    columns: Columns | None = None,
) -> list[Answer]:
    """Oldest first."""
    return _read(database, scope, f"player_id, NULL FROM {PUPILS_OWN}", columns, list(pupils))


def teams_answers(
    database: Database, scope: ClassScope, columns: Columns | None = None
) -> list[Answer]:
    """Oldest first."""
    return _read(database, scope, f"NULL, team FROM {TEAMS_OWN}", columns, [])


def _read(
    database: Database,
    scope: ClassScope,
    source: str,
    columns: Columns | None,
    pupils: list[int | None],
) -> list[Answer]:
    lessons, names = lessons_of(database, scope), topic_names()
    values = scope.values | {"pupils": json.dumps(pupils)}
    if columns:
        source += f" AND {_NARROWINGS[columns.by]}"
        stored = [key for key, name in names.items() if name in columns.keys]
        values["keys"] = json.dumps([*columns.keys, *stored])
    sql = f"SELECT {_FIELDS}, {source} ORDER BY answered, game_id, number"
    shown, outcomes, answers = cache(content_of), list(Outcome), []
    for at, game, question, bank, topic, outcome, text, parts, player, seat in database.query(
        sql, values
    ):
        lesson = lessons.of_game.get(game, OWN_PLAY)
        team = "" if player is not None else lessons.team(lesson, seat)
        filing = lesson, question, str(bank), names.get(topic, str(topic))
        chosen = NOTHING if text is None else shown(text, parts)
        answers.append(Answer(stored_time(at), player, team, *filing, outcomes[outcome], chosen))
    return answers
