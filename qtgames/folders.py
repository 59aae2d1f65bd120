"""Where the user's data is kept, and how a folder of theirs is listed."""

import fnmatch
import os
from pathlib import Path

from qtgames.files import FileError
from qtgames.messages import translate


def data_folder() -> Path:
    """It may not exist yet."""
    if chosen := os.environ.get("QTGAMES_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("qtgames", appauthor=False)


def list_files(folder: Path, pattern: str) -> list[Path]:
    """By name. A missing folder has none, but one that cannot be read must not pass for empty."""
    try:
        names = [path.name for path in folder.iterdir()]
    except FileNotFoundError:
        return []
    except OSError as error:
        cause = translate("files", "The folder cannot be read: {reason}.")
        raise FileError(folder, cause.format(reason=error.strerror)) from error
    return [folder / name for name in sorted(fnmatch.filter(names, pattern))]


def printable(file_name: str) -> str:
    """Spells out bytes that are not UTF-8, which no screen, setting or database can hold."""
    return os.fsencode(file_name).decode(errors="backslashreplace")
