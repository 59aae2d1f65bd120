"""Puts a backup in place of what the data folder holds, which is first backed up itself."""

import os
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from qtgames.content.pictures import store
from qtgames.files import FileError, draft_in, write_atomically, writing
from qtgames.folders import data_folder
from qtgames.messages import translate
from qtgames.storage.backups.archive import FOLDERS, Manifest, Report, open_archive, users_files
from qtgames.storage.backups.generations import BackupKind, backups_folder
from qtgames.storage.backups.losses import settle_losses
from qtgames.storage.backups.making import no_report
from qtgames.storage.backups.pictures import restore_pictures
from qtgames.storage.backups.upkeep import add_backup, open_history
from qtgames.storage.bank_files import BANK_ENDINGS
from qtgames.storage.banks import restamp
from qtgames.storage.history.contents import checked_contents, contents_of
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path, move_aside
from qtgames.storage.history.errors import CorruptDatabaseError, ForeignDatabaseError, explained
from qtgames.storage.locks import locked
from qtgames.system_text import readable

_UNFINISHED = "unfinished-restore.txt"  # holds the path of what was replaced


def restore(
    source: Path, now: float, report: Report = no_report, *, only_history: bool = False
) -> list[Path]:
    """Returns the files in which what was replaced is kept."""
    folder = data_folder()
    with draft_in(folder) as staging, ExitStack() as held:
        with open_archive(source) as archive:
            stamps = {} if only_history else archive.manifest.files
            history = archive.unpack_history(staging, _part(report, 0))
            for name in stamps:
                archive.unpack(name, staging, no_report)
            restore_pictures(archive, _part(report, 1))
        restored = held.enter_context(closing(Database.connect(history)))
        restored.migrate()
        held.enter_context(locked(backups_folder()))
        kept = _move_aside_if_damaged(now)
        current = held.enter_context(closing(open_history(now)))
        if users_files(folder) or not contents_of(current).is_empty:
            kept.append(add_backup(current, BackupKind.BEFORE_RESTORE, now, _part(report, 1)))
        with ExitStack() as files_held:
            for each in () if only_history else (folder, *(folder / inner for inner in FOLDERS)):
                files_held.enter_context(locked(each))
                if not os.access(each, os.W_OK):
                    raise FileError(each, translate("backups", "You may not write in this folder."))
            write_atomically(folder / _UNFINISHED, os.fsencode(kept[-1] if kept else ""))
            try:
                # Through SQLite and not by renaming, so that an open window sees a whole change.
                restored.copy_to(current)
            except FileError:
                forget_unfinished_restore()  # nothing has changed
                raise
            if not only_history:
                _replace_files(folder, staging, stamps)
        settle_losses()
        forget_unfinished_restore()
        with suppress(FileError):  # the next start tries again
            add_backup(current, BackupKind.DAILY, now, _part(report, 2))
    return kept


def unrestored_pictures(manifest: Manifest) -> str:
    """What to say after a restore. Empty if every picture is there."""
    count = len(store.absent(frozenset(manifest.pictures)))
    text = translate(
        "backups",
        "{count:,} pictures were damaged or not in the backup, so their questions are left out.",
        "{count:,} picture was damaged or not in the backup, so its questions are left out.",
        count,
    )
    return text if count else ""


def unfinished_restore() -> str | None:
    """If a kill or an error cut one short: where the data from before it is."""
    with suppress(OSError):
        return readable(os.fsdecode((data_folder() / _UNFINISHED).read_bytes()))
    return None


def forget_unfinished_restore() -> None:
    with writing(path := data_folder() / _UNFINISHED):
        path.unlink(missing_ok=True)


def _part(report: Report, third: int) -> Report:
    return lambda done: report((third + done) / 3)


def _move_aside_if_damaged(now: float) -> list[Path]:
    """A history that cannot be backed up is kept under another name instead."""
    try:
        with closing(open_history(now)) as database:
            checked_contents(database)
    except (CorruptDatabaseError, ForeignDatabaseError):
        with explained(database_path()):
            return [move_aside(database_path())]
    return []


def _replace_files(folder: Path, staging: Path, stamps: Mapping[str, str]) -> None:
    stale = [
        path
        for name, path in users_files(folder).items()
        if name not in stamps or path != folder / name
    ]
    for path in stale:
        with writing(path):
            path.unlink()
    for name in stamps:
        with writing(folder / name):
            with (staging / name).open("r+b") as file:
                os.fsync(file.fileno())
            (staging / name).replace(folder / name)
    for name, stamp in stamps.items():
        if name.startswith("banks/") and name.endswith(BANK_ENDINGS):
            restamp(folder / "banks", Path(name).stem, stamp)
