"""Sorts SQLite's errors into those that a user can act on."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from qtgames.files import BusyFileError, FileError
from qtgames.messages import translate


class DatabaseError(FileError):
    pass


class CorruptDatabaseError(DatabaseError):
    """SQLite's own verdict. Nothing else gets a database set aside without asking."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, translate("history", "The file is damaged."))


class ForeignDatabaseError(DatabaseError):
    def __init__(self, path: Path) -> None:
        cause = translate("history", "The file does not have the tables of a qtgames history.")
        super().__init__(path, cause)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise  # a fault of the program's, not of the file's
    except UnicodeDecodeError as error:  # SQLite's "malformed schema" quotes the damaged bytes
        raise CorruptDatabaseError(path) from error
    except (sqlite3.DatabaseError, OSError) as error:
        # The low byte is the kind of error, and the rest its detail.
        kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise CorruptDatabaseError(path) from error
        if kind in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL):
            raise BusyFileError(path) from error
        reason = error.strerror if isinstance(error, OSError) else error
        cause = translate("history", "The file cannot be used: {reason}.")
        raise DatabaseError(path, cause.format(reason=reason)) from error
