"""What a column's cells look like, for when its heading is missing or unknown."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise

from qtgames.banks.tables.labels import label_of
from qtgames.banks.tables.words import ZEROS, difficulty

_NUMBER = re.compile(r"[-+−]?\d[\d.,/]*")
_CODE = re.compile(rf"[^\W\d]{{0,5}}[-_#]?\d+(?:{ZEROS}|[.)])?")  # 12, 12.0, Q12, GEO-12
_SECONDS = frozenset({"5", "10", "15", "20", "30", "45", "60", "90", "120", "240", "300"})


def asks(cell: str) -> bool:
    return len(cell) > 1 and cell.endswith(("?", "؟", "？"))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def shape_of(cell: str, row: Sequence[str]) -> str:
    """What marks a cell as a key or a number. It is empty for ordinary text."""
    if is_number(cell) or label_of(cell):
        return "short"
    return "repeat" if cell and row.count(cell) > 1 else ""


class ColumnTraits:
    def __init__(self, cells: Sequence[str]) -> None:
        self.cells = [cell for cell in cells if cell]
        self.fullness = len(self.cells) / (len(cells) or 1)

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(cell)) for cell in self.cells) / (len(self.cells) or 1)

    @cached_property
    def length(self) -> float:
        return sum(map(len, self.cells)) / (len(self.cells) or 1)

    @cached_property
    def variety(self) -> float:
        return len(set(self.cells)) / (len(self.cells) or 1)

    @cached_property
    def is_code(self) -> bool:
        return self.share(_CODE.fullmatch) > 0.7

    @cached_property
    def is_serial(self) -> bool:
        numbers = [int(cell) for cell in self.cells if cell.isdecimal() and len(cell) < 10]
        steps = sum(after == before + 1 for before, after in pairwise(numbers))
        return steps > 0 and steps >= 0.8 * (len(self.cells) - 1)

    @cached_property
    def is_difficulty(self) -> bool:
        return self.share(difficulty) > 0.6

    @cached_property
    def is_difficulty_in_words(self) -> bool:
        # D, E and F are initials of difficulties, but also keys and musical notes.
        by_initials = not set("".join(self.cells).lower()) <= set("abcdefg0123456789.,")
        return self.is_difficulty and by_initials and not self.is_code

    @cached_property
    def is_letters(self) -> bool:
        return self.length == 1 and all(map(str.isalpha, self.cells))

    @cached_property
    def is_link(self) -> bool:
        return self.share(lambda cell: cell.startswith(("http://", "https://"))) > 0.7

    @cached_property
    def is_time_limit(self) -> bool:
        return len(self.cells) > 1 and self.variety <= 0.5 and _SECONDS.issuperset(self.cells)
