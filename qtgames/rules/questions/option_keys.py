"""Keys for an answer that is chosen among options."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from qtgames.rules.questions.content import Content, Part, Words
from qtgames.rules.questions.keys import LETTERS, Answer, Key, Kind, Order, options_in
from qtgames.rules.questions.option_order import refer_to_each_other, true_then_false


def _sort_key(option: Content) -> tuple[str, list[str]]:
    """A history knows a question by its solution's text, so this must never change."""
    return option.text, [picture.name for picture in option.pictures]


class _OptionKey(Key):
    __slots__ = ()

    @property
    def solution(self) -> Content:
        return self._together(self.right_options)

    def is_right(self, answer: Answer) -> bool:
        return options_in(answer) == self.right_options

    def describe(self, answer: Answer) -> Content:
        return self._together(options_in(answer))

    def label(self, answer: Answer) -> str:
        return "".join(LETTERS[index] for index in sorted(options_in(answer)))

    def fits(self, most_options: int) -> bool:
        return len(self.options) <= most_options or not refer_to_each_other(self._texts)

    def deal(self, rng: Random, most_options: int) -> Order:
        if refer_to_each_other(self._texts):
            return tuple(range(len(self.options)))
        if fixed := true_then_false(self._texts):
            return fixed
        right, wrong = sorted(self.right_options), self._wrong
        order = [*right, *rng.sample(wrong, min(len(wrong), max(0, most_options - len(right))))]
        rng.shuffle(order)
        return tuple(order)

    def can_be_shown_in(self, order: Order) -> bool:
        shown = set(order)
        is_distinct = len(shown) == len(order)
        return is_distinct and self.right_options <= shown <= set(range(len(self.options)))

    @property
    def _wrong(self) -> list[int]:
        return [index for index in range(len(self.options)) if index not in self.right_options]

    @property
    def _texts(self) -> list[str]:
        return [option.text for option in self.options]

    def _together(self, indexes: Iterable[int]) -> Content:
        """Sorted, so that it is the same however the options were shuffled."""
        first, *others = sorted((self.options[index] for index in indexes), key=_sort_key)
        parts: list[Part] = [*first.parts]
        for other in others:
            parts += [Words(", " if other.text and not other.pictures else ""), *other.parts]
        return Content.of(parts) if others else first


@dataclass(frozen=True, slots=True)
class OneRightOption(_OptionKey):
    kind: ClassVar = Kind.ONE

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

    def guess(self, rng: Random, *, is_right: bool) -> Answer:
        return self.right if is_right else rng.choice(self._wrong)

    def shown_in(self, order: Order) -> Self:
        return type(self)(tuple(self.options[index] for index in order), order.index(self.right))


@dataclass(frozen=True, slots=True)
class SeveralRightOptions(_OptionKey):
    """Right is all of them, and no other."""

    kind: ClassVar = Kind.SEVERAL

    options: tuple[Content, ...]
    right: frozenset[int]

    @property
    def right_options(self) -> frozenset[int]:
        return self.right

    def accepts(self, answer: Answer) -> bool:
        known = set(range(len(self.options)))
        return isinstance(answer, frozenset) and bool(answer) and answer <= known

    def guess(self, rng: Random, *, is_right: bool) -> Answer:
        """A wrong guess is one option away."""
        slips = [self.right ^ {index} for index in range(len(self.options))]
        return self.right if is_right else rng.choice([slip for slip in slips if slip])

    def shown_in(self, order: Order) -> Self:
        options = tuple(self.options[index] for index in order)
        return type(self)(options, frozenset(map(order.index, self.right)))
