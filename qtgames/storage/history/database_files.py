"""The database as files: itself, and the logs that SQLite keeps beside it."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from qtgames.files import exists, unused_name
from qtgames.folders import data_folder

FILE_NAME = "history.sqlite3"
DAMAGED_FILES = "history.damaged-*"


def database_path() -> Path:
    return data_folder() / FILE_NAME


def logs_of(path: Path) -> list[Path]:
    """They hold what is not yet in the file, or what undoes a half-made change."""
    return [Path(f"{path}-wal"), Path(f"{path}-journal")]


def companions_of(path: Path) -> list[Path]:
    return [*logs_of(path), Path(f"{path}-shm")]


def size_of(path: Path) -> int:
    """0 if there is no such file."""
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


def uri_of(path: Path, options: str) -> str:
    """SQLite refuses a host, so the server of a Windows network folder goes into the path."""
    # Not `as_uri`: from Python 3.14 it imports an HTTP client, which slows every start.
    place = quote(os.fsencode(path.resolve().as_posix()), safe="/:")
    return f"file:///{place.removeprefix('/')}?{options}"


def unwritable_files(path: Path) -> list[Path]:
    return [part for part in (path, *companions_of(path)) if _is_unwritable(part)]


def _is_unwritable(path: Path) -> bool:
    """Another window's journal comes and goes, and os.access also denies a file that has gone.

    So it is asked more than once. Opening it to find out would drop this process's locks on it.
    """
    return all(exists(path) and not os.access(path, os.W_OK) for _ in range(3))


def blocking_files(path: Path) -> list[Path]:
    """Empty logs that a reading account left do not count: `prepare_to_write` removes those."""
    unwritable = unwritable_files(path)
    return unwritable if path in unwritable or any(map(size_of, logs_of(path))) else []


def prepare_to_write(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if size_of(logs_of(path)[0]) and not size_of(path):
        move_aside(path)  # SQLite would delete the log, which is all that is left
    if not exists(path):
        path.touch()  # SQLite would ignore a umask that lets the group write
    if not blocking_files(path):
        for companion in unwritable_files(path):
            companion.unlink(missing_ok=True)


def share_companions(path: Path) -> None:
    """SQLite gives them the file's mode but not its group, which would lock the others out."""
    if hasattr(os, "chown"):
        for companion in companions_of(path):
            with suppress(OSError):
                os.chown(companion, -1, path.stat().st_gid)


def move_aside(path: Path) -> Path:
    aside = unused_name(path, "damaged")
    aside.touch()  # the name is taken even if only a log is left
    for part, new in zip((*companions_of(path), path), (*companions_of(aside), aside), strict=True):
        if exists(part):
            part.replace(new)
    return aside
