"""How the user's language writes numbers and lists and orders names, also in layers with no Qt.

The command line sets none, and so gives the same output everywhere.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple
from unicodedata import bidirectional


class Conventions(NamedTuple):
    grouped: Callable[[int], str] = "{:,}".format
    decimal_mark: str = "."
    sort_key: Callable[[str], Any] | None = None
    is_right_to_left: bool = False
    comma: str = ", "
    semicolon: str = "; "


_current = Conventions()


def use_conventions(chosen: Conventions) -> None:
    global _current
    _current = chosen


def conventions() -> Conventions:
    return _current


def number_text(number: float, spec: str = ",") -> str:
    """As `format` gives it, but with the language's own marks."""
    if spec == "," and isinstance(number, int):
        return _current.grouped(number)
    return format(number, spec).replace(".", _current.decimal_mark)


def list_text(items: Iterable[str]) -> str:
    """With the language's own comma between them. Only for people: never for a file or a key."""
    text = _current.comma.join(items)
    if _current.is_right_to_left:
        letters = [each for each in map(bidirectional, text) if each in ("L", "R", "AL")]
        starts_in_latin = letters[:1] == ["L"] and "AL" in letters
        is_of_numbers = not letters and _current.comma in text
        if starts_in_latin or is_of_numbers:  # either would run from the left
            return "\N{RIGHT-TO-LEFT MARK}" + text
    return text
