"""How the user's language writes numbers and orders names, also in the layers that have no Qt.

The command line sets none, and so gives the same output everywhere.
"""

from collections.abc import Callable
from typing import Any, NamedTuple


class Conventions(NamedTuple):
    grouped: Callable[[int], str] = "{:,}".format
    decimal_mark: str = "."
    sort_key: Callable[[str], Any] | None = None
    is_right_to_left: bool = False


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
