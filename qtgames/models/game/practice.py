"""Ranks a bank's questions for each player: what they missed or are about to forget comes first."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime

from qtgames.rules.players.player import Player
from qtgames.rules.questions.mixing import DUE, KNOWN, MISSED, UNSEEN
from qtgames.rules.questions.question import Question
from qtgames.storage.history.answers import Review, question_id

_LATEST = 100  # answers, which are enough to find a player's level

Ranks = dict[Question, float]  # one that is left out was never seen, and has the rank 0


class Practice:
    """Knows only the answers from before the game began, so a continued game draws the same.

    Making one is slow: use a worker.
    """

    def __init__(
        self,
        past: Mapping[int | None, Iterable[Review]],
        questions: Sequence[Question],
        began: float,
    ) -> None:
        ids = {question: question_id(question) for question in questions}
        in_bank = set(ids.values())
        self._by_profile: dict[int | None, Ranks] = {}
        self._latest: dict[int | None, list[bool]] = {}
        for profile, reviews in past.items():
            own = [each for each in reviews if each.question in in_bank]
            self._latest[profile] = [each.is_right for each in own[-_LATEST:]]
            ranks = _schedule(own, began)
            self._by_profile[profile] = {
                each: ranks[key] for each, key in ids.items() if key in ranks
            }

    def latest(self, player: Player) -> Sequence[bool]:
        """Whether each of their last answers in this bank was right, oldest first."""
        return () if player.computer else self._latest[player.profile]

    def ranks(self, asked: Sequence[Player], setup: Sequence[Player]) -> Ranks:
        """For those who are `asked`. A computer takes what the people at the table need least."""
        if people := [each for each in asked if not each.computer]:
            return self._most_urgent(people)
        needed = self._most_urgent(each for each in setup if not each.computer)
        return {question: -rank for question, rank in needed.items()}

    def _most_urgent(self, people: Iterable[Player]) -> Ranks:
        owns = [self._by_profile[profile] for profile in {each.profile for each in people}]
        return {
            question: min(own.get(question, UNSEEN) for own in owns)
            for question in set().union(*owns)
        }


def _schedule(past: Iterable[Review], now: float) -> dict[int, float]:
    from fsrs import Card, Rating, Scheduler

    # No steps of minutes: those would make each right answer due again in the next game.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    today = datetime.fromtimestamp(now, UTC)
    cards: dict[int, tuple[Card, bool]] = {}
    for key, answered, is_right in past:
        # Given no id, a Card sleeps for a millisecond to make one.
        card = cards[key][0] if key in cards else Card(key, due=today)
        rating = Rating.Good if is_right else Rating.Again
        card, _ = scheduler.review_card(card, rating, datetime.fromtimestamp(answered, UTC))
        cards[key] = card, is_right
    return {
        key: (MISSED if not was_right else DUE if card.due <= today else KNOWN)
        + scheduler.get_card_retrievability(card, today)
        for key, (card, was_right) in cards.items()
    }
