"""Writes and reads one backup. docs/saved-data.md has the layout and the limits."""

import errno
import json
import os
import re
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from qtgames import __version__
from qtgames.content.pictures import limits as picture_limits
from qtgames.content.pictures import store
from qtgames.documents import decode, encode, take
from qtgames.errors import BadInputError
from qtgames.files import MEGABYTE, FileError, NewerFileError, exists, replacing, writing
from qtgames.folders import list_files
from qtgames.messages import translate
from qtgames.storage.history.contents import Contents, checked_contents
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import FILE_NAME
from qtgames.storage.history.errors import DatabaseError
from qtgames.storage.history.schema import STEPS
from qtgames.storage.history.timeline import stored_time
from qtgames.zips import ZIP_ERRORS, can_unpack

FORMAT = 1
MANIFEST, HISTORY, SETTINGS = "backup.json", FILE_NAME, "settings.json"
FOLDERS = ("banks", "boards", "themes")
MOST_MEGABYTES = 2000  # packed, and unpacked
MOST_FILES = 20_000

_MOST_MANIFEST_BYTES = 8 * MEGABYTE
_UNFIT_FOR_A_NAME = re.compile(
    r'[\x00-\x1f\ud800-\udfff/\\:*?"<>|]|^\.|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$)).',
    re.IGNORECASE,
)

Report = Callable[[float], object]  # takes the fraction done, and may raise to cancel


class DamagedBackupError(FileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, translate("backups", "The backup is damaged."))


class NotABackupError(FileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, translate("backups", "This is not a backup made by qtgames."))


class NewerBackupError(FileError):
    def __init__(self, path: Path) -> None:
        cause = translate("backups", "A newer release of qtgames made this backup. Update first.")
        super().__init__(path, cause)


@dataclass(frozen=True)
class Manifest:
    made: int  # seconds since 1970
    schema: int
    history: Contents
    files: Mapping[str, str]  # each name but the history's, with the file's stamp when packed
    pictures: tuple[str, ...] = ()  # that its banks and games show, whether or not it holds them

    def count_in(self, folder: str, suffix: str | tuple[str, ...]) -> int:
        return sum(name.startswith(f"{folder}/") and name.endswith(suffix) for name in self.files)


def users_files(folder: Path) -> dict[str, Path]:
    """All that a backup holds besides the history, each by a name that every system accepts.

    A folder that cannot be listed stands for its files, so that it is reported as left out.
    """
    found = {SETTINGS: folder / SETTINGS} if exists(folder / SETTINGS) else {}
    taken: set[str] = set()
    for inner in FOLDERS:
        try:
            paths = list_files(folder / inner, "[!.]*")
        except FileError:
            found[inner], paths = folder / inner, []
        for path in paths:
            name = _UNFIT_FOR_A_NAME.sub("_", path.name)
            while f"{inner}/{name}".casefold() in taken:
                name = f"_{name}"
            if path.is_file():
                taken.add(f"{inner}/{name}".casefold())
                found[f"{inner}/{name}"] = path
    return found


def write_archive(
    target: Path,
    history: Path,
    files: Mapping[str, Path],
    manifest: Manifest,
    report: Report,
    pictures: Mapping[str, Path],
) -> list[FileError]:
    """`target` appears only once it has been read back. Returns the files that were left out."""
    left_out, stamps = [], {}
    with replacing(target) as draft:
        # The fastest level: the next ones take three times as long to save a tenth more.
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            _pack(archive, HISTORY, history, report)
            for name, path in files.items():
                try:
                    (os.scandir(path) if name in FOLDERS else path.open("rb")).close()
                except OSError as error:
                    cause = translate("files", "The file cannot be read: {reason}.")
                    left_out.append(FileError(path, cause.format(reason=error.strerror)))
                else:
                    stamps[name] = manifest.files[name]
                    _pack(archive, name, path, lambda _: report(1))
            for name, path in pictures.items():
                report(1)
                entry = zipfile.ZipInfo(f"{store.FOLDER}/{name}")  # stored, as it is packed already
                archive.writestr(entry, path.read_bytes())
            document = {"format": FORMAT, "release": __version__}
            document |= encode(replace(manifest, files=stamps))
            archive.writestr(MANIFEST, json.dumps(document, indent=1))
        try:
            with open_archive(draft) as written:
                written.read_all(report)
        except FileError as error:
            raise FileError(target, error.cause) from error
    return left_out


def _pack(archive: zipfile.ZipFile, name: str, path: Path, report: Report) -> None:
    size = path.stat().st_size
    if size + sum(each.file_size for each in archive.infolist()) > MOST_MEGABYTES * MEGABYTE:
        raise _too_large(path)
    with path.open("rb") as source, archive.open(name, "w") as member:
        for done, block in enumerate(_blocks(source)):
            report(done * MEGABYTE / size if size else 0)
            member.write(block)


def _blocks(source: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: source.read(MEGABYTE), b"")


