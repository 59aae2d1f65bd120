"""The banks that the history knows by their keys, and what each is called now."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count

from qtgames.banks.builtin import builtin_banks
from qtgames.documents import decode
from qtgames.errors import BadInputError
from qtgames.files import FileError
from qtgames.rules.players.profile import alphabetical
from qtgames.rules.teach.syllabus import Source
from qtgames.storage.bank_keys import key_in_history, key_of
from qtgames.storage.banks import BankFolder
from qtgames.storage.history.database import Database
from qtgames.storage.history.games import parse


def banks_played(database: Database) -> dict[str, str]:
    """Names by key, in the order of the names. One that is gone has the name last played under."""
    present, played = present_names(), names_played_under(database)
    last, latest_first = dict(played), dict.fromkeys(key for key, _ in reversed(played))
    taken: dict[str, tuple[str, str]] = {}
    # Of two with one name, the one in the library keeps it, or else the one played last.
    for key in sorted(latest_first, key=lambda key: key not in present):
        name = _free_name(present.get(key, last[key]), taken)
        taken[name.casefold()] = key, name
    return dict(sorted(taken.values(), key=lambda bank: alphabetical(bank[1])))


def banks_by_name(database: Database) -> dict[str, list[str]]:
    """A name has the keys of all the banks called so, and with its number the key of just one."""
    plain = dict(names_played_under(database)) | present_names()
    keys: dict[str, list[str]] = {}
    for key, numbered in banks_played(database).items():
        for name in dict.fromkeys((plain[key], numbered)):
            keys.setdefault(name, []).append(key)
    return keys


def names_played_under(database: Database) -> list[tuple[str, str]]:
    """Each key with each of its names. The latest comes last."""
    sql = "SELECT max(id), bank_key, bank FROM games GROUP BY bank_key, bank"
    played = [(game, str(key), str(name)) for game, key, name in database.query(sql)]
    return [(key, name) for _, key, name in sorted([*played, *_later_banks_of_lessons(database)])]


def _later_banks_of_lessons(database: Database) -> Iterator[tuple[int, str, str]]:
    """A game's row names only a lesson's first bank."""
    sql = """SELECT max(id), json_extract(origin, '$.syllabus.sources') AS sources
        FROM lesson_games CROSS JOIN games ON id = game_id WHERE json_valid(origin)
        GROUP BY sources HAVING sources NOT NULL"""
    for game, stored in database.query(sql):
        with suppress(BadInputError):
            for source in decode(parse(stored, list), tuple[Source, ...], "sources")[1:]:
                yield game, key_in_history(source.selection.bank, source.name), source.name


def present_names() -> dict[str, str]:
    names = {key: bank.name for key, bank in builtin_banks().items()}
    with suppress(FileError):
        names |= {key_of(stem): each.label.name for stem, each in BankFolder().banks().items()}
    return names


def _free_name(name: str, taken: Mapping[str, object]) -> str:
    numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in numbered if each.casefold() not in taken)
