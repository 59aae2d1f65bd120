"""What is right. A key is the only judge, and each kind of answer is one class."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase
from typing import Self

from qtgames.rules.questions.content import Content
from qtgames.rules.questions.option_order import refer_to_each_other, true_then_false

FEWEST_OPTIONS = 2
MOST_OPTIONS = 6
LETTERS = ascii_uppercase[:MOST_OPTIONS]  # the options' labels

Order = tuple[int, ...]  # indexes into a key's options, as they are shown
Answer = int  # an index into the options


class Key(ABC):
    __slots__ = ()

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


@dataclass(frozen=True, slots=True)
class OneRightOption(Key):
    options: tuple[Content, ...]
    right: int

    @property
    def right_options(self) -> frozenset[int]:
        return frozenset([self.right])

    @property
    def solution(self) -> Content:
        return self.options[self.right]

    def accepts(self, answer: Answer) -> bool:
        return answer in range(len(self.options))

    def is_right(self, answer: Answer) -> bool:
        return answer == self.right

    def describe(self, answer: Answer) -> Content:
        return self.options[answer]

    def label(self, answer: Answer) -> str:
        return ascii_uppercase[answer]

    def guess(self, rng: Random, *, is_right: bool) -> Answer:
        return self.right if is_right else rng.choice(self._wrong)

    def fits(self, most_options: int) -> bool:
        return len(self.options) <= most_options or not refer_to_each_other(self._texts)

    def deal(self, rng: Random, most_options: int) -> Order:
        if refer_to_each_other(self._texts):
            return tuple(range(len(self.options)))
        if fixed := true_then_false(self._texts):
            return fixed
        order = [self.right, *rng.sample(self._wrong, min(len(self._wrong), most_options - 1))]
        rng.shuffle(order)
        return tuple(order)

    def can_be_shown_in(self, order: Order) -> bool:
        is_distinct = len(set(order)) == len(order)
        return is_distinct and self.right in order and all(map(self.accepts, order))

    def shown_in(self, order: Order) -> Self:
        return type(self)(tuple(self.options[index] for index in order), order.index(self.right))

    @property
    def _wrong(self) -> list[int]:
        return [index for index in range(len(self.options)) if index != self.right]

    @property
    def _texts(self) -> list[str]:
        return [option.text for option in self.options]
