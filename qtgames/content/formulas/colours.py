"""The colours that a formula may ask for."""

import re

from qtgames.content.formulas.tree import Fault, FormulaError

_COLOURS = {
    "black": "000000",
    "white": "ffffff",
    "red": "ff0000",
    "green": "008000",
    "blue": "0000ff",
    "orange": "ff8000",
    "purple": "800080",
    "violet": "8000ff",
    "magenta": "ff00ff",
    "brown": "a05a2c",
    "gray": "808080",
    "grey": "808080",
    "cyan": "00ffff",
    "teal": "008080",
    "yellow": "ffff00",
    "pink": "ff69b4",
    "olive": "808000",
    "lime": "00ff00",
    "navy": "000080",
    "maroon": "800000",
    "gold": "ffd700",
    "crimson": "dc143c",
    "indigo": "4b0082",
}


def colour_named(name: str) -> str:
    """From a name or from hexadecimal digits. Only the hue counts, so DarkRed is red."""
    plain = re.sub(r"^(#|dark|light|royal|forest|sky|brick)|!.*", "", name.strip().lower())
    digits = _COLOURS.get(plain, plain)
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise FormulaError(Fault.UNKNOWN_COLOUR, name)
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
