"""Reads a player's Journey from their takings. It needs no game's rules, as Home shows it."""

from datetime import date

from qtgames.rules.journey.stars import ALL_STARS, NO_STARS, Stars
from qtgames.rules.journey.stops import Stop, stop_numbered
from qtgames.rules.journey.travels import CROWNS_IN_A_HUNT, Travels
from qtgames.storage.history.outcomes import Outcome
from qtgames.storage.history.queries import Queries
from qtgames.storage.history.timeline import midnight

_PLAYS = """
    SELECT stop, CAST(stars AS INTEGER), CAST(crowns AS INTEGER), game_id, is_offered
    FROM takings LEFT JOIN games ON games.id = game_id
    WHERE player_id IS ? AND stop ORDER BY touched, takings.id"""
_RIGHT_SINCE = "SELECT count(*) FROM answers WHERE player_id IS ? AND outcome = ? AND answered >= ?"


def travels_of(database: Queries, player_id: int | None, now: float) -> Travels:
    stars: dict[Stop, Stars] = {}
    unfinished: dict[Stop, int] = {}
    crowns: dict[Stop, int] = {}
    latest = None
    for number, won, crowned, game_id, is_offered in database.query(_PLAYS, [player_id]):
        if not (stop := stop_numbered(number)):
            continue
        latest = stop
        if won := _stars(won):
            stars[stop] = stars.get(stop, NO_STARS) | won
        if (crowned or 0) > crowns.get(stop, 0):
            crowns[stop] = min(crowned, CROWNS_IN_A_HUNT)
        unfinished.pop(stop, None)
        if is_offered:
            unfinished[stop] = game_id
    today = midnight(date.fromtimestamp(now))
    ((right,),) = database.query(_RIGHT_SINCE, (player_id, Outcome.RIGHT, today))
    return Travels(player_id, stars, unfinished, latest, right, crowns=crowns)


def stars_of_game(database: Queries, game_id: int | None) -> Stars:
    sql = "SELECT CAST(stars AS INTEGER) FROM takings WHERE game_id = ? AND seat = 0"
    return next((_stars(won) for (won,) in database.query(sql, [game_id])), NO_STARS)


def _stars(stored: int | None) -> Stars:
    return Stars((stored or 0) & ALL_STARS.value)
