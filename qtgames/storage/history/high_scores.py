"""High-score tables. Only finished games enter one, and only with others of their league."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from qtgames.errors import BadInputError
from qtgames.rules.house import HouseRules
from qtgames.rules.players import Player
from qtgames.storage.documents import decode
from qtgames.storage.history.database import DamagedDatabaseError, Database
from qtgames.storage.history.games import Origin
from qtgames.storage.history.past_games import NAME_NOW

TOP = 10

# In Earn Diamond the points alone count. A game that runs out of time is seen to end a few
# milliseconds late, and those must not part two equal scores.
_RANKED = f"""
    WITH scores AS (
        SELECT game_id, seat, {NAME_NOW} AS name, score, touched, CASE
            WHEN game != 'snakes' THEN NULL WHEN :limit_ms THEN min(elapsed_ms, :limit_ms)
            ELSE elapsed_ms
        END AS time_ms
        FROM seats JOIN games ON games.id = game_id
        WHERE league = :league AND is_over AND score >= :lowest
    )
    SELECT rank() OVER (ORDER BY score DESC, time_ms) AS place, * FROM scores"""
_IS_FINISHED = "game_id NOT IN (SELECT id FROM games WHERE NOT is_over)"


@dataclass(frozen=True)
class League:
    """The terms that a table's scores share, as its latest game had them."""

    key: str
    scores: int
    game: str
    board: str | None  # its name
    rules: HouseRules
    players: int
    player: Player  # for the difficulty and the answer time
    origin: Origin


class Score(NamedTuple):
    place: int  # equal results share one
    name: str
    score: int
    time_ms: int | None  # None where time does not count
    ended: float


class Rank(NamedTuple):
    place: int
    out_of: int
    name: str


def leagues(database: Database) -> list[League]:
    """The one that was played last comes first."""
    sql = f"""
        SELECT league, count(*), max(game_id), seat FROM seats
        WHERE league IS NOT NULL AND {_IS_FINISHED} GROUP BY league ORDER BY 3 DESC, seat"""
    return [_league(database, *row) for row in database.query(sql)]


def top_scores(database: Database, league: League) -> list[Score]:
    # The index gives the lowest score that can be in the table, so few games need looking up.
    lowest = f"""SELECT score FROM seats WHERE league = ? AND {_IS_FINISHED}
        ORDER BY score DESC LIMIT 1 OFFSET {TOP - 1}"""
    (score,) = next(iter(database.query(lowest, [league.key])), (0,))
    sql = f"""SELECT place, name, score, time_ms, touched FROM ({_RANKED})
        ORDER BY place, game_id, seat LIMIT {TOP}"""
    return [Score(*row) for row in database.query(sql, _values(league, score))]


def rank_of(database: Database, game_id: int | None) -> Rank | None:
    """Of the person who did best in that game. None if it is in no table."""
    best = f"""
        SELECT league, (SELECT count(*) FROM seats WHERE league = own.league AND {_IS_FINISHED}),
            seat, score
        FROM seats AS own WHERE game_id = ? AND league IS NOT NULL AND {_IS_FINISHED}
        ORDER BY score DESC, seat LIMIT 1"""
    for key, count, seat, score in database.query(best, [game_id]):
        values = _values(_league(database, key, count, game_id, seat), score)
        sql = f"SELECT place, name FROM ({_RANKED}) WHERE game_id = :game AND seat = :seat"
        for place, name in database.query(sql, values | {"game": game_id, "seat": seat}):
            return Rank(place, count, name)
    return None


def _values(league: League, lowest: int) -> dict[str, object]:
    return {"league": league.key, "lowest": lowest, "limit_ms": league.rules.game_minutes * 60_000}


def _league(database: Database, key: str, count: int, game_id: int | None, seat: int) -> League:
    rows = database.query("SELECT game, setup, origin FROM games WHERE id = ?", [game_id])
    try:
        ((game, setup, origin),) = rows
        terms = json.loads(setup)
        return League(
            key,
            count,
            game,
            terms.get("board", {}).get("name"),
            decode(terms["rules"], HouseRules, "rules"),
            len(terms["seats"]),
            decode(terms["seats"][seat], Player, "seats"),
            decode(json.loads(origin), Origin, "origin"),
        )
    except (ValueError, TypeError, LookupError, BadInputError) as error:
        raise DamagedDatabaseError(database.path) from error
