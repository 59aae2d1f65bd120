"""Turns a theme file into the window's style sheet.

A theme is QSS in which `@name: value;` defines a colour. `base.qss` holds the shapes that all
themes share and uses those names. Rules in the theme come after it, and so override it.
"""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from qtgames import assets

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_DEFINITION = re.compile(r"@([\w-]+)\s*:\s*([^;]+);")
_USE = re.compile(r"@([\w-]+)")
_LENGTH = re.compile(r"(?<![\w.#])(\d+)px")


def system_theme() -> str:
    is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return "dark" if is_dark else "light"


def colours_of(theme: str) -> dict[str, str]:
    return dict(_DEFINITION.findall(_read(theme)))


def style_sheet(theme: str, scale: float) -> str:
    values = {**colours_of(theme), "controls": (assets.THEMES / "controls").as_posix()}
    sheet = _read("base") + _DEFINITION.sub("", _read(theme))
    sheet = _LENGTH.sub(lambda length: f"{round(int(length[1]) * scale)}px", sheet)
    return _USE.sub(lambda use: values[use[1]], sheet)


def _read(name: str) -> str:
    return _COMMENT.sub("", (assets.THEMES / f"{name}.qss").read_text(encoding="utf-8"))
