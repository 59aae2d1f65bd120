"""A deck that keeps its questions' order."""

from collections.abc import Mapping, Sequence
from random import Random

from qtgames.rules.questions.category import Category
from qtgames.rules.questions.deck import Deck
from qtgames.rules.questions.question import Card, Question


class OrderedDeck(Deck):
    """After the last question it begins again with the first."""

    def draw_mixed(self, rng: Random, category: Category, ranks: Mapping[Question, float]) -> Card:
        return self.draw(rng, category)

    def _pick(
        self,
        rng: Random,
        pool: Sequence[Question],
        most_options: int,
        ranks: Mapping[Question, float],
    ) -> Question:
        unasked = next((question for question in pool if not self._times(question)), None)
        return unasked or min(pool, key=self._times)
