"""Made-up children, for playing the modes' real models on a clock that is wound by hand."""

import statistics
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from qtgames.controllers.game.controller import SETTLING_SECONDS
from qtgames.models.game.quiz import Sources
from qtgames.rules.chance import Chance
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.deck import Deck
from tests.samples import make_question

CLICK_SECONDS = 1.0  # to see what has come up, move the pointer and press


@dataclass(frozen=True)
class Child:
    """One with no `accuracy` picks any option. The level does not change how often one is right."""

    accuracy: float | None
    seconds: float = 6  # on a question

    @property
    def is_blind(self):
        return self.accuracy is None

    def spend(self, rng, seconds):
        """About that long, and that long on average. A blind clicker keeps time exactly."""
        return seconds if self.is_blind else seconds * rng.uniform(0.5, 1.5)

    def answer(self, model, clock, rng):
        """Thinks about the open question, and answers it."""
        key = model.state.round.card.key
        clock.pass_time(max(SETTLING_SECONDS, self.spend(rng, self.seconds)))
        if self.is_blind:
            response = rng.randrange(len(key.options))
        else:
            response = key.guess(rng, is_right=rng.random() < self.accuracy)
        model.respond(model.state.turn, response)


KNOWING = Child(0.85)
STRUGGLING = Child(0.4)
GUESSER = Child(None, 1)


def any_child(rng):
    """Right 40% to 95% of the time, at 4 to 8 seconds a question."""
    return Child(rng.uniform(0.4, 0.95), rng.uniform(4, 8))


class Clock:
    def __init__(self):
        self.seconds = 0.0

    def __call__(self):
        return self.seconds

    def pass_time(self, seconds):
        self.seconds += seconds


@cache
def _questions(options):
    return [
        make_question(f"Question {n}", list("ABCDEF"[:options]), 0, category)
        for n, category in enumerate(list(Category) * 40)
    ]


def sources(seed, clock, options=4):
    """It needs a QCoreApplication, for the model's timers."""
    return Sources(Deck(_questions(options)), Chance(seed), clock)


class Played(NamedTuple):
    state: object  # the last one
    seconds: float

    @property
    def diamonds(self):
        return self.state.learners[0].diamonds


def diamonds_a_minute(games):
    return 60 * sum(game.diamonds for game in games) / sum(game.seconds for game in games)


def mean_diamonds(games):
    return statistics.mean(game.diamonds for game in games)


def share_in_time(games):
    """Of the games that took 2 to 5 minutes."""
    return statistics.mean(120 <= game.seconds <= 300 for game in games)
