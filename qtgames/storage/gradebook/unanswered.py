"""The questions that pupils left unanswered in lessons for a mark, where each was set so many."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from qtgames.rules.gradebook.grid import ColumnKey
from qtgames.storage.gradebook.lessons import GAMES
from qtgames.storage.gradebook.scope import ClassScope
from qtgames.storage.history.database import Database

ByPupil = Mapping[int | None, Mapping[ColumnKey, int]]  # and then by lesson

# A damaged setup has no quota.
_QUOTAS = f"""SELECT lesson_id, game_id, games.started >= :since AND touched < :until,
        iif(json_valid(CAST(setup AS TEXT)), json_extract(CAST(setup AS TEXT), '$.rules.quota'), 0)
    FROM {GAMES} JOIN games ON games.id = game_id WHERE game = 'hoard'"""
_GIVEN = "SELECT player_id, count(*) FROM answers WHERE game_id = ? GROUP BY +player_id"


def unanswered_in(database: Database, scope: ClassScope, answers: ByPupil) -> ByPupil:
    """`answers` are those of the scope's days. A pupil who has none in a lesson has no mark."""
    found = defaultdict[int | None, Counter[ColumnKey]](Counter)
    for lesson, game, is_within_days, quota in database.query(_QUOTAS, scope.values):
        if not isinstance(quota, int):
            continue
        given = {pupil: each[lesson] for pupil, each in answers.items() if lesson in each}
        short = [pupil for pupil, count in given.items() if count < quota]
        if short and not is_within_days:  # they may have answered the rest on another day
            given |= dict(database.query(_GIVEN, [game]))
        for pupil in short:
            if given[pupil] < quota:
                found[pupil][lesson] = quota - given[pupil]
    return found
