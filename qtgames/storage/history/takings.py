"""What each person takes home from a mode's game: diamonds, and at a stop its stars and crowns.

A game has one row for each of its people, which every write of the game brings up to date. So
writing a game twice pays once.
"""

import sqlite3

from qtgames.rules.game import GameState
from qtgames.rules.journey.stars import NO_STARS, Stars
from qtgames.rules.journey.stops import stop_numbered
from qtgames.rules.journey.winning import stars_won, trophies_won
from qtgames.rules.modes.learner import HasLearners
from qtgames.storage.records import NO_NAME

# The seat says whose they are, as another window may have deleted the player meanwhile.
_KEEP = """
    INSERT INTO takings (player_id, game_id, seat, diamonds, stop, stars, crowns)
    SELECT player_id, game_id, seat, :diamonds, :stop, :stars, :crowns FROM seats
    WHERE game_id = :game AND seat = :seat AND NOT is_computer
        AND (player_id IS NOT NULL OR name != :deleted)
    ON CONFLICT (game_id, seat) DO UPDATE
    SET diamonds = excluded.diamonds, stars = stars | excluded.stars, crowns = excluded.crowns"""


def write_takings(
    connection: sqlite3.Connection, game_id: int, state: GameState, stop: int | None
) -> None:
    """After the game's answers, in their transaction."""
    if not isinstance(state, HasLearners):
        return
    stars = stars_won(state) if stop else NO_STARS
    crowns = sum(trophies_won(state, stop_numbered(stop))) if stars else 0
    for seat, learner in enumerate(state.learners):
        values = {"diamonds": learner.diamonds, "stop": stop, "stars": int(stars)}
        values["crowns"] = crowns
        connection.execute(_KEEP, values | {"game": game_id, "seat": seat, "deleted": NO_NAME})


def note_all_mended(connection: sqlite3.Connection, game_id: int | None) -> None:
    """Gives a finished stop its third star."""
    connection.execute(
        f"UPDATE takings SET stars = stars | {Stars.MENDED:d}"
        f" WHERE game_id = ? AND stars & {Stars.FINISHED:d}",
        [game_id],
    )
