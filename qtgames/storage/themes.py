"""Which themes there are, and their files' text. The command line asks before it has Qt."""

import codecs
import os
from contextlib import suppress
from pathlib import Path

from qtgames import assets
from qtgames.conventions import list_text
from qtgames.errors import BadInputError
from qtgames.files import FileError, read_bytes
from qtgames.folders import data_folder, printable
from qtgames.messages import translate
from qtgames.rules.players.profile import alphabetical

SYSTEM = "system"
LIGHT, DARK = "light", "dark"
BUILT_IN = (LIGHT, DARK, "contrast", "candy")

_MOST_MEGABYTES = 1


class ThemeError(FileError):
    def __init__(self, path: Path, line: int, cause: str) -> None:
        where = translate("themes", "line {line}: {cause}")
        super().__init__(path, where.format(line=line, cause=cause))


def themes_folder() -> Path:
    """Where a user's own go. It may not exist."""
    return data_folder() / "themes"


def theme_names() -> list[str]:
    return [SYSTEM, *BUILT_IN, *_own_files()]


def theme_label(name: str) -> str:
    """What to call it on a screen."""
    return {
        SYSTEM: translate("themes", "Like the system"),
        LIGHT: translate("themes", "Light"),
        DARK: translate("themes", "Dark"),
        "contrast": translate("themes", "High contrast"),
        "candy": translate("themes", "Candy"),
    }.get(name, name)


def find_theme(name: str) -> str:
    """Its name as `theme_names` spells it."""
    names = theme_names()
    for known in [name] if name in names else names:
        if known.casefold() == name.casefold():
            return known
    cause = translate(
        "themes", 'There is no theme "{name}". Choose from: {names}. Your own go in {folder}'
    )
    raise BadInputError(cause.format(name=name, names=list_text(names), folder=themes_folder()))


def theme_file(name: str) -> Path:
    name = find_theme(name)
    if name in BUILT_IN:
        return assets.THEMES / f"{name}.qss"
    if name == SYSTEM:
        raise BadInputError(translate("themes", '"system" has no file: name light or dark.'))
    path = _own_files()[name]
    if _is_taken(path):
        cause = translate("themes", "A built-in theme has this name. Rename the file.")
        raise FileError(path, cause)
    return path


def read_theme_text(path: Path) -> str:
    content = read_bytes(path, _MOST_MEGABYTES)
    # Notepad's "Unicode" is UTF-16.
    is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = content.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    for number, line in enumerate(text.split("\n"), start=1):
        if "\N{REPLACEMENT CHARACTER}" in line or "\0" in line:
            cause = translate("themes", "This is not UTF-8 text. Save the file as UTF-8.")
            raise ThemeError(path, number, cause)
    return text


def _is_taken(path: Path) -> bool:
    return path.stem.casefold() in (SYSTEM, *BUILT_IN)


def _own_files() -> dict[str, Path]:
    """A file named like a built-in is listed with its suffix, so choosing it can say why not."""
    files = {}
    with suppress(OSError):
        for path in sorted(
            themes_folder().iterdir(),
            key=lambda path: (alphabetical(printable(path.stem)), path.name),
        ):
            is_theme = path.suffix.lower() == ".qss" and not path.name.startswith(".")
            # Path.is_file raises for a link into a forbidden folder, which would hide the rest.
            if is_theme and os.path.isfile(path):  # noqa: PTH113
                files[printable(path.name if _is_taken(path) else path.stem)] = path
    return files
