"""A question, and what players are shown of it before and after they answer."""

import re
from dataclasses import dataclass, field
from random import Random

from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import NOTHING, Content, Picture
from qtgames.rules.questions.keys import Key, Kind, Order
from qtgames.rules.questions.limits import MOST_OPTIONS

_MOST_DEALS = 30
_FRACTION = re.compile(r"(\d+|\?)/(\d+|\?)")


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    """Copy one only with `replace`, so that no field is lost."""

    body: Content
    key: Key
    category: Category = Category.MODERATE
    topic: str = ""
    explanation: Content = NOTHING
    id: str | None = field(default=None, compare=False)  # for one that is worded in many languages

    @property
    def contents(self) -> tuple[Content, ...]:
        return self.body, *self.key.options, self.explanation

    @property
    def pictures(self) -> list[Picture]:
        return [picture for content in self.contents for picture in content.pictures]


@dataclass(frozen=True, slots=True)
class Prompt:
    """All that a player may see before the reveal. It holds no key."""

    body: Content
    options: tuple[Content, ...]  # none for an answer that is typed
    kind: Kind = Kind.ONE


@dataclass(frozen=True, slots=True)
class Solution:
    """What the reveal adds to the prompt."""

    right_options: frozenset[int]
    explanation: Content = NOTHING
    accepted: tuple[Content, ...] = ()  # where the answer was to be typed; the usual one first

    @staticmethod
    def of(key: Key, explanation: Content) -> "Solution":
        if key.kind.is_typed:
            return Solution(frozenset(), explanation, (key.solution, *key.options[1:]))
        return Solution(key.right_options, explanation)


@dataclass(frozen=True, slots=True)
class Card:
    """A question as it was dealt: which of its options are shown, and in what order."""

    question: Question
    order: Order

    @staticmethod
    def deal(rng: Random, question: Question, most_options: int = MOST_OPTIONS) -> "Card":
        return Card(question, question.key.deal(rng, most_options))

    def dealt_again(self, rng: Random) -> "Card":
        """With the right answer in another place, unless the options' order is fixed."""
        for _ in range(_MOST_DEALS):
            card = Card.deal(rng, self.question)
            if card.key.kind.is_typed or card.key.right_options != self.key.right_options:
                break
        return card

    @property
    def key(self) -> Key:
        return self.question.key.shown_in(self.order)

    @property
    def prompt(self) -> Prompt:
        key = self.key
        options = () if key.kind.is_typed else tuple(map(self._shown, key.options))
        return Prompt(self._shown(self.question.body), options, key.kind)

    @property
    def solution(self) -> Solution:
        return Solution.of(self.key, self._shown(self.question.explanation))

    def _shown(self, content: Content) -> Content:
        """A drill is stored with 3/4, as it is typed, and shown with the one above the other."""
        if not self.question.id or content.rich:
            return content
        return Content(_FRACTION.sub(r"\\(\\frac{\1}{\2}\\)", content.text))
