"""Opens and migrates the database, and sorts SQLite's errors into those a user can act on."""

import os
import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from qtgames.files import FileError
from qtgames.messages import translate
from qtgames.storage.folders import data_folder
from qtgames.storage.history.schema import STEPS

_WAIT_FOR_OTHER_WINDOW_SECONDS = 5
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class DatabaseError(FileError):
    pass


class NewerDatabaseError(DatabaseError):
    def __init__(self, path: Path) -> None:
        cause = translate(
            "history", "A newer release of qtgames made this file. It is left as it is."
        )
        super().__init__(path, cause)


class DamagedDatabaseError(DatabaseError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, translate("history", "The file is damaged."))


def database_path() -> Path:
    return data_folder() / "history.sqlite3"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise  # a fault of the program's, not of the file's
    except (sqlite3.DatabaseError, OSError) as error:
        # The low byte is the kind of error, and the rest its detail.
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES:
            raise DamagedDatabaseError(path) from error
        reason = error.strerror if isinstance(error, OSError) else error
        cause = translate("history", "The file cannot be used: {reason}.")
        raise DatabaseError(path, cause.format(reason=reason)) from error


class Database:
    """For one thread. A worker opens its own."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self.connection = connection
        try:
            with explained(path):
                connection.execute("PRAGMA foreign_keys = ON")
                connection.execute("PRAGMA secure_delete = ON")  # a deleted player is really gone
                self._migrate()
        except BaseException:
            connection.close()
            raise

    @classmethod
    def open(cls, path: Path) -> "Database":
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            # Even to read, SQLite may write: it folds a crashed writer's log into the file.
            if _version_on_disk(path) > len(STEPS):
                raise NewerDatabaseError(path)
            return cls(path, _connect(path))

    @classmethod
    def in_memory(cls, path: Path, *, as_a_copy: bool = False) -> "Database":
        """Stands in for a file that cannot be written, and leaves that file alone."""
        with explained(path), ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(_connect(":memory:")))
            if as_a_copy:
                with closing(_connect(f"{_uri(path)}?immutable=1")) as source:
                    source.backup(connection)
            on_failure.pop_all()
        return cls(path, connection)

    def close(self) -> None:
        self.connection.close()

    def query(self, sql: str, values: Sequence[object] | Mapping[str, object] = ()) -> list[Any]:
        with explained(self.path):
            return self.connection.execute(sql, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        # IMMEDIATE waits its turn for the lock. A deferred one fails on meeting another window.
        with explained(self.path), self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            yield self.connection

    def _version(self) -> int:
        version: int = self.query("PRAGMA user_version")[0][0]
        if version > len(STEPS):
            raise NewerDatabaseError(self.path)
        return version

    def _migrate(self) -> None:
        is_current = self._version() == len(STEPS)
        # With a log, a commit survives a killed process without waiting for a slow disk.
        self._switch_to_log()
        self.connection.execute("PRAGMA synchronous = NORMAL")
        if is_current:
            return
        with self.transaction() as connection:
            for step in STEPS[self._version() :]:  # another window may have got there first
                for statement in step.split(";\n"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(STEPS)}")

    def _switch_to_log(self) -> None:
        try:
            self.connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            # SQLite does not wait here. Busy means another window is making the same switch.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise


def open_to_read() -> Database:
    """For a command that only reads: it makes no database, and needs no right to write."""
    path = database_path()
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises where a folder is forbidden
        return Database.in_memory(path)
    try:
        return Database.open(path)
    except (NewerDatabaseError, DamagedDatabaseError):
        raise
    except DatabaseError:
        return Database.in_memory(path, as_a_copy=True)


def _uri(path: Path) -> str:
    """SQLite refuses a host, so the server of a Windows network folder goes into the path."""
    return re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())


def _connect(target: Path | str) -> sqlite3.Connection:
    is_uri = isinstance(target, str)
    return sqlite3.connect(
        target, timeout=_WAIT_FOR_OTHER_WINDOW_SECONDS, isolation_level=None, uri=is_uri
    )


def _version_on_disk(path: Path) -> int:
    if not path.exists():
        return 0
    with closing(_connect(f"{_uri(path)}?mode=ro")) as connection:
        return int(connection.execute("PRAGMA user_version").fetchone()[0])
