"""The user's settings: one JSON file, with a value under each key."""

import getpass
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from qtgames.documents import Document, decode, encode, take
from qtgames.errors import BadInputError
from qtgames.files import FileError, NewerFileError, exists, unused_name, writing
from qtgames.folders import data_folder
from qtgames.rules.dice import CONSOLE_COLOURS, DEFAULT_COLOURS
from qtgames.rules.players.player import Player
from qtgames.rules.setup import GameSetup
from qtgames.storage.json_files import DamagedFileError, read_document, write_document
from qtgames.system_text import readable

TEXT_PERCENTS = (90, 100, 115, 130)
SPEED_PERCENTS = (0, 60, 100, 200)  # 0 turns animation off
VOLUMES = range(101)


@dataclass(frozen=True)
class Preferences:
    language: str = ""  # a code such as "tr"; empty follows the system
    text_percent: int = 100
    speed_percent: int = 100
    volume: int = 70
    is_muted: bool = False
    reads_aloud: bool = False
    dice_colours: tuple[tuple[str, str], tuple[str, str]] = DEFAULT_COLOURS

    def __post_init__(self) -> None:
        if not (
            self.text_percent in TEXT_PERCENTS
            and self.speed_percent in SPEED_PERCENTS
            and self.volume in VOLUMES
            and all(colour in CONSOLE_COLOURS for die in self.dice_colours for colour in die)
        ):
            raise BadInputError(f"Not settings that can be chosen: {self}")


FORMAT = 1

Value = TypeVar("Value")


def _login_name() -> str:
    try:
        return readable(getpass.getuser())
    except (OSError, KeyError, ImportError):  # which of them depends on the Python and the system
        return ""


@dataclass(frozen=True)
class Intro:
    """Whom Roll Two Dice introduces."""

    name: str = field(default_factory=_login_name)
    student_number: str = ""
    set_name: str = ""


def settings_path() -> Path:
    return data_folder() / "settings.json"


def questions_key(game: str) -> str:
    return f"{game} questions"


def read_settings(path: Path) -> Document:
    """Empty if there is no file. Raises DamagedFileError only if it was read and is no JSON."""
    if not exists(path):
        return {}
    document = read_document(path)
    if isinstance(version := document.get("format"), int) and version > FORMAT:
        raise NewerFileError(path)
    return document


def _write_now(_key: Hashable, write: Callable[[], None]) -> None:
    write()


class Settings:
    """A value that is missing or damaged gives its default: settings never stop a game.

    A change holds at once. `schedule` is handed the work of writing it, with a key that a later
    change to the same value shares.
    """

    def __init__(
        self, schedule: Callable[[Hashable, Callable[[], None]], object] = _write_now
    ) -> None:
        self._schedule = schedule
        self._path = settings_path()
        self.reload()

    def reload(self) -> None:
        self.error: FileError | None = None
        try:
            self._document = read_settings(self._path)
        except FileError as error:
            self._document, self.error = {}, error

    def refresh(self, key: str) -> None:
        """Takes in the entries under `key` that another window has stored."""
        with suppress(BadInputError):
            stored = take(read_settings(self._path), key, dict)
            self._document = {**self._document, key: self.get(key, dict[str, Any], {}) | stored}

    def has(self, key: str) -> bool:
        return key in self._document

    def get(self, key: str, kind: type[Value], default: Value) -> Value:
        try:
            return take(self._document, key, kind)
        except BadInputError:
            return default

    def entries(
        self, key: str, read: Callable[[Document], Value]
    ) -> dict[str, Value | BadInputError]:
        """The named values under `key`. One that cannot be read is given as its error."""
        entries: dict[str, Value | BadInputError] = {}
        for name, value in self.get(key, dict[str, Any], {}).items():
            try:
                entries[name] = read(decode(value, dict, name))
            except BadInputError as error:
                entries[name] = error
        return entries

    def set(self, key: str, value: object) -> None:
        self._change((key,), encode(value))

    def set_entry(self, key: str, name: str, value: object | None) -> None:
        """None removes it. The other entries stay as the file has them."""
        self._change((key, name), encode(value))

    def _change(self, place: tuple[str, ...], value: object) -> None:
        self._document = known = _with(self._document, place, value)
        self._schedule(place, partial(self._write, known, place, value))

    def _write(self, known: Document, place: tuple[str, ...], value: object) -> None:
        """Reads the file again, to keep what another window has stored."""
        from qtgames.storage.locks import locked

        with locked(self._path.parent):
            try:
                stored = read_settings(self._path) or known
            except DamagedFileError:
                with writing(self._path):
                    self._path.replace(unused_name(self._path, "damaged"))
                stored = known
            write_document(self._path, {"format": FORMAT, **_with(stored, place, value)})

    @property
    def seats(self) -> tuple[Player, ...]:
        """Of the set-up screen, as it was last left."""
        try:
            return take(self._document, "table", GameSetup).players
        except BadInputError:
            return ()

    def set_seats(self, players: tuple[Player, ...]) -> None:
        self.set("table", GameSetup(players))

    @property
    def intro(self) -> Intro:
        return self.get("intro", Intro, Intro())

    @property
    def preferences(self) -> Preferences:
        """One that cannot be read costs no other."""
        values = Preferences()
        for name, value in self.get("preferences", dict[str, Any], {}).items():
            with suppress(BadInputError):
                values = decode({**encode(values), name: value}, Preferences, name)
        return values


def _with(document: Document, place: tuple[str, ...], value: object) -> Document:
    key, *inner = place
    if inner:
        entries = document.get(key)
        value = _with(entries if isinstance(entries, dict) else {}, tuple(inner), value)
    if value is None:
        return {name: each for name, each in document.items() if name != key}
    return {**document, key: value}
