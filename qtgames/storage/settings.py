"""The user's settings: one JSON file, with a value under each key."""

import getpass
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from qtgames.errors import BadInputError
from qtgames.files import FileError
from qtgames.storage.documents import Document, encode, take
from qtgames.storage.folders import data_folder
from qtgames.storage.json_files import read_document, write_document
from qtgames.storage.preferences import Preferences

FORMAT = 1

Value = TypeVar("Value")


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):  # which of them depends on the Python and the system
        return ""


@dataclass(frozen=True)
class Intro:
    """Whom Roll Two Dice introduces."""

    name: str = field(default_factory=_login_name)
    student_number: str = ""
    set_name: str = ""


class Settings:
    """A value that is missing or damaged gives its default: settings never stop a game."""

    def __init__(self, on_failure: Callable[[FileError], object] | None = None) -> None:
        self._on_failure = on_failure
        self._path: Path = data_folder() / "settings.json"
        self._document: Document = {}
        with suppress(FileError):
            self._document = read_document(self._path)

    def get(self, key: str, kind: type[Value], default: Value) -> Value:
        try:
            return take(self._document, key, kind)
        except BadInputError:
            return default

    def set(self, key: str, value: object) -> None:
        """If it cannot be saved, `on_failure` is told, and the value holds until the app closes."""
        self._document[key] = encode(value)
        # Read again, to keep what another window or a newer release has stored.
        stored: Document = {}
        try:
            stored = read_document(self._path)
        except FileError:
            with suppress(OSError):
                self._path.replace(self._path.with_suffix(".damaged.json"))
        try:
            write_document(self._path, {"format": FORMAT, **stored, key: self._document[key]})
        except FileError as error:
            if self._on_failure:
                self._on_failure(error)

    @property
    def intro(self) -> Intro:
        return self.get("intro", Intro, Intro())

    @property
    def preferences(self) -> Preferences:
        return self.get("preferences", Preferences, Preferences())
