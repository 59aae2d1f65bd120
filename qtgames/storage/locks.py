"""Lets one window at a time read, change and write back a file that several may share."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from qtgames.files import BusyFileError, FileError, exists, writing
from qtgames.messages import translate

_WAIT_SECONDS = 10


@contextmanager
def locked(folder: Path, wait_seconds: float = _WAIT_SECONDS) -> Iterator[None]:
    """Makes the folder if need be. It may wait for another window, so use it on a worker.

    The lock is SQLite's, on an empty file: that works on every system and on network folders,
    and ends with the process that holds it.
    """
    path = folder / ".lock"
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if not exists(path):
            path.touch()
            with suppress(OSError):
                path.chmod(0o666)  # for every account that may enter the folder
    with closing(_take(path, wait_seconds)):
        yield


def _take(path: Path, wait_seconds: float) -> sqlite3.Connection:
    connection = None
    try:
        if path.stat().st_size:  # damage, which SQLite would refuse to lock
            path.write_bytes(b"")
        connection = sqlite3.connect(path, timeout=wait_seconds, isolation_level=None)
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except (sqlite3.Error, OSError) as error:
        if connection:
            connection.close()
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
            raise BusyFileError(path.parent) from error
        cause = translate("files", "The file cannot be written: {reason}.")
        raise FileError(path, cause.format(reason=error)) from error
    return connection
