"""The doctor's look at the user's data. It reads, and never writes."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from qtgames.cli.checks.findings import ELSEWHERE, Finding, Level
from qtgames.cli.checks.fonts import check_fonts
from qtgames.cli.checks.history import check_history
from qtgames.cli.checks.pictures import check_pictures
from qtgames.errors import BadInputError
from qtgames.files import MEGABYTE, NewerFileError, exists
from qtgames.folders import data_folder
from qtgames.games.catalogue import quiz_games
from qtgames.storage.bank_health import unreadable_banks
from qtgames.storage.boards import user_boards
from qtgames.storage.house_rules import own_presets
from qtgames.storage.json_files import DamagedFileError
from qtgames.storage.settings import Settings
from qtgames.storage.theme_syntax import parse_theme
from qtgames.storage.themes import SYSTEM, theme_file

_LEAST_FREE_MEGABYTES = 10
_KEPT = "It is kept as it is, and the others work."


def check_data() -> Iterator[Finding]:
    folder = data_folder().absolute()
    yield _folder(folder)
    yield from check_history()
    yield from _settings()
    for topic, errors in (("Banks", unreadable_banks()), ("Boards", user_boards().unreadable)):
        yield from (Finding(topic, str(error), Level.NOTE, _KEPT) for error in errors)
    yield from check_fonts()
    yield from check_pictures()
    if exists(log := folder / "faults.log"):
        remedy = "Attach that file when you report a fault."
        yield Finding("Faults", f"Some are logged in {log}", Level.NOTE, remedy)


def _folder(folder: Path) -> Finding:
    nearest = next(filter(exists, (folder, *folder.parents)), folder)
    inner = (folder / name for name in ("backups", "banks", "boards", "pictures"))
    if not os.path.isdir(nearest):  # noqa: PTH112
        cause, remedy = f"{nearest} is not a folder", "Move that out of the way."
    elif closed := [each for each in (nearest, *filter(exists, inner)) if not _may_write_in(each)]:
        cause, remedy = f"you may not write in {closed[0]}", "Ask for the right to write there."
    elif shutil.disk_usage(nearest).free < _LEAST_FREE_MEGABYTES * MEGABYTE:
        cause, remedy = f"the disk of {nearest} is full", "Make room on it."
    else:
        state = "writable" if nearest == folder else "made when first needed"
        return Finding("Data folder", f"{folder} ({state})")
    text = f"Nothing can be saved in {folder}: {cause}."
    return Finding("Data folder", text, Level.PROBLEM, f"{remedy} {ELSEWHERE}")


def _may_write_in(folder: Path) -> bool:
    if sys.platform == "win32":  # where os.access knows nothing of a folder's rights
        flags = os.O_CREAT | os.O_EXCL | os.O_WRONLY | os.O_TEMPORARY
        with suppress(OSError):
            os.close(os.open(folder / f".qtgames-{os.getpid()}", flags))
            return True
        return False
    return os.access(folder, os.W_OK | os.X_OK)


def _settings() -> Iterator[Finding]:
    settings = Settings()
    if isinstance(error := settings.error, DamagedFileError):
        remedy = "The defaults apply. At the next change, the file is kept under another name."
        yield Finding("Settings", str(error), Level.NOTE, remedy)
    elif error:
        cure = "Update qtgames." if isinstance(error, NewerFileError) else ELSEWHERE
        yield Finding("Settings", str(error), Level.PROBLEM, f"No setting can be saved. {cure}")
    for game in quiz_games().values():
        for name, entry in own_presets(settings, game).items():
            if isinstance(entry, BadInputError):
                yield Finding("Presets", f'"{name}": {entry}', Level.NOTE, _KEPT)
    if (theme := settings.get("theme", str, SYSTEM)) != SYSTEM:
        try:
            parse_theme(theme_file(theme))
        except BadInputError as fault:
            yield Finding("Theme", str(fault), Level.NOTE, "The system's theme stands in.")
