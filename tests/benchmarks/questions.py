"""The questions that a child of each age meets on the Journey, through the real deck and levels.

python -m tests.benchmarks.questions [BANK]     With a bank, it lists one child's questions.
"""

import statistics
import sys
from itertools import pairwise

from PySide6.QtCore import QCoreApplication

from qtgames.banks.builtin import builtin_banks
from qtgames.games.journey import course_at, game_at
from qtgames.models.game.practice import Practice
from qtgames.models.game.quiz import Sources
from qtgames.rules.chance import Chance
from qtgames.rules.journey.stops import STOPS
from qtgames.rules.modes.level import first_level
from qtgames.rules.players.ages import AgeBand
from qtgames.rules.players.player import Player
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.deck import Deck
from qtgames.storage.history.answers import Review, question_id
from tests.benchmarks import rivals, treasure
from tests.benchmarks.children import KNOWING

DAY = 86_400
STOPS_A_DAY = 3


def journey(bank, questions, seed, child=KNOWING, stops=10):
    """For each stop, the questions in their order. A second chance is left out."""
    past, met = [], []
    for stop in STOPS[:stops]:
        now = 1.8e9 + DAY * (stop.number // STOPS_A_DAY) + 300 * stop.number
        practice = Practice({None: past}, questions, now)

        def sources(seed, clock, _, practice=practice):
            return Sources(Deck(questions), Chance(seed), clock, practice, None, first_level(bank))

        number = 100 * seed + stop.number
        if stop.is_race:
            played = rivals.play(child, number, course=course_at(stop), sources=sources)
        else:
            setup = game_at(stop, Player())[0]
            played = treasure.play(child, number, setup=setup, sources=sources)
        own = [each for each in played.state.attempts if each.seat == 0 and each.card]
        past += [Review(question_id(each.card.question), now, each.right) for each in own]
        met.append(list(dict.fromkeys(each.card.question for each in own)))
    return met


def figures(journeys):
    stops = [stop for met in journeys for stop in met]
    asked = [question for stop in stops for question in stop]
    different = sum(len({each for stop in met for each in stop}) for met in journeys)
    pairs = [pair for stop in stops for pair in pairwise(stop)]
    return {
        "with a picture": statistics.mean(bool(each.pictures) for each in asked),
        **{
            level.name.lower(): statistics.mean(each.category is level for each in asked)
            for level in Category
        },
        "seen at an earlier stop": 1 - different / len(asked),
        "same subject twice running": statistics.mean(a.topic == b.topic for a, b in pairs),
    }


def main(listed=None):
    for bank in [listed] if listed else [band.value for band in AgeBand]:
        questions = builtin_banks()[bank].load()
        journeys = [journey(bank, questions, seed) for seed in range(1 if listed else 12)]
        for number, stop in enumerate(journeys[0] if listed else (), 1):
            for each in stop:
                print(number, each.category.name, each.topic, each.body.text, sep="\t")
        print(bank, *(f"{name} {share:.0%}" for name, share in figures(journeys).items()), sep=", ")


if __name__ == "__main__":
    application = QCoreApplication()
    main(*sys.argv[1:])
