"""An answer in a live lesson. A pupil is the number of their seat in it, and has no name."""

from dataclasses import dataclass

from qtgames.rules.growing_list import GrowingList
from qtgames.rules.questions.round import Attempt

PUPILS = range(100_000)  # a removed pupil's number is not given again


@dataclass(frozen=True, slots=True)
class Vote(Attempt):
    """Its seat is the team's. A class that is not in teams has one seat."""

    pupil: int | None = None  # None for a team's answer


NO_VOTES = GrowingList[Vote]()
