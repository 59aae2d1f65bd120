"""Puts Arabic and Hebrew into the order in which they are read. A page has only their places."""

import re
import unicodedata
from collections.abc import Sequence

_OPENING, _CLOSING = "([{«（", ")]}»）"
_MIRRORED = str.maketrans(_OPENING + _CLOSING, _CLOSING + _OPENING)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# What keeps its own direction among them, in the letters that `_class_of` gives.
_FORWARD = re.compile(r"L(?:[LD.,+ ?%]*[LD])?|D+(?:[.,]D+)*%?")
_BACKWARD = re.compile(r"R(?:[^L]*R)?")


def is_right_to_left(text: str) -> bool:
    """Whether it has any such letter."""
    return bool(_RIGHT_TO_LEFT.search(text))


def _class_of(unit: str) -> str:
    if len(unit) > 1 and unit.isascii():
        return "L"
    named = {"R": "R", "AL": "R", "NSM": "R", "L": "L", "EN": "D", "AN": "D", "CS": ".", "ET": "%"}
    return named.get(unicodedata.bidirectional(unit[0]), "?") if unit.strip() else " "


def reading_order(units: Sequence[str], *, is_backward: bool) -> list[int]:
    """Of characters as they stand from left to right, on a line that is read in that direction."""
    classes = "".join(map(_class_of, units))
    if is_backward:
        return _backward(classes, 0, len(units))
    order = list(range(len(units)))
    for match in _BACKWARD.finditer(classes):
        order[match.start() : match.end()] = _backward(classes, *match.span())
    return order


def _backward(classes: str, start: int, end: int) -> list[int]:
    order = list(range(start, end))
    for match in _FORWARD.finditer(classes, start, end):
        order[match.start() - start : match.end() - start] = reversed(range(*match.span()))
    return order[::-1]


def with_brackets_righted(units: list[str]) -> list[str]:
    """Writers differ on whether a mirrored bracket is stored as it is meant or as it looks."""
    righted, depth = list(units), 0
    kinds = [unit.isspace() for unit in units]
    for at, unit in enumerate(units):
        if len(unit) == 1 and unit in _OPENING + _CLOSING:
            is_first = not at or kinds[at - 1]
            is_last = at == len(units) - 1 or kinds[at + 1]
            is_label = (
                not depth
                and 0 < at <= 3
                and not any(u in _OPENING + _CLOSING for u in units[at + 1 : at + 3])
            )
            opens = is_first if is_first != is_last else not depth and not is_label
            if opens != (unit in _OPENING):
                righted[at] = unit.translate(_MIRRORED)
            depth = max(0, depth + (1 if opens else -1))
    return righted
