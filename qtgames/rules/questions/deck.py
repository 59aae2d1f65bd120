"""Draws questions so that none comes twice until its pool is used up."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from random import Random

from qtgames.rules.questions.category import Category
from qtgames.rules.questions.keys import Kind
from qtgames.rules.questions.limits import MOST_OPTIONS
from qtgames.rules.questions.mixing import mixed
from qtgames.rules.questions.question import Card, Question

# A few blind picks nearly always find a fresh question, and spare a huge bank a full scan.
_BLIND_PICKS = 20
_MIXED_AMONG = 300  # and so many are enough to mix from


def identity(question: Question) -> Hashable:
    """The same for one question in two languages."""
    return question.id or question


class Deck:
    """What it draws depends only on the chance given and on the questions marked as asked."""

    def __init__(
        self, questions: Sequence[Question], banks: Mapping[Hashable, str] | None = None
    ) -> None:
        self.banks = banks or {}  # where several are mixed, each question's by its `identity`
        self._all = questions
        self._pools: dict[Category, list[Question]] = {category: [] for category in Category}
        for question in questions:
            self._pools[question.category].append(question)
        self._times_asked: Counter[Hashable] = Counter()  # by `identity`
        self._last: Hashable = None
        self._asked: list[Question] = []
        self._classic: Deck | None = None

    @property
    def questions(self) -> Sequence[Question]:
        return self._all

    @property
    def categories(self) -> list[Category]:
        """Those that have questions."""
        return [category for category, pool in self._pools.items() if pool]

    def classic(self) -> "Deck":
        """Its questions with one right option. What either deck asks counts as asked in both."""
        if self._classic is None:
            fitting = [question for question in self._all if question.key.kind is Kind.ONE]
            self._classic = self if len(fitting) == len(self._all) else Deck(fitting)
            self._classic._times_asked = self._times_asked
        return self._classic

    def mark_asked(self, question: Question) -> None:
        self._asked.append(question)
        self._last = identity(question)
        self._times_asked[self._last] += 1

    def draw(
        self,
        rng: Random,
        category: Category | None = None,
        most_options: int = MOST_OPTIONS,
        ranks: Mapping[Question, float] | None = None,
    ) -> Card:
        """A category with no questions gives way to the nearest that has some.

        Of the questions that may come, one of the lowest rank is drawn. One with no rank has 0.
        """
        pool = self._pools[self._nearest(category)] if category else self._all
        return Card.deal(rng, self._pick(rng, pool, most_options, ranks or {}), most_options)

    def draw_mixed(self, rng: Random, category: Category, ranks: Mapping[Question, float]) -> Card:
        """As `draw`, but unlike the questions just before it."""
        category = self._nearest(category)
        pool = self._pools[category]
        easier = self._pools[Category(category - 1)] if category > Category.EASY else []
        fresh, fresh_easier = (self._some_unasked(rng, each, ranks) for each in (pool, easier))
        varied = mixed(fresh, fresh_easier, self._asked, ranks)
        return Card.deal(rng, self._pick(rng, varied or pool, MOST_OPTIONS, ranks))

    def _nearest(self, category: Category) -> Category:
        return min(self.categories, key=lambda other: abs(other - category))

    def _some_unasked(
        self, rng: Random, pool: Sequence[Question], ranks: Mapping[Question, float]
    ) -> list[Question]:
        if len(pool) > _MIXED_AMONG:
            urgent = [each for each in pool if ranks.get(each, 0) < 0] if ranks else []
            pool = [*urgent, *rng.sample(pool, _MIXED_AMONG)]
        return [question for question in pool if not self._times(question)]

    def _times(self, question: Question) -> int:
        return self._times_asked[identity(question)]

    def _pick(
        self,
        rng: Random,
        pool: Sequence[Question],
        most_options: int,
        ranks: Mapping[Question, float],
    ) -> Question:
        def fits(question: Question) -> bool:
            return question.key.fits(most_options)

        for question in self._likely(rng, pool, ranks):
            if not self._times(question) and fits(question):
                return question
        fitting = list(filter(fits, pool)) or list(filter(fits, self._all)) or pool
        fewest = min(self._times(question) for question in fitting)
        freshest = [question for question in fitting if self._times(question) == fewest]
        freshest = [each for each in freshest if identity(each) != self._last] or freshest
        lowest = min(ranks.get(question, 0) for question in freshest)
        return rng.choice([question for question in freshest if ranks.get(question, 0) == lowest])

    def _likely(
        self, rng: Random, pool: Sequence[Question], ranks: Mapping[Question, float]
    ) -> Iterator[Question]:
        """The urgent questions in their order, then blind picks among those with no rank."""
        urgent = [question for question in pool if ranks.get(question, 0) < 0] if ranks else []
        rng.shuffle(urgent)
        yield from sorted(urgent, key=ranks.__getitem__)
        yield from (each for each in rng.choices(pool, k=_BLIND_PICKS) if not ranks.get(each))
