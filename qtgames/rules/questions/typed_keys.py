"""Keys for an answer that is typed. Their options are the accepted answers, and are never shown."""

import math
import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import ClassVar, Self

from qtgames.rules.questions.content import Content
from qtgames.rules.questions.keys import Answer, Key, Kind, Order
from qtgames.rules.questions.numbers import form_of, number_in

LONGEST_ANSWER = 100  # characters
MOST_ACCEPTED = 30

# Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. Other marks are letters.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]")
_BARE_LETTERS = str.maketrans("ıøłđħ", "ioldh")
_ON_A_KEYBOARD = str.maketrans("‘’“”−–—", "''\"\"---")
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")


class _TypedKey(Key):
    __slots__ = ()

    @property
    def right_options(self) -> frozenset[int]:
        return frozenset(range(len(self.options)))

    def accepts(self, answer: Answer) -> bool:
        return isinstance(answer, str) and bool(answer.strip()) and len(answer) <= LONGEST_ANSWER

    def describe(self, answer: Answer) -> Content:
        return Content(" ".join(str(answer).split()))

    def label(self, answer: Answer) -> str:
        return self.describe(answer).text

    def fits(self, most_options: int) -> bool:
        return True

    def deal(self, rng: Random, most_options: int) -> Order:
        return ()

    def can_be_shown_in(self, order: Order) -> bool:
        return not order

    def shown_in(self, order: Order) -> Self:
        return self


@dataclass(frozen=True, slots=True)
class TypedText(_TypedKey):
    kind: ClassVar = Kind.TEXT

    options: tuple[Content, ...]
    ignores_accents: bool = False

    @property
    def solution(self) -> Content:
        return self.options[0]

    def is_right(self, answer: Answer) -> bool:
        given = self._spellings(str(answer))
        return any(given & self._spellings(option.text) for option in self.options)

    def guess(self, rng: Random, *, is_right: bool) -> Answer:
        """A computer that does not know says so, since a misspelling would teach one."""
        if is_right:
            return self.options[0].text
        return next(mark for mark in ("?" * n for n in range(1, 99)) if not self.is_right(mark))

    def _spellings(self, text: str) -> set[str]:
        """Two, since a capital I is an i in most languages and an ı in Turkish."""
        text = " ".join(unicodedata.normalize("NFKC", text).translate(_ON_A_KEYBOARD).split())
        text = re.sub(r" ?([!-/:-@]) ?", r"\1", text)
        folded = {text.replace("İ", "i").casefold(), text.translate(_TURKISH_CAPITALS).casefold()}
        spellings = {unicodedata.normalize("NFD", each) for each in folded}
        if self.ignores_accents:
            return {_ACCENTS.sub("", each).translate(_BARE_LETTERS) for each in spellings}
        return spellings


@dataclass(frozen=True, slots=True)
class TypedNumber(_TypedKey):
    kind: ClassVar = Kind.NUMBER

    options: tuple[Content, ...]  # each is a number
    tolerance: float = 0
    one_form: bool = False  # 2/4 is then not 1/2, and 0.50 not 0.5

    @property
    def solution(self) -> Content:
        first = self.options[0]
        return Content(f"{first.text} ± {self.tolerance:.15g}") if self.tolerance else first

    def accepts(self, answer: Answer) -> bool:
        return isinstance(answer, str) and number_in(answer) is not None

    def is_right(self, answer: Answer) -> bool:
        if self.one_form:
            return form_of(str(answer)) in (form_of(option.text) for option in self.options)
        given = number_in(str(answer))
        return given is not None and any(abs(given - each) <= self._reach for each in self._values)

    def guess(self, rng: Random, *, is_right: bool) -> Answer:
        if is_right:
            return self.options[0].text
        slip = str(math.floor(max(self._values) + self._reach) + rng.randint(1, 3))
        return slip if self.accepts(slip) else "1" if self.is_right("0") else "0"

    @property
    def _values(self) -> list[Fraction]:
        return [number_in(option.text) or Fraction() for option in self.options]

    @property
    def _reach(self) -> Fraction:
        """By way of its digits, since the float 0.3 is a little less than three tenths."""
        return Fraction(repr(self.tolerance))
