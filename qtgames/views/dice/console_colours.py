"""The terminal's 16 colours, as paint for the app's dice."""

from collections.abc import Iterable

from PySide6.QtGui import QColor

from qtgames.messages import translate
from qtgames.rules.dice import CONSOLE_COLOURS

_PAINTS = (
    *("#1b1b24", "#2148c8", "#177a36", "#0e7490", "#d02238", "#a0249c", "#b08400", "#c4c4cc"),
    *("#62626e", "#4f9dff", "#4ddb6c", "#45dfe6", "#ff5a5a", "#ff7ae0", "#ffe135", "#fffdf7"),
)


def paint_of(colour: str) -> QColor:
    return QColor(_PAINTS[CONSOLE_COLOURS.index(colour)])


def dice_paints(colours: Iterable[tuple[str, str]]) -> list[tuple[QColor, QColor]]:
    return [(paint_of(face), paint_of(pips)) for face, pips in colours]


def colour_names() -> dict[str, str]:
    return {
        "black": translate("colours", "Black"),
        "dblue": translate("colours", "Dark blue"),
        "dgreen": translate("colours", "Dark green"),
        "dteal": translate("colours", "Dark teal"),
        "dred": translate("colours", "Dark red"),
        "dpink": translate("colours", "Dark pink"),
        "dyellow": translate("colours", "Dark yellow"),
        "gray": translate("colours", "Grey"),
        "dgray": translate("colours", "Dark grey"),
        "blue": translate("colours", "Blue"),
        "green": translate("colours", "Green"),
        "teal": translate("colours", "Teal"),
        "red": translate("colours", "Red"),
        "pink": translate("colours", "Pink"),
        "yellow": translate("colours", "Yellow"),
        "white": translate("colours", "White"),
    }
