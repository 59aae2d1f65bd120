"""A class: a name, and the stored players who are its pupils."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from qtgames.messages import translate
from qtgames.rules.players.profile import DAMAGE_MARK, alphabetical, name_key

MOST_PUPILS = 2_000
_PART = re.compile(r"\d+|[^\d\s\-/._]+")  # of a name: a number or a word


@dataclass(frozen=True)
class SchoolClass:
    id: int
    name: str
    pupils: frozenset[int] = frozenset()
    is_archived: bool = False

    @property
    def is_name_damaged(self) -> bool:
        return DAMAGE_MARK in self.name

    @property
    def label(self) -> str:
        if self.is_name_damaged:
            return translate("profiles", "{name} (damaged name)").format(name=self.name)
        return self.name

    @property
    def full_label(self) -> str:
        """Last year's 7A may be listed beside this year's."""
        archived = translate("classes", "{name}, archived")
        return archived.format(name=self.label) if self.is_archived else self.label


ClassChange = tuple[SchoolClass | None, SchoolClass]  # before, if it was there, and after


@lru_cache(maxsize=1024)
def class_key(name: str) -> str:
    """The same for "7A", "7 a", "7-A" and "7/A", but not for "1-11" and "11-1"."""
    return " ".join(_PART.findall(name_key(name))) or name


def in_class_order(school_class: SchoolClass) -> list[Any]:
    """A key that puts 9A before 10A, and words in the language's order."""
    return [
        alphabetical(str(int(part)).zfill(9) if part.isdecimal() else part)
        for part in _PART.findall(school_class.name)
    ]
