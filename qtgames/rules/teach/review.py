"""What a lesson shows should be taught again."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from qtgames.rules.questions.deck import identity
from qtgames.rules.questions.keys import options_in
from qtgames.rules.questions.question import Question
from qtgames.rules.questions.round import Attempt


@dataclass(frozen=True)
class WeakSpot:
    question: Question
    missed: int  # wrong answers, and those that were not given
    answers: int
    commonest: Sequence[Attempt]  # all that gave the commonest wrong answer, if any is known


def weak_spots(attempts: Iterable[Attempt]) -> list[WeakSpot]:
    """Every question that was missed, the worst first.

    The share is of all the teams, or one slip on a team's own ? question would count as 100%.
    """
    seats = set()
    asked: dict[Hashable, tuple[Question, list[Attempt]]] = {}
    by_object: dict[int, tuple[Question, list[Attempt]]] = {}  # hashing a question is slow
    for attempt in attempts:
        seats.add(attempt.seat)
        if attempt.card:
            question = attempt.card.question
            if id(question) not in by_object:
                made = asked.setdefault(identity(question), (question, []))[1]
                by_object[id(question)] = question, made
            by_object[id(question)][1].append(attempt)
    spots = (
        WeakSpot(question, sum(not each.right for each in made), len(made), _commonest(made))
        for question, made in asked.values()
    )
    missed = (spot for spot in spots if spot.missed)
    return sorted(
        missed, key=lambda spot: (-spot.missed / max(spot.answers, len(seats)), -spot.missed)
    )


def _commonest(attempts: Iterable[Attempt]) -> list[Attempt]:
    alike: dict[Hashable, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        if attempt.right or attempt.answer is None or not attempt.card:
            continue
        if isinstance(attempt.answer, str):
            alike[attempt.answer.strip().casefold()].append(attempt)
        else:  # a question that comes twice has its options in another order
            order = attempt.card.order
            alike[frozenset(order[index] for index in options_in(attempt.answer))].append(attempt)
    return max(alike.values(), key=len, default=[])
