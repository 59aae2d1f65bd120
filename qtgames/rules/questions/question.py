"""A question, and what players are shown of it before and after they answer."""

from dataclasses import dataclass, field
from enum import IntEnum
from random import Random

from qtgames.messages import translate
from qtgames.rules.questions.content import NOTHING, Content
from qtgames.rules.questions.keys import MOST_OPTIONS, Key, Order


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


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """Copy one only with `replace`, so that no field is lost."""

    body: Content
    key: Key
    category: Category = Category.MODERATE
    topic: str = ""
    explanation: Content = NOTHING
    id: str | None = field(default=None, compare=False)  # for one that is worded in many languages


@dataclass(frozen=True, slots=True)
class Prompt:
    """All that a player may see before the reveal. It holds no key."""

    body: Content
    options: tuple[Content, ...]


@dataclass(frozen=True, slots=True)
class Solution:
    """What the reveal adds to the prompt."""

    right_options: frozenset[int]
    explanation: Content = NOTHING


@dataclass(frozen=True, slots=True)
class Card:
    """A question as it was dealt: which of its options are shown, and in what order."""

    question: Question
    order: Order

    @staticmethod
    def deal(rng: Random, question: Question, most_options: int = MOST_OPTIONS) -> "Card":
        return Card(question, question.key.deal(rng, most_options))

    @property
    def key(self) -> Key:
        return self.question.key.shown_in(self.order)

    @property
    def prompt(self) -> Prompt:
        return Prompt(self.question.body, self.key.options)

    @property
    def solution(self) -> Solution:
        return Solution(self.key.right_options, self.question.explanation)
