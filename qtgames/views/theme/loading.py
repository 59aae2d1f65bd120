"""Turns a theme file into the window's style sheet.

A theme is QSS in which `@name: value;` defines a colour. `base.qss` holds the shapes that all
themes share and uses those names. Rules in the theme come after it, and so override it.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from qtgames import assets
from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.storage.theme_syntax import BASED_ON, NAME_IN_USE, ThemeSource, parse_theme
from qtgames.storage.themes import BUILT_IN, DARK, LIGHT, ThemeError, theme_file

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_COLOUR_PROPERTY = re.compile(r"(qproperty-\w+): @")
_FOUR_PADDINGS = re.compile(r"padding: (\w+) (\w+) (\w+) (\w+);")
_SIDE_PADDING = re.compile(r"padding-(left|right):")
_LENGTH = re.compile(r"(?<![\w.#])(\d+)px")


class Theme(NamedTuple):
    """Whole and checked, so it can be restyled at any size whatever becomes of its file."""

    colours: dict[str, str]
    rules: str


def system_theme() -> str:
    is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return DARK if is_dark else LIGHT


def load_theme(name: str) -> Theme:
    """Raises BadInputError, which names the file and the line."""
    lineage = [parse_theme(theme_file(name))]
    while parent := _parent_of(lineage):
        lineage.append(parent)
    colours: dict[str, str] = {}
    rules = ""
    for source in reversed(lineage):
        if source.path.stem not in BUILT_IN:
            from qtgames.views.theme.checks import check_theme

            check_theme(source, colours, set(_COLOUR_PROPERTY.findall(_base())))
        colours |= {each.name: each.value for each in source.definitions if each.name != BASED_ON}
        rules += "".join(map(str, source.rules))
    return Theme(colours, rules)


def with_sides_swapped(sheet: str) -> str:
    """For a right-to-left language: Qt leaves each padding on the side where it was written."""
    sheet = _FOUR_PADDINGS.sub(r"padding: \1 \4 \3 \2;", sheet)
    return _SIDE_PADDING.sub(
        lambda side: f"padding-{'right' if side[1] == 'left' else 'left'}:", sheet
    )


def style_sheet(theme: Theme, scale: float) -> str:
    return _style_sheet(tuple(theme.colours.items()), theme.rules, scale)


@lru_cache(maxsize=8)
def _style_sheet(colours: tuple[tuple[str, str], ...], rules: str, scale: float) -> str:
    values = {**dict(colours), "controls": (assets.THEMES / "controls").as_posix()}
    sheet = _LENGTH.sub(lambda length: f"{round(int(length[1]) * scale)}px", _base() + rules)
    return NAME_IN_USE.sub(lambda use: values[use[1]], sheet)


def _parent_of(lineage: list[ThemeSource]) -> ThemeSource | None:
    """The theme that the last of them is based on."""
    child = lineage[-1]
    said = next((each for each in child.definitions if each.name == BASED_ON), None)
    if not said:
        return None if child.path.stem == LIGHT else parse_theme(theme_file(LIGHT))
    try:
        path = theme_file(said.value.strip("\"'"))
    except BadInputError as error:
        raise ThemeError(child.path, said.line, str(error)) from error
    if any(path == each.path for each in lineage):
        cause = translate("themes", "A theme cannot be based on itself, even through another.")
        raise ThemeError(child.path, said.line, cause)
    return parse_theme(path)


@cache
def _base() -> str:
    return _COMMENT.sub("", (assets.THEMES / "base.qss").read_text(encoding="utf-8"))
