"""Removes deleted players from the history's spare pages and from every backup.

That can take minutes, so an empty file notes each player until it is done. A kill or a full disk
only puts it off.
"""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from qtgames.files import BusyFileError, FileError, draft_in, files_in, writing
from qtgames.folders import data_folder
from qtgames.storage.backups.archive import (
    HISTORY,
    DamagedBackupError,
    NewerBackupError,
    NotABackupError,
    Report,
    open_archive,
    write_archive,
)
from qtgames.storage.backups.generations import backup_files
from qtgames.storage.history.contents import checked_contents
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import DAMAGED_FILES
from qtgames.storage.history.players import (
    delete_player,
    has_player,
    is_possible_id,
    wipe_leftovers,
)

_NOTE = "delete-player-"


def begin_erasing(database: Database, player_id: int) -> None:
    with writing(note := data_folder() / f"{_NOTE}{player_id}"):
        note.touch()
    delete_player(database, player_id)


def players_to_erase() -> dict[int, Path]:
    notes = {path.name.removeprefix(_NOTE): path for path in files_in(data_folder(), f"{_NOTE}*")}
    ids = {int(key): path for key, path in notes.items() if key.isdecimal()}
    return {key: path for key, path in ids.items() if is_possible_id(key)}


def finish_erasing(database: Database, report: Report) -> list[Path]:
    """Hold the backups folder's lock. Returns the files that cannot be opened to be cleaned."""
    notes = players_to_erase()
    uncleaned = files_in(database.path.parent, DAMAGED_FILES)
    failures: list[FileError] = []
    for path in backup_files():
        try:
            _erase_from_backup(path, list(notes), report)
        except (DamagedBackupError, NotABackupError, NewerBackupError):
            uncleaned.append(path)
        except FileError as error:
            failures.append(error)
    _erase(database, list(notes))
    if failures:
        raise failures[0]
    with writing(data_folder()):
        for note in notes.values():
            note.unlink(missing_ok=True)
    return uncleaned


def _erase(database: Database, player_ids: Sequence[int]) -> None:
    for player_id in player_ids:
        delete_player(database, player_id)
    if not wipe_leftovers(database):
        raise BusyFileError(database.path)


def _erase_from_backup(path: Path, player_ids: Sequence[int], report: Report) -> None:
    with draft_in(path.parent) as folder:
        with open_archive(path) as archive:
            manifest, history = archive.manifest, archive.unpack(HISTORY, folder, report)
            with closing(Database.connect(history)) as database:
                if not any(has_player(database, each) for each in player_ids):
                    return
                _erase(database, player_ids)
                contents = checked_contents(database)
            files = {name: archive.unpack(name, folder, report) for name in manifest.files}
            unpacked = [archive.unpack(name, folder, report) for name in archive.picture_entries]
        pictures = {each.name: each for each in unpacked}
        write_archive(path, history, files, replace(manifest, history=contents), report, pictures)