class Archive:
    """An open backup. Its names and sizes have been checked, but not yet its content."""

    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self.path, self._zip = path, archive
        self.manifest = self._read_manifest()
        entries = {f"{store.FOLDER}/{name}" for name in self.manifest.pictures}
        self.picture_entries = entries.intersection(archive.namelist())
        self._check_members()

    def read_all(self, report: Report) -> None:
        for name in (HISTORY, *self.manifest.files, *self.picture_entries):
            for _ in self._read(name):
                report(1)

    def read_history(self) -> None:
        """Its checksum shows that it is still what was checked row by row when it was packed."""
        for _ in self._read(HISTORY):
            pass

    def picture(self, name: str) -> bytes | None:
        """None if it is only named."""
        if (entry := f"{store.FOLDER}/{name}") not in self.picture_entries:
            return None
        self._check_packing(self._zip.getinfo(entry), picture_limits.MOST_MEGABYTES * MEGABYTE)
        return b"".join(self._read(entry))

    def unpack(self, name: str, folder: Path, report: Report) -> Path:
        target, size = folder / name, self._zip.getinfo(name).file_size
        with writing(folder.parent):
            target.parent.mkdir(parents=True, exist_ok=True)
            with target.open("wb") as file:
                for block in self._read(name):
                    file.write(block)
                    report(file.tell() / size)
        return target

    def unpack_history(self, folder: Path, report: Report) -> Path:
        """And checks it, row by row."""
        path = self.unpack(HISTORY, folder, report)
        try:
            with closing(Database.connect(path)) as database:
                is_sound = database.version and checked_contents(database)
                has_code = database.query("SELECT 1 FROM sqlite_master WHERE type = 'trigger'")
        except NewerFileError as error:
            raise NewerBackupError(self.path) from error
        except DatabaseError as error:
            raise DamagedBackupError(self.path) from error
        if has_code or not is_sound:
            raise DamagedBackupError(self.path)
        return path

    def _read(self, name: str) -> Iterator[bytes]:
        """zipfile stops at the size that the member claims, and then checks its checksum."""
        with _reading(self.path), self._zip.open(name) as member:
            yield from _blocks(member)

    def _read_manifest(self) -> Manifest:
        if MANIFEST not in self._zip.namelist():
            raise NotABackupError(self.path)
        self._check_packing(self._zip.getinfo(MANIFEST), _MOST_MANIFEST_BYTES)
        text = b"".join(self._read(MANIFEST))
        try:
            document = decode(json.loads(text), dict, MANIFEST)
            is_newer = take(document, "format", int) > FORMAT
            manifest = None if is_newer else decode(document, Manifest, MANIFEST)
        except (BadInputError, ValueError, RecursionError) as error:
            raise DamagedBackupError(self.path) from error
        if manifest is None or manifest.schema > len(STEPS):
            raise NewerBackupError(self.path)
        if not all(map(store.is_name, manifest.pictures)):
            raise DamagedBackupError(self.path)
        return replace(manifest, made=int(stored_time(manifest.made)))

    def _check_members(self) -> None:
        # Not is_dir(), which fails on a name that damage has emptied.
        members = [each for each in self._zip.infolist() if not each.filename.endswith("/")]
        unpacked = sum(each.file_size for each in members)
        if len(members) > MOST_FILES or unpacked > MOST_MEGABYTES * MEGABYTE:
            raise _too_large(self.path)
        names = [each.filename for each in members if each.filename not in self.picture_entries]
        for name in (*names, *self.manifest.files):
            folder, _, file = name.partition("/")
            is_plain = folder in FOLDERS and file and not _UNFIT_FOR_A_NAME.search(file)
            if not is_plain and name not in (MANIFEST, HISTORY, SETTINGS):
                cause = translate("backups", "It holds a file that belongs in no backup: {name}")
                raise FileError(self.path, cause.format(name=name[:80]))
        if sorted(names) != sorted((MANIFEST, HISTORY, *self.manifest.files)):
            raise DamagedBackupError(self.path)
        for member in members:
            self._check_packing(member, MOST_MEGABYTES * MEGABYTE)

    def _check_packing(self, member: zipfile.ZipInfo, most_bytes: int) -> None:
        if not can_unpack(member) or member.file_size > most_bytes:
            raise DamagedBackupError(self.path)


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    with _reading(path):
        if path.stat().st_size > MOST_MEGABYTES * MEGABYTE:
            raise _too_large(path)
        with path.open("rb") as file:
            if file.read(2) != b"PK" and not zipfile.is_zipfile(file):
                raise NotABackupError(path)
        archive = zipfile.ZipFile(path)
    with archive:
        yield Archive(path, archive)


def read_manifest(path: Path) -> Manifest:
    with open_archive(path) as archive:
        return archive.manifest


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise FileError(path, translate("files", "There is no such file.")) from None
    except ZIP_ERRORS as error:
        raise DamagedBackupError(path) from error
    except OSError as error:
        if error.errno == errno.EINVAL:  # a damaged offset, before the start of the file
            raise DamagedBackupError(path) from error
        cause = translate("files", "The file cannot be read: {reason}.")
        raise FileError(path, cause.format(reason=error.strerror)) from error


def _too_large(path: Path) -> FileError:
    cause = translate("backups", "A backup may hold up to {size:,} MB, in up to {files:,} files.")
    return FileError(path, cause.format(size=MOST_MEGABYTES, files=MOST_FILES))
