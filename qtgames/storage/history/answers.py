"""How an answer is kept, for progress and practice."""

import hashlib
import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from qtgames.banks.drill_names import expression_of
from qtgames.content.formulas.finding import may_hold_formulas
from qtgames.rules.questions.question import Question
from qtgames.rules.questions.round import Attempt
from qtgames.rules.questions.selection import topic_key
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.queries import Queries
from qtgames.storage.history.timeline import stored_time
from qtgames.storage.history.wording import parts_of, shown_answer

# Emphasis and a picture's description are no part of a question's id, so the newest are kept.
_KEEP_QUESTION = """
    INSERT INTO questions VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
    SET text_parts = excluded.text_parts, right_parts = excluded.right_parts,
        has_formulas = has_formulas OR excluded.has_formulas"""
# Another window may have deleted the player since the game began.
_KEEP_OWN = """INSERT INTO answers
    VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?, ?, ?, ?, ?, ?, ?, ?)"""
_KEEP_TEAMS = "INSERT INTO team_answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"


class Review(NamedTuple):
    question: int
    answered: float
    is_right: bool


def question_id(question: Question) -> int:
    """The same however the bank is ordered or named, and whatever the wrong options are."""
    if question.id:
        return drill_number(expression_of(question.id))
    contents = question.body, question.key.solution
    words = (" ".join(each.text.split()) for each in contents)
    pictures = (picture.name for each in contents for picture in each.pictures)
    return _hashed("\n".join((*words, *pictures)))


def drill_number(expression: str) -> int:
    """Without the topic, so that 3 × 4 is one question in both drills that ask it."""
    return _hashed(expression)


def _hashed(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), signed=True)


def reviews(database: Queries, player_id: int | None, before: float) -> list[Review]:
    """A player's answers, or with None all guests', oldest first."""
    sql = (
        "SELECT question_id, answered, outcome FROM answers WHERE player_id IS ? AND answered < ?"
        " ORDER BY answered, game_id, number"
    )
    rows = database.query(sql, (player_id, before))
    return [
        Review(key, stored_time(answered), outcome == Outcome.RIGHT)
        for key, answered, outcome in rows
    ]


def insert_answer(
    connection: sqlite3.Connection,
    place: tuple[int, int],
    attempt: Attempt,
    profile: int | None,
    bank: str,
    now: float,
    *,
    is_teams: bool = False,
) -> None:
    """`place` is the game's id and the attempt's number in it. `bank` is a key."""
    if attempt.card:
        key = keep_question(connection, attempt.card.question)
        whose = attempt.seat if is_teams else profile
        row = *place, whose, key, now, bank, *verdict_on(attempt, attempt.card.question)
        insert_answers(connection, [row], is_teams=is_teams)


def insert_answers(
    connection: sqlite3.Connection, rows: Iterable[Sequence[object]], *, is_teams: bool
) -> None:
    connection.executemany(_KEEP_TEAMS if is_teams else _KEEP_OWN, rows)


def keep_question(connection: sqlite3.Connection, question: Question) -> int:
    """Gives its id."""
    key, body, right = question_id(question), question.body, question.key.solution
    expression = expression_of(question.id) if question.id else None
    has_formulas = any(may_hold_formulas(each.text) for each in (body, *question.key.options))
    connection.execute(
        _KEEP_QUESTION,
        (key, body.text, right.text, expression, parts_of(body), parts_of(right), has_formulas),
    )
    return key


def verdict_on(attempt: Attempt, question: Question) -> tuple[object, ...]:
    """An answer's columns from its topic on."""
    outcome = Outcome.TIMED_OUT if attempt.timed_out else Outcome(attempt.right)
    chosen = None if attempt.right else shown_answer(attempt)
    text = chosen.text if chosen else None
    return topic_key(question), question.category, outcome, text, parts_of(chosen)
