"""Pictures in backups.

A picture never changes, so the automatic backups only name theirs, and share one spare copy of
each in `backups/pictures/`. A backup that is to be carried away holds its pictures itself.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from qtgames.content.pictures import store
from qtgames.content.pictures.errors import PictureError
from qtgames.files import FileError, files_in
from qtgames.folders import data_folder
from qtgames.messages import translate
from qtgames.storage.backups.archive import Archive, DamagedBackupError, Report
from qtgames.storage.backups.generations import backup_files, backups_folder, list_backups
from qtgames.storage.banks import BankFolder, Condition
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import DAMAGED_FILES
from qtgames.storage.picture_uses import pictures_in_use

UNUSED_DAYS = 30  # an open editor may hold a picture that no saved bank shows

_READABLE = (Condition.SOUND, Condition.TOUCHED, Condition.NO_LABEL, Condition.CHANGED)


def spares_folder() -> Path:
    return backups_folder() / store.FOLDER


def sound_copy(name: str) -> Path | None:
    paths = (folder / name for folder in (store.pictures_folder(), spares_folder()))
    return next(filter(store.sound_bytes, paths), None)


def pictures_to_pack(names: Iterable[str]) -> tuple[dict[str, Path], list[FileError]]:
    """And those that are left out."""
    found = {name: sound_copy(name) for name in names}
    cause = translate("backups", "The picture's file is missing or damaged.")
    lost = [FileError(store.pictures_folder() / name, cause) for name in found if not found[name]]
    return {name: path for name, path in found.items() if path}, lost


def match_spares(report: Report, *, thoroughly: bool) -> None:
    """Gives each folder what only the other has. Finding damage takes reading every picture."""
    folders = store.pictures_folder(), spares_folder()
    kept, spare = map(store.names_in, folders)
    for name in sorted(kept | spare if thoroughly else kept ^ spare):
        report(1)
        copies = {folder: store.sound_bytes(folder / name) for folder in folders}
        if sound := next(filter(None, copies.values()), None):
            for folder in (folder for folder in folders if not copies[folder]):
                store.put(folder / name, sound)


def restore_pictures(archive: Archive, report: Report) -> None:
    """Adds what is lacking, and removes none. One that cannot be had costs only its questions."""
    for name in archive.manifest.pictures:
        report(0)
        if not store.sound_bytes(path := store.pictures_folder() / name) and (
            data := _from_backup(archive, name)
        ):
            store.put(path, data)


def _from_backup(archive: Archive, name: str) -> bytes | None:
    from qtgames.content.pictures.adding import made_safe

    with suppress(DamagedBackupError, PictureError):
        data = archive.picture(name) or store.sound_bytes(archive.path.parent / store.FOLDER / name)
        # The backup may be a stranger's. A picture that qtgames stored comes through unchanged.
        if data and store.matches(name, safe := made_safe(data).data):
            return safe
    return store.sound_bytes(spares_folder() / name)


def clear_away_pictures(database: Database, now: float) -> None:
    """Those that no bank, game or backup shows. Hold the backups folder's lock."""
    folders = store.pictures_folder(), spares_folder()
    unused = set[str]().union(*map(store.names_in, folders))
    backups = list_backups() if unused else []
    unused.difference_update(*(backup.manifest.pictures for backup in backups))
    if not unused or len(backups) < len(backup_files()) or not _is_all_readable():
        return
    for name in unused - pictures_in_use(database):
        with suppress(OSError):
            paths = [folder / name for folder in folders if (folder / name).exists()]
            if all(now - path.stat().st_mtime > UNUSED_DAYS * 24 * 60 * 60 for path in paths):
                for path in paths:
                    path.unlink()


def _is_all_readable() -> bool:
    """What cannot be read today may show any picture once it is mended."""
    with suppress(FileError):
        banks = BankFolder().banks().values()
        has_damaged_history = files_in(data_folder(), DAMAGED_FILES)
        return not has_damaged_history and all(bank.condition in _READABLE for bank in banks)
    return False
