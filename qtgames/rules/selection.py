"""Which questions a game draws from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from qtgames.rules.questions import Category, Question


@dataclass(frozen=True)
class Selection:
    bank: str = "general"  # a bank's key in the library
    topics: tuple[str, ...] | None = None  # None: all of them
    categories: tuple[Category, ...] = tuple(Category)
    practice: bool = False  # draw what the player needs most, not at random

    def among(self, questions: Iterable[Question]) -> list[Question]:
        topics = None if self.topics is None else set(self.topics)
        return [
            question
            for question in questions
            if question.category in self.categories and (topics is None or question.topic in topics)
        ]


@dataclass(frozen=True)
class BankFile:
    """Where a bank that is not in the library was read from, and with which reading options."""

    path: str
    choices: dict[str, Any] = field(default_factory=dict)
