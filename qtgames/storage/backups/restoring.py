"""Puts a backup in place of what the data folder holds, which is first backed up itself."""

import os
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path

from qtgames.files import FileError, draft_in, writing
from qtgames.storage.backups.archive import Report, open_archive, users_files
from qtgames.storage.backups.generations import BackupKind, backups_folder
from qtgames.storage.backups.losses import settle_losses
from qtgames.storage.backups.making import no_report
from qtgames.storage.backups.upkeep import add_backup, open_history
from qtgames.storage.banks import restamp
from qtgames.storage.history.contents import checked_contents, contents_of
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path, move_aside
from qtgames.storage.history.errors import CorruptDatabaseError, ForeignDatabaseError, explained
from qtgames.storage.locks import locked


def restore(
    source: Path, now: float, report: Report = no_report, *, only_history: bool = False
) -> Path | None:
    """Returns the backup of what was replaced, unless there was nothing."""
    folder = database_path().parent
    with draft_in(folder) as staging:
        with open_archive(source) as archive:
            stamps = {} if only_history else archive.manifest.files
            history = archive.unpack_history(staging, _part(report, 0))
            for name in stamps:
                archive.unpack(name, staging, no_report)
        with closing(Database.connect(history)) as restored, locked(backups_folder()):
            restored.migrate()
            with closing(_open_current(now)) as current:
                kept = None
                if users_files(folder) or not contents_of(current).is_empty:
                    kept = add_backup(current, BackupKind.BEFORE_RESTORE, now, _part(report, 1))
                # Through SQLite and not by renaming, so that an open window sees a whole change.
                restored.copy_to(current)
                if not only_history:
                    _replace_files(folder, staging, stamps)
                settle_losses()
                with suppress(FileError):  # the next start tries again
                    add_backup(current, BackupKind.DAILY, now, _part(report, 2))
    return kept


def _part(report: Report, third: int) -> Report:
    return lambda done: report((third + done) / 3)


def _open_current(now: float) -> Database:
    """One that cannot be backed up is kept under another name instead."""
    path = database_path()
    try:
        with closing(open_history(now)) as database:
            checked_contents(database)
    except (CorruptDatabaseError, ForeignDatabaseError):
        with explained(path):
            move_aside(path)
    return open_history(now)


def _replace_files(folder: Path, staging: Path, stamps: Mapping[str, str]) -> None:
    with locked(folder), locked(folder / "banks"), locked(folder / "boards"):
        for name, path in users_files(folder).items():
            if name not in stamps or path != folder / name:
                with writing(path):
                    path.unlink()
        for name in stamps:
            with writing(target := folder / name):
                target.parent.mkdir(exist_ok=True)
                with (staging / name).open("r+b") as file:
                    os.fsync(file.fileno())
                (staging / name).replace(target)
        for name, stamp in stamps.items():
            if name.startswith("banks/") and name.endswith(".csv"):
                restamp(folder / "banks", Path(name).stem, stamp)
