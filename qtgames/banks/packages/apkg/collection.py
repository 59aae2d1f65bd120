"""Reads Anki's database, which is a stranger's: from a copy, read-only, and against the clock."""

import json
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from qtgames.banks.limits import MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES, check_count
from qtgames.banks.packages.apkg.unpacking import text_in, unpacked
from qtgames.banks.packages.archive import Archive, DamagedArchiveError, UnpackedTooLargeError
from qtgames.banks.source import Source
from qtgames.files import MEGABYTE

_MOST_SECONDS = 20  # of this thread's own work
_STEPS = 1000  # of SQLite, between two looks at the clock
_ALLOWED = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ)
_ERRORS = (sqlite3.Error, ValueError, TypeError, LookupError, AttributeError, RecursionError)


class Template(NamedTuple):
    front: str
    back: str


class NoteType(NamedTuple):
    fields: list[str]
    templates: dict[int, Template]


class StoredCard(NamedTuple):
    deck: str  # with :: between a deck and the one inside it
    type_id: str
    place: int  # of its template, or of its cloze, from 0
    values: str  # of its note's fields


def read_collection(
    archive: Archive, name: str, source: Source
) -> tuple[list[StoredCard], dict[str, NoteType]]:
    with TemporaryDirectory(prefix="qtgames-") as folder:
        path = Path(folder, "collection")
        with path.open("wb") as file:
            file.writelines(unpacked(archive, name))
        # Immutable, or one that was saved in WAL mode would need files beside it.
        address = f"{path.as_uri()}?mode=ro&immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as connection:
            try:
                database = _Database(connection, source)
                return database.cards(), database.note_types()
            except _ERRORS as error:
                raise DamagedArchiveError from error


class _Database:
    def __init__(self, connection: sqlite3.Connection, source: Source) -> None:
        self._connection, self._source, self._size = connection, source, 0
        end = time.thread_time() + _MOST_SECONDS
        connection.set_progress_handler(lambda: time.thread_time() > end, _STEPS)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MOST_MEGABYTES * MEGABYTE)
        connection.text_factory = lambda text: text.decode("utf-8", "replace")
        connection.create_collation("unicase", lambda one, other: (one > other) - (one < other))
        connection.execute("PRAGMA trusted_schema = OFF")
        connection.execute("PRAGMA cell_size_check = ON")
        connection.set_authorizer(_authorize)
        listed = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        self._is_new = ("notetypes",) in listed

    def _rows(self, query: str) -> Iterator[tuple[Any, ...]]:
        for count, row in enumerate(self._connection.execute(query), 1):
            check_count(count)
            self._size += sum(len(each) for each in row if isinstance(each, str | bytes))
            if self._size > MOST_UNPACKED_MEGABYTES * MEGABYTE:
                raise UnpackedTooLargeError(MOST_UNPACKED_MEGABYTES)
            self._source.report(0)
            yield row

    def cards(self) -> list[StoredCard]:
        """Like ones stand together, since a card's wrong options come from its neighbours."""
        decks = self._decks()
        places = defaultdict(list)
        for note, deck, home, place in self._rows("SELECT nid, did, odid, ord FROM cards"):
            places[note].append((decks.get(str(home or deck), ""), int(place)))
        cards = [
            StoredCard(deck, str(kind), place, str(values))
            for note, kind, values in self._rows("SELECT id, mid, flds FROM notes")
            for deck, place in places.pop(note, [("", 0)])
        ]
        return sorted(cards, key=lambda card: card[:3])

    def _decks(self) -> dict[str, str]:
        if self._is_new:
            rows = self._rows("SELECT id, name FROM decks")
            return {str(key): name.replace("\x1f", "::") for key, name in rows}
        return {key: _text(deck["name"]) for key, deck in self._setting("decks").items()}

    def note_types(self) -> dict[str, NoteType]:
        types: dict[str, NoteType] = defaultdict(lambda: NoteType([], {}))
        if self._is_new:
            for key, _, name in sorted(self._rows("SELECT ntid, ord, name FROM fields")):
                types[str(key)].fields.append(str(name))
            for key, place, said in self._rows("SELECT ntid, ord, config FROM templates"):
                types[str(key)].templates[place] = Template(text_in(said, 1), text_in(said, 2))
            return dict(types)
        for key, model in self._setting("models").items():
            types[key].fields.extend(_text(field["name"]) for field in model["flds"])
            for place, each in enumerate(model["tmpls"]):
                types[key].templates[place] = Template(_text(each["qfmt"]), _text(each["afmt"]))
        return dict(types)

    def _setting(self, column: str) -> Any:
        row = next(self._rows(f"SELECT {column} FROM col"), ("",))
        return json.loads(row[0])


def _text(value: str) -> str:
    return value.encode("utf-8", "replace").decode()  # JSON can spell half a character


def _authorize(action: int, *details: str | None) -> int:
    """Only plain tables are read: no view, function or trigger of the file's own is run."""
    is_plain = action in _ALLOWED and details[-1] is None
    return sqlite3.SQLITE_OK if is_plain else sqlite3.SQLITE_DENY
