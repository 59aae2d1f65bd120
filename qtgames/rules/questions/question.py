"""A question, and a question as one player is shown it."""

from dataclasses import dataclass
from enum import IntEnum

from qtgames.messages import translate

FEWEST_OPTIONS = 2
MOST_OPTIONS = 6


class Category(IntEnum):
    EASY = 1
    MODERATE = 2
    DIFFICULT = 3

    @property
    def label(self) -> str:
        return {
            Category.EASY: translate("questions", "Easy"),
            Category.MODERATE: translate("questions", "Moderate"),
            Category.DIFFICULT: translate("questions", "Difficult"),
        }[self]


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    options: tuple[str, ...]
    answer: int  # an index into `options`
    category: Category = Category.MODERATE
    topic: str = ""
    explanation: str = ""

    @property
    def right_option(self) -> str:
        return self.options[self.answer]


@dataclass(frozen=True, slots=True)
class Card:
    """A question with the options that are shown, as indexes into its own, in the order shown."""

    question: Question
    order: tuple[int, ...]

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(self.question.options[index] for index in self.order)

    @property
    def right_choice(self) -> int:
        return self.order.index(self.question.answer)
