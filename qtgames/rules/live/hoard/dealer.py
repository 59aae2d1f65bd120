"""Chooses each pupil's next question. A `Deck` for each would hold the bank 200 times."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from qtgames.rules.questions.category import Category
from qtgames.rules.questions.deck import identity
from qtgames.rules.questions.question import Question

_BLIND_PICKS = 20  # which spare a huge bank a full scan


class Dealer:
    """It knows a question by its place in the bank."""

    def __init__(self, questions: Sequence[Question], *, is_ordered: bool = False) -> None:
        self.questions, self._is_ordered = questions, is_ordered
        self._places = {identity(question): place for place, question in enumerate(questions)}
        self._pools: dict[Category, list[int]] = {}
        for place, question in enumerate(questions):
            self._pools.setdefault(question.category, []).append(place)

    def place_of(self, question: Question) -> int | None:
        return self._places.get(identity(question))

    def choose(
        self,
        rng: Random,
        level: Category,
        asked: Iterable[int | None],
        ranks: Mapping[int, float],
        *,
        is_once: bool = False,
    ) -> int:
        """A new question of the next level comes before a repeat. With `is_once`, any new one does.

        `ranks` are practice's: the lowest comes first, and a question with none has 0.
        """
        known = [place for place in asked if place is not None]
        if self._is_ordered:
            return self._next_in_order(known)
        times = Counter(known)
        seen = Counter(self.questions[place].category for place in times)

        def cost(category: Category) -> tuple[int, int, int]:
            pool, apart = self._pools[category], abs(category - level)
            laps = min(map(times.__getitem__, pool)) if seen[category] == len(pool) else 0
            is_repeat = pool == known[-1:]  # of the question that was just asked
            return is_repeat, laps if is_once else laps + apart, laps * len(Category) + apart

        category = min(self._pools, key=cost)
        return self._pick(rng, category, times, ranks, known[-1] if known else None)

    def _next_in_order(self, known: Sequence[int]) -> int:
        times = Counter(known)
        # If the bank is any longer, one of these has not been asked.
        return min(range(min(len(self.questions), len(times) + 1)), key=times.__getitem__)

    def _pick(
        self,
        rng: Random,
        category: Category,
        times: Counter[int],
        ranks: Mapping[int, float],
        last: int | None,
    ) -> int:
        pool = self._pools[category]
        urgent = (place for place, rank in ranks.items() if rank < 0 and place not in times)
        likely = [place for place in urgent if self.questions[place].category is category]
        if not likely:
            for place in rng.choices(pool, k=_BLIND_PICKS):
                if place not in times and place not in ranks:
                    return place
        return min(
            likely or pool,
            key=lambda place: (place == last, times[place], ranks.get(place, 0), rng.random()),
        )
