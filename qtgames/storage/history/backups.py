"""The automatic backup, and what becomes of a damaged database."""

import os
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from qtgames.storage.history.database import DamagedDatabaseError, Database, explained

SECONDS_BETWEEN_BACKUPS = 24 * 60 * 60
_COMPANIONS = ("-wal", "-shm")


def backup_path(path: Path) -> Path:
    return path.with_suffix(".backup.sqlite3")


def backup_time(path: Path) -> float | None:
    try:
        return backup_path(path).stat().st_mtime
    except OSError:
        return None


def is_backup_due(path: Path, now: float) -> bool:
    last = backup_time(path)
    return path.exists() and (last is None or abs(now - last) >= SECONDS_BETWEEN_BACKUPS)


def back_up(path: Path) -> None:
    """The last backup gives way only to a copy that has been checked. Slow: use a worker."""
    draft = path.with_suffix(f".{os.getpid()}.part")
    with explained(path):
        try:
            with closing(Database.open(path)) as source, closing(sqlite3.connect(draft)) as copy:
                source.connection.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, whole by itself
                if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                    raise DamagedDatabaseError(path)
            draft.replace(backup_path(path))
        finally:
            draft.unlink(missing_ok=True)


def discard(database: Database) -> bool:
    with explained(database.path):
        backup_path(database.path).unlink(missing_ok=True)
    return True


def set_aside(path: Path) -> tuple[Path, Path | None]:
    """Renames the damaged file and its backup, which a later backup must not replace either."""
    names = (path.with_suffix(f".damaged-{datetime.now():%Y-%m-%d}-{n}.sqlite3") for n in count(1))
    aside = next(name for name in names if not name.exists())
    with explained(path):
        for ending in (*_COMPANIONS, ""):
            if (part := Path(f"{path}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        has_backup = backup_path(path).exists()
        return aside, backup_path(path).rename(backup_path(aside)) if has_backup else None


def restore(backup: Path, database: Database) -> None:
    """Replaces all that `database` holds."""
    with closing(Database.in_memory(backup, as_a_copy=True)) as source, explained(database.path):
        source.connection.backup(database.connection)
