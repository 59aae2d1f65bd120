"""Makes a backup of the data folder as it is now."""

from contextlib import closing
from pathlib import Path

from qtgames.files import BusyFileError, FileError, draft_in, file_stamp, writing
from qtgames.messages import translate
from qtgames.storage.backups.archive import (
    Manifest,
    Report,
    read_manifest,
    users_files,
    write_archive,
)
from qtgames.storage.backups.pictures import pictures_to_pack
from qtgames.storage.history.contents import Contents, checked_contents, contents_of
from qtgames.storage.history.database import Database, open_to_read
from qtgames.storage.history.errors import CorruptDatabaseError, explained
from qtgames.storage.picture_uses import pictures_in_use


def no_report(_: float) -> None:
    pass


def back_up_to(target: Path, now: float, report: Report = no_report) -> list[FileError]:
    """A backup that the user asked for. It changes nothing in the data folder."""
    if target.suffix.lower() != ".zip":
        cause = translate("progress", "The name must end in one of: {endings}.")
        raise FileError(target, cause.format(endings=".zip"))
    with closing(open_to_read()) as database:
        if contents_of(database).is_much_smaller_than(_history_in(target)):
            cause = translate(
                "backups",
                "It holds a much larger history than this computer does. Choose another name.",
            )
            raise FileError(target, cause)
        return make_backup(database, target, now, report, with_pictures=True)


def _history_in(path: Path) -> Contents:
    try:
        return read_manifest(path).history
    except FileError:
        return Contents()


def make_backup(
    database: Database,
    target: Path,
    made: float,
    report: Report = no_report,
    *,
    with_pictures: bool = False,
) -> list[FileError]:
    """Of the history and the files beside it. Returns those that could not be read."""
    with draft_in(target.parent) as snapshot:
        with writing(target):
            snapshot.touch()
        with closing(Database.connect(snapshot)) as copy:
            with explained(target):
                copy.connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # it may be on a network
            copy.path = target  # for messages
            try:
                database.copy_to(copy)
            except BusyFileError as error:
                raise BusyFileError(database.path) from error
            try:
                copy.query("PRAGMA journal_mode = DELETE")  # one file, whole by itself
                contents, version = checked_contents(copy), copy.version
                shown = sorted(pictures_in_use(copy))
            except CorruptDatabaseError as error:
                checked_contents(
                    database
                )  # raises, unless it is the target's disk that is at fault
                raise FileError(target, error.cause) from error
        files = users_files(database.path.parent)
        stamps = {name: file_stamp(path) for name, path in files.items()}
        manifest = Manifest(int(made), version, contents, stamps, tuple(shown))
        pictures, lost = pictures_to_pack(shown if with_pictures else ())
        return write_archive(target, snapshot, files, manifest, report, pictures) + lost
