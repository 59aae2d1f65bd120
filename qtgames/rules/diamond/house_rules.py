"""The house rules of Earn Diamond."""

from dataclasses import dataclass
from enum import Enum

from qtgames.rules.house import HouseRules, check_setting

QUESTION_LIMITS = range(1, 51)
ROUNDS = range(1, 11)
ROCKS = range(1, 11)
NO_LIMIT = 0  # as `question_limit`


class Pace(Enum):
    """How much play a point buys."""

    THREE_SECONDS = "3"
    ONE_SECOND = "1"
    THIRD_OF_A_SECOND = "1/3"

    def milliseconds_for(self, points: int) -> int:
        thirds = {Pace.THREE_SECONDS: 9, Pace.ONE_SECOND: 3, Pace.THIRD_OF_A_SECOND: 1}[self]
        return points * thirds * 1000 // 3


@dataclass(frozen=True)
class DiamondRules(HouseRules):
    pace: Pace = Pace.THREE_SECONDS
    question_limit: int = NO_LIMIT
    rounds: int = 1
    streak_bonus: bool = False
    rocks: int = 0

    def __post_init__(self) -> None:
        check_setting("question_limit", self.question_limit, QUESTION_LIMITS, off=NO_LIMIT)
        check_setting("rounds", self.rounds, ROUNDS)
        check_setting("rocks", self.rocks, ROCKS, off=0)
