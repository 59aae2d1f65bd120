"""The doctor's look at the pictures that banks and past games show."""

from collections.abc import Iterator
from contextlib import closing

from qtgames.cli.checks.findings import Finding, Level
from qtgames.content.pictures import store
from qtgames.files import FileError, exists
from qtgames.storage.backups.pictures import sound_copy
from qtgames.storage.history.database import Database, open_to_read
from qtgames.storage.history.database_files import database_path
from qtgames.storage.picture_uses import pictures_in_use


def check_pictures() -> Iterator[Finding]:
    folder, names = store.pictures_folder(), _names_in_use()
    faulty = [name for name in sorted(names) if not store.sound_bytes(folder / name)]
    if not faulty:
        if names:
            yield Finding("Pictures", f"Sound: {len(names)}")
        return
    damaged = sum(exists(folder / name) for name in faulty)
    text = f"Of {len(names)} in {folder}, missing: {len(faulty) - damaged}, damaged: {damaged}."
    if lost := sum(not sound_copy(name) for name in faulty):
        remedy = (
            f"Without a spare copy: {lost}. Import the file that they came from again, "
            "or restore a backup that holds them."
        )
    else:
        remedy = "Start qtgames, which puts them back from its spare copies."
    yield Finding("Pictures", text, Level.NOTE, remedy)


def _names_in_use() -> frozenset[str]:
    try:
        with closing(open_to_read()) as database:
            return pictures_in_use(database)
    except FileError:  # which the history's own check reports
        with closing(Database.empty(database_path())) as nothing:
            return pictures_in_use(nothing)
