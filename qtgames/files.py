"""Reads and writes users' files, with a plain message when that fails."""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from qtgames.errors import BadInputError
from qtgames.messages import translate

MEGABYTE = 1024 * 1024


class FileError(BadInputError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


def plain_stem(name: str) -> str:
    """The small letters and digits of `name`, for a file name that is safe on every system."""
    return "-".join(re.findall("[a-z0-9]+", name))[:40]


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    most = most_megabytes * MEGABYTE
    try:
        if path.is_dir():
            raise FileError(path, translate("files", "This is a folder, not a file."))
        with path.open("rb") as file:
            # A pipe reports no size, so the read is bounded too.
            size = os.fstat(file.fileno()).st_size
            content = file.read(most + 1) if size <= most else b""
    except FileNotFoundError:
        raise FileError(path, translate("files", "There is no such file.")) from None
    except OSError as error:
        cause = translate("files", "The file cannot be read: {reason}.")
        raise FileError(path, cause.format(reason=error.strerror)) from error
    if max(size, len(content)) > most:
        cause = translate("files", "The file is larger than the limit of {limit} MB.")
        raise FileError(path, cause.format(limit=most_megabytes))
    return content


def write_atomically(path: Path, content: bytes) -> None:
    """Whatever interrupts it, `path` holds either all of the old content or all of the new."""
    try:
        # Not mkstemp: where Windows forbids a folder, that tries two billion other names.
        draft = path.parent / f".qtgames-{os.urandom(8).hex()}.part"
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            # Some file systems, such as a memory stick's, have no modes.
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(path.stat().st_mode) if path.exists() else 0o644)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        cause = translate("files", "The file cannot be written: {reason}.")
        raise FileError(path, cause.format(reason=error.strerror)) from error
