"""Reads and writes users' files, with a plain message when that fails."""

import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path

from qtgames.errors import BadInputError
from qtgames.messages import translate

MEGABYTE = 1024 * 1024

_DRAFT_LIFE_SECONDS = 60 * 60


class FileError(BadInputError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


class BusyFileError(FileError):
    """Another program is using the file. That usually passes by itself."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, translate("files", "Another program is using the file."))


class NewerFileError(FileError):
    def __init__(self, path: Path) -> None:
        cause = translate(
            "files", "A newer release of qtgames made this file. It is left as it is."
        )
        super().__init__(path, cause)


def plain_stem(name: str) -> str:
    """The small letters and digits of `name`, for a file name that is safe on every system."""
    return "-".join(re.findall("[a-z0-9]+", name))[:40]


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    most = most_megabytes * MEGABYTE
    try:
        if path.is_dir():
            raise FileError(path, translate("files", "This is a folder, not a file."))
        with path.open("rb") as file:
            # A read sets aside all that it asks for, which is slow on Windows. So ask by the size.
            size = os.fstat(file.fileno()).st_size
            content = file.read(size + 1) if size <= most else b""
            if len(content) > size:  # a pipe reports no size
                content += file.read(most - size)
    except FileNotFoundError:
        raise FileError(path, translate("files", "There is no such file.")) from None
    except OSError as error:
        cause = translate("files", "The file cannot be read: {reason}.")
        raise FileError(path, cause.format(reason=error.strerror)) from error
    if max(size, len(content)) > most:
        cause = translate("files", "The file is larger than the limit of {limit} MB.")
        raise FileError(path, cause.format(limit=most_megabytes))
    return content


def file_stamp(path: Path) -> str:
    """Differs once the file has changed. Empty if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


def exists(path: Path) -> bool:
    return os.path.lexists(path)  # Path.exists raises where a folder is forbidden


def files_in(folder: Path, pattern: str) -> list[Path]:
    """By name. There are none in a folder that is missing or cannot be entered."""
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []


def unused_name(path: Path, word: str) -> Path:
    """For keeping a file aside: `a.json` gives `a.WORD-2026-01-31-1.json`, then `-2`, and so on."""
    names = (path.with_suffix(f".{word}-{date.today()}-{n}{path.suffix}") for n in count(1))
    return next(name for name in names if not exists(name))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal into a message about `path`."""
    try:
        yield
    except OSError as error:
        cause = translate("files", "The file cannot be written: {reason}.")
        raise FileError(path, cause.format(reason=error.strerror or error)) from error


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A free name for a file or a folder, which is removed afterwards or by `remove_old_drafts`."""
    # Not mkstemp: where Windows forbids a folder, that tries two billion other names.
    draft = folder / f".qtgames-{os.urandom(8).hex()}.part"
    try:
        yield draft
    finally:
        _remove(draft)


def remove_old_drafts(folder: Path, now: float, pattern: str = ".qtgames-*.part") -> None:
    """Those that a killed process left. A recent one may be another window's work in progress."""
    for draft in files_in(folder, pattern):
        with suppress(OSError):
            if abs(now - draft.lstat().st_mtime) > _DRAFT_LIFE_SECONDS:
                _remove(draft)


def _remove(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir():
            import shutil

            shutil.rmtree(path)
        else:
            path.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write. Whatever interrupts that, `path` is all old or all new."""
    with writing(path), draft_in(path.parent) as draft:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        # A new file follows the umask. Some file systems, such as a memory stick's, have no modes.
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        _replace(path, draft)


def _replace(path: Path, draft: Path) -> None:
    try:
        draft.replace(path)
    except PermissionError as error:
        # Windows says only "Access is denied" of a file that is open, as of one that is read-only.
        if sys.platform == "win32" and path.is_file() and os.access(path, os.W_OK):
            cause = translate(
                "files", "The file seems to be open in another program. Close it there first."
            )
            raise FileError(path, cause) from error
        raise


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)
