"""Finds the options in a typed quiz, where they stand one to a line or side by side."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from qtgames.banks.tables.labels import alphabet_of, label_of, place_of

_LETTER = "A-Za-zＡ-ＦА-Еа-еΑ-Ζα-ζأابجدهو"
_MARK = (
    rf"(?P<star>\* ?)?(?P<open>[(（]?)(?P<letter>[{_LETTER}])"
    rf"(?P<close>[)）、．]|\.(?![{_LETTER}]\.)|:(?=\s))"
)
_LINE = re.compile(rf"{_MARK}\s*(?P<text>.*)")
_AFTER_SPACE = re.compile(rf"(?<=\s){_MARK}")
_AFTER_GAP = re.compile(rf"(?:(?<=[\t\u3000])|(?<=\s\s)){_MARK}")
_BETWEEN_LETTERS = re.compile(r"\b(?:and|ve|und|et|y|и)\b|[\s,;&+/|.()、，]")


class Option(NamedTuple):
    letter: str
    text: str
    style: str  # the signs around its letter
    is_starred: bool


def option_in(line: str) -> Option | None:
    match = _LINE.fullmatch(line)
    return _option(match, match["text"]) if match else None


def _option(mark: re.Match[str], text: str) -> Option:
    style = mark["open"] + mark["close"]
    return Option(label_of(mark["letter"]), text.strip(), style, bool(mark["star"]))


def places(options: Sequence[Option]) -> list[int]:
    """Where each letter stands in its alphabet, or -1."""
    alphabet = alphabet_of(option.letter for option in options)
    found = (place_of(option.letter, alphabet) for option in options)
    return [-1 if place is None else place for place in found]


def side_by_side(lines: list[Option]) -> list[Option]:
    """Parts "A) red  B) blue", if that gives each letter once. Else the lines are the options."""
    best = lines
    for pattern in (_AFTER_GAP, _AFTER_SPACE):  # the second finds more if the gaps are uneven
        if not lines or len(_parted(lines[0], pattern)) < 2:
            continue
        options = [option for line in lines for option in _parted(line, pattern)]
        order = places(options)
        # Only a wide gap shows columns that are read downwards: "A. Arthur C. Clarke" has none.
        if (sorted(order) if pattern is _AFTER_GAP else order) == list(range(len(options))):
            best = [option for _, option in sorted(zip(order, options, strict=True))]
    return best


def several_in(key: str, letters: str) -> tuple[int, ...]:
    """The options that "A, C" or "AC" names. A word such as "BAD" names none."""
    named = [label_of(sign) for sign in _BETWEEN_LETTERS.sub("", key[:40])]
    found = [letters.find(letter) if letter else -1 for letter in named]
    is_word = key.isalpha() and (found != sorted(found) or not key.isupper())
    return () if is_word or -1 in found or len(set(found)) < 2 else tuple(sorted(set(found)))


def after_question(line: str) -> tuple[str, list[Option]]:
    """Parts "Sky? A) red B) blue" into its question and its options."""
    for mark in _AFTER_SPACE.finditer(line):
        if places([_option(mark, "")]) == [0]:
            options = side_by_side([_option(mark, line[mark.end() :])])
            return (line[: mark.start()].strip(), options) if len(options) > 1 else (line, [])
    return line, []


def _parted(line: Option, pattern: re.Pattern[str]) -> list[Option]:
    marks = [mark for mark in pattern.finditer(line.text) if _option(mark, "").style == line.style]
    ends = [*(mark.start() for mark in marks), len(line.text)]
    rest = (
        _option(mark, line.text[mark.end() : end])
        for mark, end in zip(marks, ends[1:], strict=True)
    )
    return [line._replace(text=line.text[: ends[0]].strip()), *rest]
