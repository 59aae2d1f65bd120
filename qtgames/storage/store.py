"""The history as a window keeps it open: through damage, deletion and a disk that refuses."""

from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from qtgames.files import BusyFileError, FileError, exists, replacing
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import companions_of
from qtgames.storage.history.errors import CorruptDatabaseError

Value = TypeVar("Value")

_WAIT_FOR_OTHER_WINDOW_SECONDS = 0.2  # then reading has its turn, and the write is tried again


class SetAside(NamedTuple):
    path: Path


class Vanished(NamedTuple):
    """The file was deleted while it was open."""

    is_written_back: bool


Incident = SetAside | Vanished | FileError


class Store:
    """For one worker thread. `tell` hears of each incident, on that thread."""

    def __init__(self, path: Path, now: Callable[[], float], tell: Callable[[Incident], object]):
        self._path, self._now, self._tell = path, now, tell
        self._database: Database | None = None
        self._identity: tuple[int, int] | None = None
        self._stand_in: Database | None = None

    def write(self, work: Callable[[Database], Value]) -> Value:
        try:
            return work(self._current())
        except CorruptDatabaseError:
            self.set_aside()
            return work(self._current())

    def read(self, work: Callable[[Database], Value]) -> Value:
        """Where the file cannot be opened to write, from a copy. Only a lock makes it fail."""
        try:
            return self.write(work)
        except BusyFileError:
            raise
        except FileError as error:
            self._tell(error)
        with suppress(FileError):
            self._disconnect()
            self._stand_in = self._stand_in or Database.copy_of(self._path)
            return work(self._stand_in)
        with closing(Database.empty(self._path)) as nothing:
            return work(nothing)

    def set_aside(self) -> None:
        from qtgames.storage.history.salvage import set_aside

        is_replaced = self._database is not None and self._identity != _identity(self._path)
        self.close()
        if exists(self._path) and not is_replaced:  # unless another window was first
            self._tell(SetAside(set_aside(self._path)))

    def close(self) -> None:
        self._disconnect()
        self._drop_stand_in()

    def _current(self) -> Database:
        if self._database and self._identity != _identity(self._path):
            if not exists(self._path):
                self._tell(Vanished(self._write_back(self._database)))
            self._disconnect()
        if not self._database:
            self._database = Database.open(
                self._path, self._back_up, _WAIT_FOR_OTHER_WINDOW_SECONDS
            )
            self._identity = _identity(self._path)
            self._drop_stand_in()
        return self._database

    def _back_up(self, database: Database) -> None:
        from qtgames.storage.backups.upkeep import back_up_before_migration

        back_up_before_migration(database, self._now())

    def _write_back(self, deleted: Database) -> bool:
        """An open file can still be read after it is deleted, except over a network."""
        with suppress(FileError, OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self._path) as draft:
                draft.touch()
                with closing(Database.connect(draft)) as copy:
                    deleted.copy_to(copy)
                for companion in companions_of(self._path):
                    companion.unlink(missing_ok=True)
            return True
        return False

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
