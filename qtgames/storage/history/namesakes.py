"""What tells each stored player from the others of that name."""

from collections.abc import Mapping

from qtgames.rules.players.profile import name_key, tagged
from qtgames.storage.history.database import Database


def namesake_tags(database: Database, names: Mapping[int, str]) -> dict[int, str]:
    if len(set(map(name_key, names.values()))) == len(names):
        return {}
    # Few start-ups need these.
    from qtgames.rules.classes.namesakes import tags_of
    from qtgames.storage.history.classes import all_classes

    return tags_of(names, all_classes(database))


def told_apart(database: Database, player_id: int | None, name: object) -> str:
    """A seat's name, with its player's class if they have a namesake."""
    sql = "SELECT id, name FROM players WHERE name = ? COLLATE NOCASE"
    if player_id is None:
        return str(name)
    names = {key: str(each) for key, each in database.query(sql, [name])}
    return tagged(str(name), namesake_tags(database, names).get(player_id))
