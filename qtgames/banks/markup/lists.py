"""The numbers, letters and bullets of a list's items."""

import re
from dataclasses import dataclass

from qtgames.banks.markup.looks import Attributes

_BULLET = "•"
_STYLES = {
    "decimal": "1",
    "lower-alpha": "a",
    "lower-latin": "a",
    "upper-alpha": "A",
    "upper-latin": "A",
    "lower-roman": "i",
    "upper-roman": "I",
    "disc": _BULLET,
    "circle": _BULLET,
    "square": _BULLET,
    "none": "",
}
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


@dataclass
class Numbering:
    style: str = _BULLET
    number: int = 1  # of the next item

    @staticmethod
    def of(tag: str, attributes: Attributes, style: Attributes) -> "Numbering":
        usual = "1" if tag == "ol" else _BULLET
        return Numbering(_style(attributes, style, usual), _number(attributes.get("start", ""), 1))

    def next_mark(self, attributes: Attributes, style: Attributes) -> str:
        number = _number(attributes.get("value", ""), self.number)
        self.number = number + 1
        kind = _style(attributes, style, self.style)
        if kind in ("", _BULLET):
            return kind
        spelled = str(number)
        if kind != "1" and 0 < number < 4000:
            spelled = lettered(number) if kind in "aA" else roman(number)
        return f"{spelled.upper() if kind.isupper() else spelled}."


def _style(attributes: Attributes, style: Attributes, usual: str) -> str:
    named = style.get("list-style-type", style.get("list-style", "")).split()
    typed = attributes.get("type", "")
    stated = typed if typed in ("1", "a", "A", "i", "I") else usual
    return next((_STYLES[word] for word in named if word in _STYLES), stated)


def _number(text: str, otherwise: int) -> int:
    return int(text) if re.fullmatch(r"\s*-?\d{1,9}\s*", text) else otherwise


def lettered(number: int) -> str:
    before, last = divmod(number - 1, len(_LETTERS))
    return (lettered(before) if before else "") + _LETTERS[last]


def roman(number: int) -> str:
    spelled = ""
    for letters, worth in _ROMAN.items():
        times, number = divmod(number, worth)
        spelled += letters * times
    return spelled
