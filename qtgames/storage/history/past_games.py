"""Lists past and unfinished games without reading their records, so it needs no rules."""

import math
from typing import TYPE_CHECKING, NamedTuple

from qtgames.storage.history.database import Database
from qtgames.storage.history.namesakes import told_apart
from qtgames.storage.history.timeline import stored_time

if TYPE_CHECKING:
    from qtgames.storage.history.scope import Scope

PAGE = 50
NAME_NOW = "coalesce((SELECT name FROM players WHERE id = player_id), seats.name)"  # if renamed

# A team is not the guest. A pupil of a live lesson in teams has no seat, but has takings.
_IS_THEIRS = """(EXISTS (
    SELECT 1 FROM seats WHERE game_id = games.id AND +player_id IS :player AND NOT is_computer
        AND NOT EXISTS (SELECT 1 FROM team_answers WHERE game_id = games.id AND team = seat)
        AND (player_id OR iif(json_valid(origin), json_extract(origin, '$.has_teams'), 0) IS NOT 1)
) OR id IN (SELECT game_id FROM takings WHERE player_id = :player))"""
_IS_THEIR_LESSON = """id IN (
    SELECT game_id FROM lessons JOIN lesson_games ON lesson_id = lessons.id
    WHERE class_id IS :player
        AND EXISTS (SELECT 1 FROM team_answers WHERE game_id = lesson_games.game_id)
)"""
# A game's row names only a lesson's first bank.
_IS_OF_BANK = """(bank_key = :bank OR id IN (SELECT game_id FROM lesson_games) AND (
    EXISTS (SELECT 1 FROM team_answers WHERE game_id = games.id AND bank = :bank)
    OR EXISTS (SELECT 1 FROM answers WHERE game_id = games.id AND bank = :bank)
))"""


class Seat(NamedTuple):
    name: str
    score: int
    is_winner: bool


class PastGame(NamedTuple):
    id: int
    game: str
    started: float
    is_over: bool
    seats: tuple[Seat, ...]


def past_games(
    database: Database, scope: "Scope", now: float, before: float = math.inf
) -> list[PastGame]:
    """Newest first. For the next page, `before` is the id of the last game on this one."""
    is_theirs = _IS_THEIR_LESSON if scope.is_of_teams else _IS_THEIRS
    sql = f"""
        SELECT id, game, started, is_over FROM games
        WHERE id < :before AND {scope.condition("touched", is_theirs, _IS_OF_BANK)}
        ORDER BY id DESC LIMIT {PAGE}"""
    rows = database.query(sql, scope.values(now) | {"before": before})
    return [
        PastGame(game_id, game, stored_time(started), bool(is_over), seats_of(database, game_id))
        for game_id, game, started, is_over in rows
    ]


def seats_of(database: Database, game_id: int) -> tuple[Seat, ...]:
    sql = f"""SELECT player_id, {NAME_NOW}, CAST(score AS INTEGER), is_winner FROM seats
        WHERE game_id = ? ORDER BY seat"""
    return tuple(
        Seat(told_apart(database, player_id, name), score or 0, bool(won))
        for player_id, name, score, won in database.query(sql, [game_id])
    )


class UnfinishedGame(NamedTuple):
    """An unfinished game, in as few words as the home screen needs."""

    id: int
    game: str
    seats: tuple[Seat, ...]
    class_name: str = ""  # of a lesson's class


def unfinished_games(database: Database) -> dict[str, UnfinishedGame]:
    """For each game, the unfinished one that was played last, with the latest at the end.

    A stop is left to the Journey, which offers it to its own player.
    """
    sql = """SELECT game, id FROM games WHERE id IN (
        SELECT (
            SELECT id FROM games AS offered WHERE is_offered AND game = kinds.game
            AND NOT EXISTS (SELECT 1 FROM takings WHERE game_id = offered.id AND stop)
            ORDER BY touched DESC, id DESC LIMIT 1
        ) FROM (SELECT DISTINCT game FROM games WHERE is_offered) AS kinds
    ) ORDER BY touched, id"""
    return {
        game: UnfinishedGame(
            game_id, game, seats_of(database, game_id), _class_at(database, game_id)
        )
        for game, game_id in database.query(sql)
    }


def _class_at(database: Database, game_id: int) -> str:
    sql = """SELECT name FROM lesson_games JOIN lessons ON lessons.id = lesson_id
        JOIN classes ON classes.id = class_id WHERE game_id = ?"""
    return next((str(name) for (name,) in database.query(sql, [game_id])), "")


def stop_offering(database: Database, game_id: int) -> None:
    """The game stays in the history, unfinished."""
    with database.transaction() as connection:
        connection.execute("UPDATE games SET is_offered = 0 WHERE id = ?", [game_id])
