"""The stored players, and how one is removed without a trace."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from random import SystemRandom

from qtgames.documents import Document, decode, encode
from qtgames.errors import BadInputError
from qtgames.rules.players.profile import DAMAGE_MARK, Profile, in_name_order
from qtgames.storage.history.database import Database
from qtgames.storage.history.namesakes import namesake_tags
from qtgames.storage.history.outcomes import Outcome

# Random, so that an id in the settings never means another child in a replaced database.
_ID_BITS = 48


def all_players(database: Database) -> list[Profile]:
    rows = database.query("SELECT id, name, details FROM players")
    names = {key: name if isinstance(name, str) and name else DAMAGE_MARK for key, name, _ in rows}
    tags = namesake_tags(database, names)
    found = (_read(details).called(key, names[key], tags.get(key)) for key, _, details in rows)
    return sorted(found, key=in_name_order)


def is_possible_id(number: int) -> bool:
    """One from a damaged file may be too large for SQLite."""
    return 0 < number < 2**_ID_BITS


def has_player(database: Database, player_id: int) -> bool:
    return bool(database.query("SELECT 1 FROM players WHERE id = ?", [player_id]))


def new_id() -> int:
    return SystemRandom().randrange(1, 2**_ID_BITS)


def with_new_id(profile: Profile) -> Profile:
    return replace(profile, id=new_id())


def add_players(database: Database, profiles: Iterable[Profile]) -> None:
    with database.transaction() as connection:
        insert_players(connection, profiles)


def insert_players(connection: sqlite3.Connection, profiles: Iterable[Profile]) -> None:
    rows = [(each.id, each.name, json.dumps(_details(each))) for each in profiles]
    connection.executemany("INSERT OR IGNORE INTO players VALUES (?, ?, ?)", rows)


def update_player(database: Database, before: Profile, after: Profile) -> None:
    """Writes only what changed: the rest may be another window's, or unreadable here."""
    old, new = _details(before), _details(after)
    changes = {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
    with database.transaction() as connection:
        if after.name != before.name:
            connection.execute("UPDATE players SET name = ? WHERE id = ?", (after.name, after.id))
        if changes:
            patch_details(connection, after.id, changes)


def patch_details(connection: sqlite3.Connection, player_id: int | None, changes: Document) -> None:
    sql = """UPDATE players SET details = json_patch(iif(json_valid(details), details, '{}'), ?)
        WHERE id = ?"""
    connection.execute(sql, (json.dumps(changes), player_id))


def right_answers(database: Database, player_id: int | None) -> int:
    """With no player, those of all guests."""
    sql = "SELECT count(*) FROM answers WHERE player_id IS ? AND outcome = ?"
    return int(database.query(sql, (player_id, Outcome.RIGHT))[0][0])


def answers_towards_looks(database: Database, player_id: int | None) -> int:
    """Their right answers, with those that they brought along from the guest."""
    rows = database.query("SELECT details FROM players WHERE id IS ?", [player_id])
    as_guest = sum(_read(details).guest_answers or 0 for (details,) in rows)
    return right_answers(database, player_id) + max(0, as_guest)


def delete_player(database: Database, player_id: int) -> None:
    with database.transaction() as connection:
        remove_players(connection, [player_id])


def remove_players(connection: sqlite3.Connection, player_ids: Iterable[int]) -> None:
    """Their answers and their own games go. A game shared with others stays, without their name."""
    from qtgames.storage.records import NO_NAME, anonymous  # too slow an import for start-up

    for player_id in player_ids:
        connection.execute(
            "DELETE FROM games WHERE id IN (SELECT game_id FROM seats WHERE player_id = :id)"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = games.id"
            " AND NOT is_computer AND player_id IS NOT :id)",
            {"id": player_id},
        )
        sql = "SELECT id, seat, setup FROM seats JOIN games ON id = game_id WHERE player_id = ?"
        for game_id, seat, setup in connection.execute(sql, [player_id]).fetchall():
            try:
                nameless = json.dumps(anonymous(json.loads(setup), [seat]))
            except (ValueError, TypeError, KeyError, AttributeError):
                nameless = ""  # it could not be read anyway, and their name is somewhere in it
            connection.execute("UPDATE games SET setup = ? WHERE id = ?", (nameless, game_id))
            connection.execute(
                "UPDATE seats SET name = ?, league = NULL WHERE game_id = ? AND seat = ?",
                (NO_NAME, game_id, seat),
            )
        connection.execute("DELETE FROM players WHERE id = ?", [player_id])


def wipe_leftovers(database: Database) -> bool:
    """Of deleted rows, in the file and its log. False if another window is reading the log."""
    # secure_delete wipes a deleted row, but not the copies left when rows moved between pages.
    database.query("VACUUM")
    is_blocked, *_ = database.query("PRAGMA wal_checkpoint(TRUNCATE)")[0]
    return not is_blocked


def _details(profile: Profile) -> Document:
    apart = ("id", "name", "tag")
    return {key: value for key, value in encode(profile).items() if key not in apart}


@lru_cache(maxsize=4096)  # a school's pupils are read often, and most have the same details
def _read(details: str) -> Profile:
    """Details that cannot be read are no reason to lose the player."""
    try:
        return decode(json.loads(details), Profile, "details")
    except (ValueError, TypeError, BadInputError):
        return Profile()
