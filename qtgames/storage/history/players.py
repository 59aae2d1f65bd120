"""The stored players, and how one is removed without a trace."""

import json
import secrets
from collections.abc import Iterable
from dataclasses import replace

from qtgames.errors import BadInputError
from qtgames.rules.profiles import Profile, in_name_order
from qtgames.storage.documents import decode, encode
from qtgames.storage.history.answers import Outcome
from qtgames.storage.history.database import DamagedDatabaseError, Database

# Random, so that an id in the settings never means another child in a replaced database.
_ID_BITS = 48


def all_players(database: Database) -> list[Profile]:
    rows = database.query("SELECT id, name, details FROM players")
    return sorted((_profile(*row) for row in rows), key=in_name_order)


def find_player(database: Database, player_id: int) -> Profile | None:
    if player_id.bit_length() > _ID_BITS:  # from damaged settings, and perhaps too much for SQLite
        return None
    rows = database.query("SELECT id, name, details FROM players WHERE id = ?", [player_id])
    return _profile(*rows[0]) if rows else None


def add_players(database: Database, profiles: Iterable[Profile]) -> list[Profile]:
    added = [replace(each, id=1 + secrets.randbelow(2**_ID_BITS - 1)) for each in profiles]
    with database.transaction() as connection:
        sql = "INSERT INTO players (name, details, id) VALUES (?, ?, ?)"
        connection.executemany(sql, map(_row, added))
    return added


def update_player(database: Database, profile: Profile) -> None:
    with database.transaction() as connection:
        connection.execute("UPDATE players SET name = ?, details = ? WHERE id = ?", _row(profile))


def right_answers(database: Database, player_id: int | None, but_for_game: int | None) -> int:
    """With no player, those of all guests."""
    sql = "SELECT count(*) FROM answers WHERE player_id IS ? AND outcome = ? AND game_id IS NOT ?"
    return int(database.query(sql, (player_id, Outcome.RIGHT, but_for_game))[0][0])


def delete_player(database: Database, player_id: int) -> None:
    """Their answers and their own games go. A game shared with others stays, without their name."""
    from qtgames.storage.records import anonymous  # too slow an import for start-up

    with database.transaction() as connection:
        connection.execute(
            "DELETE FROM games WHERE id IN (SELECT game_id FROM seats WHERE player_id = :id)"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = games.id"
            " AND NOT is_computer AND player_id IS NOT :id)",
            {"id": player_id},
        )
        sql = "SELECT id, seat, setup FROM seats JOIN games ON id = game_id WHERE player_id = ?"
        for game_id, seat, setup in connection.execute(sql, [player_id]).fetchall():
            try:
                nameless = anonymous(json.loads(setup), [seat])
            except (ValueError, TypeError, KeyError) as error:
                raise DamagedDatabaseError(database.path) from error
            connection.execute(
                "UPDATE games SET setup = ? WHERE id = ?", (json.dumps(nameless), game_id)
            )
            connection.execute(
                "UPDATE seats SET name = ?, league = NULL WHERE game_id = ? AND seat = ?",
                (nameless["players"][seat], game_id, seat),
            )
        connection.execute("DELETE FROM players WHERE id = ?", [player_id])


def wipe_leftovers(database: Database) -> bool:
    """Of deleted rows, in the file and its log. False if another window is reading the log."""
    # secure_delete wipes a deleted row, but not the copies left when rows moved between pages.
    database.query("VACUUM")
    is_blocked, *_ = database.query("PRAGMA wal_checkpoint(TRUNCATE)")[0]
    return not is_blocked


def _row(profile: Profile) -> tuple[str, str, int | None]:
    details = {key: value for key, value in encode(profile).items() if key not in ("id", "name")}
    return profile.name, json.dumps(details), profile.id


def _profile(player_id: int, name: str, details: str) -> Profile:
    """Looks that cannot be read are no reason to lose the player."""
    try:
        return replace(decode(json.loads(details), Profile, "details"), id=player_id, name=name)
    except (ValueError, BadInputError):
        return Profile(player_id, name)
