"""What is right. A key is the only judge, and each kind of answer is one class."""

from abc import ABC, abstractmethod
from enum import StrEnum
from random import Random
from string import ascii_uppercase
from typing import ClassVar, Self

from qtgames.rules.questions.content import Content
from qtgames.rules.questions.limits import MOST_OPTIONS

FEWEST_OPTIONS = 2
LETTERS = ascii_uppercase[:MOST_OPTIONS]  # the options' labels

Order = tuple[int, ...]  # indexes into a key's options, as they are shown
Answer = int | frozenset[int] | str  # one option, several, or what was typed


class Kind(StrEnum):
    ONE = "one"  # true or false is one of these
    SEVERAL = "several"
    TEXT = "text"
    NUMBER = "number"

    @property
    def is_typed(self) -> bool:
        return self is Kind.TEXT or self is Kind.NUMBER


def options_in(answer: Answer) -> frozenset[int]:
    if isinstance(answer, int):
        return frozenset([answer])
    return answer if isinstance(answer, frozenset) else frozenset()


class Key(ABC):
    __slots__ = ()

    kind: ClassVar[Kind]
    options: tuple[Content, ...]

    @property
    @abstractmethod
    def right_options(self) -> frozenset[int]: ...

    @property
    @abstractmethod
    def solution(self) -> Content:
        """The right answer, to be shown without the options."""

    @abstractmethod
    def accepts(self, answer: Answer) -> bool:
        """Whether it is an answer to this question at all."""

    @abstractmethod
    def is_right(self, answer: Answer) -> bool: ...

    @abstractmethod
    def describe(self, answer: Answer) -> Content: ...

    @abstractmethod
    def label(self, answer: Answer) -> str:
        """Short enough to stand beside a team's name."""

    @abstractmethod
    def guess(self, rng: Random, *, is_right: bool) -> Answer:
        """For a computer player."""

    @abstractmethod
    def fits(self, most_options: int) -> bool:
        """Whether `deal` can keep to that many."""

    @abstractmethod
    def deal(self, rng: Random, most_options: int) -> Order: ...

    @abstractmethod
    def can_be_shown_in(self, order: Order) -> bool: ...

    @abstractmethod
    def shown_in(self, order: Order) -> Self:
        """The key of the options as they are shown, which is the one that judges."""
