"""The unfinished games that the home screen offers. It needs no rules, so start-up stays quick."""

from dataclasses import dataclass

from qtgames.storage.history.database import Database
from qtgames.storage.history.past_games import Seat, seats_of


@dataclass(frozen=True)
class Offer:
    """An unfinished game, in as few words as the home screen needs."""

    id: int
    game: str
    seats: tuple[Seat, ...]


def offers(database: Database) -> dict[str, Offer]:
    """For each game, the unfinished one that was played last."""
    rows = database.query("SELECT game, id FROM games WHERE is_offered ORDER BY touched, id")
    return {
        game: Offer(game_id, game, seats_of(database, game_id))
        for game, game_id in dict(rows).items()
    }


def stop_offering(database: Database, game_id: int) -> None:
    """The game stays in the history, unfinished."""
    with database.transaction() as connection:
        connection.execute("UPDATE games SET is_offered = 0 WHERE id = ?", [game_id])
