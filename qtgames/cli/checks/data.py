"""The doctor's look at the user's data. It reads, and never writes."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from qtgames.cli.checks.findings import Finding, Level
from qtgames.files import MEGABYTE, FileError
from qtgames.storage.folders import data_folder
from qtgames.storage.history.backups import backup_time
from qtgames.storage.history.database import (
    DamagedDatabaseError,
    Database,
    DatabaseError,
    NewerDatabaseError,
    database_path,
    explained,
)
from qtgames.storage.json_files import read_document

_LEAST_FREE_MEGABYTES = 10
_ELSEWHERE = "Or set QTGAMES_HOME to another folder."


def check_data() -> Iterator[Finding]:
    folder = data_folder().absolute()
    yield _folder(folder)
    yield _history(database_path())
    if _exists(settings := folder / "settings.json"):
        try:
            read_document(settings)
        except FileError as error:
            remedy = "The defaults apply. Change any setting, and the file is written anew."
            yield Finding("Settings", str(error), Level.NOTE, remedy)
    if _exists(log := folder / "faults.log"):
        remedy = "Attach that file when you report a fault."
        yield Finding("Faults", f"Some are logged in {log}", Level.NOTE, remedy)


def _exists(path: Path) -> bool:
    return os.path.lexists(path)  # Path.exists raises where a folder is forbidden


def _folder(folder: Path) -> Finding:
    nearest = next(filter(_exists, (folder, *folder.parents)), folder)
    if not os.path.isdir(nearest):  # noqa: PTH112
        cause, remedy = f"{nearest} is not a folder", "Move that out of the way."
    elif not _may_write_in(nearest):
        cause, remedy = f"you may not write in {nearest}", "Ask for the right to write there."
    elif shutil.disk_usage(nearest).free < _LEAST_FREE_MEGABYTES * MEGABYTE:
        cause, remedy = f"the disk of {nearest} is full", "Make room on it."
    else:
        state = "writable" if nearest == folder else "made when first needed"
        return Finding("Data folder", f"{folder} ({state})")
    text = f"Nothing can be saved in {folder}: {cause}."
    return Finding("Data folder", text, Level.PROBLEM, f"{remedy} {_ELSEWHERE}")


def _may_write_in(folder: Path) -> bool:
    if sys.platform == "win32":  # where os.access knows nothing of a folder's rights
        flags = os.O_CREAT | os.O_EXCL | os.O_WRONLY | os.O_TEMPORARY
        with suppress(OSError):
            os.close(os.open(folder / f".qtgames-{os.getpid()}", flags))
            return True
        return False
    return os.access(folder, os.W_OK | os.X_OK)


def _history(path: Path) -> Finding:
    if not _exists(path):
        return Finding("History", "No games have been played yet.")
    remedy = f"Ask for the right to read and write it. {_ELSEWHERE}"
    try:
        games = _count_games(path)
    except NewerDatabaseError as error:
        cause, remedy = error.cause, "Update qtgames. Until then, new games are not saved."
    except DamagedDatabaseError as error:
        cause, remedy = error.cause, _after_damage(path)
    except DatabaseError as error:
        cause = error.cause
    else:
        if os.access(path, os.W_OK):
            return Finding("History", f"Healthy. Games saved: {games}")
        cause = "The file is read-only, so new games are not saved."
    return Finding("History", f"{path}: {cause}", Level.PROBLEM, remedy)


def _count_games(path: Path) -> int:
    """In a copy: even to read, SQLite makes files beside a database, and may fold its log in."""
    with explained(path), tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
        with closing(Database.open(copy)) as database:
            if database.query("PRAGMA integrity_check(1)") != [("ok",)]:
                raise DamagedDatabaseError(path)
            return int(database.query("SELECT count(*) FROM games")[0][0])


def _after_damage(path: Path) -> str:
    start = "When qtgames meets the damage, it keeps the file under another name"
    if (made := backup_time(path)) is None:
        return f"{start} and starts afresh. There is no backup."
    return f"{start} and offers the backup from {datetime.fromtimestamp(made):%Y-%m-%d %H:%M}."
