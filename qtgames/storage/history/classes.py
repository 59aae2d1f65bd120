"""The stored classes and their pupils."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable

from qtgames.conventions import list_text
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.classes.school_class import ClassChange, SchoolClass, class_key, in_class_order
from qtgames.rules.players.profile import DAMAGE_MARK
from qtgames.storage.history.database import Database
from qtgames.storage.history.errors import explained
from qtgames.storage.history.schema import has_classes

# Another window may have deleted the class or the pupil meanwhile.
_JOIN = """INSERT OR IGNORE INTO members
    SELECT classes.id, players.id FROM classes, players WHERE classes.id = ? AND players.id = ?"""
_LEAVE = "DELETE FROM members WHERE class_id = ? AND player_id = ?"


def all_classes(database: Database) -> list[SchoolClass]:
    """The archived ones too."""
    with explained(database.path):
        if not has_classes(database.connection):
            return []
    pupils: defaultdict[int, set[int]] = defaultdict(set)
    members = "SELECT class_id, id FROM members JOIN players ON id = player_id"
    for class_id, player_id in database.query(members):
        pupils[class_id].add(player_id)
    found = (
        SchoolClass(key, _shown(name), frozenset(pupils[key]), is_archived == 1)
        for key, name, is_archived in database.query("SELECT id, name, is_archived FROM classes")
    )
    return sorted(found, key=in_class_order)


def class_named(database: Database, name: str) -> SchoolClass:
    """Of two with that name, the one that is not archived."""
    classes = all_classes(database)
    if found := [each for each in classes if class_key(each.name) == class_key(name)]:
        return min(found, key=lambda each: (each.is_archived, each.name != name))
    cause = translate("classes", "There is no class called “{name}”.").format(name=name)
    names = list_text(each.label for each in classes)
    known = translate("classes", "The classes are: {names}").format(names=names)
    raise BadInputError(f"{cause} {known}" if classes else cause)


def add_class(database: Database, school_class: SchoolClass) -> None:
    save_classes(database, [(None, school_class)])


def save_classes(database: Database, changes: Iterable[ClassChange]) -> None:
    with database.transaction() as connection:
        write_classes(connection, changes)


def write_classes(connection: sqlite3.Connection, changes: Iterable[ClassChange]) -> None:
    """Writes only what changed: the rest may be another window's, or unreadable here."""
    for known, after in changes:
        key, before = after.id, known or SchoolClass(after.id, after.name)
        if not known:
            connection.execute("INSERT OR IGNORE INTO classes VALUES (?, ?, 0)", (key, after.name))
        if after.name != before.name:
            connection.execute("UPDATE classes SET name = ? WHERE id = ?", (after.name, key))
        if after.is_archived != before.is_archived:
            sql = "UPDATE classes SET is_archived = ? WHERE id = ?"
            connection.execute(sql, (after.is_archived, key))
        connection.executemany(_JOIN, [(key, each) for each in after.pupils - before.pupils])
        connection.executemany(_LEAVE, [(key, each) for each in before.pupils - after.pupils])


def pupils_only_in(connection: sqlite3.Connection, class_id: int) -> set[int]:
    sql = """SELECT player_id FROM members AS own WHERE class_id = ? AND NOT EXISTS (
        SELECT 1 FROM members WHERE player_id = own.player_id AND class_id != own.class_id)"""
    return {player_id for (player_id,) in connection.execute(sql, [class_id])}


def remove_class(connection: sqlite3.Connection, class_id: int) -> None:
    """With its lessons. A game stays if it holds the own answers of a player who stays."""
    games = "SELECT game_id FROM lesson_games JOIN lessons ON id = lesson_id WHERE class_id = ?"
    connection.execute(f"DELETE FROM team_answers WHERE game_id IN ({games})", [class_id])
    connection.execute(
        f"DELETE FROM games WHERE id IN ({games}) AND NOT EXISTS"
        " (SELECT 1 FROM answers WHERE game_id = games.id AND player_id IS NOT NULL)",
        [class_id],
    )
    connection.execute("DELETE FROM classes WHERE id = ?", [class_id])


def _shown(name: object) -> str:
    return name if isinstance(name, str) and name else DAMAGE_MARK
