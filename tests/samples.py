"""Small questions and tables for tests to play with."""

from qtgames.rules.game import GameSetup
from qtgames.rules.house import HouseRules
from qtgames.rules.players.player import seated
from qtgames.rules.questions.question import Card, Category, Question
from qtgames.storage.boards import builtin_board

CLASSIC = builtin_board("classic")


def question(number=0, category=Category.MODERATE, options=4):
    wrong = (f"wrong {number}.{index}" for index in range(1, options))
    return Question(
        f"Question {number}?", (f"right {number}", *wrong), 0, category, "Topic", f"Why {number}."
    )


def card(number=0, category=Category.MODERATE):
    """The right option is shown second."""
    return Card(question(number, category), (2, 0, 1))


def setup(players=1, **rules):
    return GameSetup(
        tuple(seated(seat, f"Team {seat}") for seat in range(players)), HouseRules(**rules)
    )


BANK = tuple(question(10 * category + n, category) for category in Category for n in range(4))
