"""Checks a user's theme before the window wears it: one bad rule would unstyle all of it."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from qtgames.messages import translate
from qtgames.storage.theme_syntax import BASED_ON, NAME_IN_USE, Setting, ThemeSource
from qtgames.storage.themes import ThemeError

_RGB = re.compile(r"rgb\((\d{1,3},){2}\d{1,3}\)|rgba\((\d{1,3},){3}\d{1,3}%?\)", re.ASCII)
_HEX = re.compile(r"#\w+")
_ADDRESS = re.compile(r"url\([^)]*\)")
_ONE_WORD = re.compile(r"\w+")
_VAST_LENGTH = re.compile(r"(?<![\w.])\d{4,}(\.\d*)?(px|pt|em|ex)")


def check_theme(source: ThemeSource, names: Collection[str], settable: Collection[str]) -> None:
    """`names` are the colours that exist, and `settable` the `qproperty-`s that hold one."""
    for setting in source.definitions:
        if setting.name != BASED_ON and (
            cause := _unknown(setting.name, names) or _not_a_colour(setting.value)
        ):
            raise ThemeError(source.path, setting.line, cause)
    for rule in source.rules:
        for setting in rule.settings:
            if cause := _fault_in(setting, names, settable):
                raise ThemeError(source.path, setting.line, cause)
        if "@" in rule.selector or not _qt_can_read(NAME_IN_USE.sub("#000000", str(rule))):
            cause = translate("themes", "Qt cannot read the rule that starts here.")
            raise ThemeError(source.path, rule.line, cause)


def _fault_in(setting: Setting, names: Collection[str], settable: Collection[str]) -> str:
    _, name, value = setting
    # Qt never takes a property back, so any other would outlast its theme.
    if name.lower().startswith("qproperty-") and name not in settable:
        return translate("themes", "A theme cannot set {name}.").format(name=name)
    if _VAST_LENGTH.search(value):
        return translate("themes", "A length must be under 1000.")
    colours = _HEX.findall(_ADDRESS.sub("", value))
    takes_colour = name in settable or name.endswith(("color", "background"))
    if takes_colour and _ONE_WORD.fullmatch(value) and value != "none":
        colours.append(value)
    causes = [_unknown(used, [*names, "controls"]) for used in NAME_IN_USE.findall(value)]
    return next(filter(None, [*causes, *map(_not_a_colour, colours)]), "")


def _unknown(name: str, names: Collection[str]) -> str:
    if name in names:
        return ""
    cause = translate("themes", "There is no @{name}.").format(name=name)
    for near in get_close_matches(name.lower(), [*names, BASED_ON], n=1):
        cause += " " + translate("themes", "Did you mean @{name}?").format(name=near)
    return cause


def _not_a_colour(value: str) -> str:
    if _RGB.fullmatch(re.sub(r"\s*([(,)])\s*", r"\1", value)):
        amounts = re.findall(r"(\d+)(%?)", value)
        is_colour = all(int(amount) <= (100 if percent else 255) for amount, percent in amounts)
    else:
        is_colour = " " not in value and QColor.isValidColorName(value)
    cause = translate("themes", '"{value}" is not a colour. Write one like #5b47d6 or white.')
    return "" if is_colour else cause.format(value=value)


def _qt_can_read(rule: str) -> bool:
    """Tries it on a widget of its own, and sees whether Qt still reads the rule after it."""
    complaints = []
    handler = qInstallMessageHandler(lambda _kind, _context, text: complaints.append(text))
    try:
        probe = QWidget()
        probe.setStyleSheet(rule + '* { qproperty-statusTip: "read"; }')
        probe.ensurePolished()
    finally:
        qInstallMessageHandler(handler)
    return probe.statusTip() == "read" and not any("parse" in text for text in complaints)
