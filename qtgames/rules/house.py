"""House rules: one value that both quiz games take. Its defaults are the classic rules."""

from dataclasses import dataclass
from enum import Enum

from qtgames.errors import BadInputError
from qtgames.messages import translate
from qtgames.rules.players.player import NO_CLOCK

GAME_MINUTES = range(1, 61)
QUESTION_SECONDS = range(5, 181)
QUESTION_STEPS = range(1, 21)
QUESTION_LIMITS = range(1, 51)
ROUNDS = range(1, 11)
ROCKS = range(1, 11)

BY_DRAW = 0  # as `question_steps`
NO_LIMIT = 0  # as `question_limit`


class HouseRulesError(BadInputError):
    pass


class Pace(Enum):
    """How much play a point buys in Earn Diamond."""

    THREE_SECONDS = "3"
    ONE_SECOND = "1"
    THIRD_OF_A_SECOND = "1/3"

    def milliseconds_for(self, points: int) -> int:
        thirds = {Pace.THREE_SECONDS: 9, Pace.ONE_SECOND: 3, Pace.THIRD_OF_A_SECOND: 1}[self]
        return points * thirds * 1000 // 3


@dataclass(frozen=True)
class HouseRules:
    # Snakes and Ladders
    game_minutes: int = 3
    question_seconds: int = 10
    answer_to_roll: bool = False
    repeat_bonus: bool = True
    exact_finish: bool = True
    question_steps: int = BY_DRAW
    jumps_after_question: bool = False
    everyone_answers: bool = False  # one question opens the round for all
    equal_turns: bool = False  # when time ends, the round is played out
    teacher_led: bool = False  # skip, undo, and a pause that hides nothing
    # Earn Diamond
    pace: Pace = Pace.THREE_SECONDS
    question_limit: int = NO_LIMIT
    rounds: int = 1
    streak_bonus: bool = False
    rocks: int = 0

    def __post_init__(self) -> None:
        check_setting("game_minutes", self.game_minutes, GAME_MINUTES, off=NO_CLOCK)
        check_setting("question_seconds", self.question_seconds, QUESTION_SECONDS, off=NO_CLOCK)
        check_setting("question_steps", self.question_steps, QUESTION_STEPS, off=BY_DRAW)
        check_setting("question_limit", self.question_limit, QUESTION_LIMITS, off=NO_LIMIT)
        check_setting("rounds", self.rounds, ROUNDS)
        check_setting("rocks", self.rocks, ROCKS, off=0)
        if self.everyone_answers and not self.answer_to_roll:
            raise HouseRulesError(translate("rules", "everyone_answers needs answer_to_roll."))


def check_setting(name: str, value: int, allowed: range, off: int | None = None) -> None:
    if value in allowed or value == off:
        return
    if off is None:
        cause = translate("rules", "{name} must be from {low} to {high}, not {value}.")
    else:
        cause = translate("rules", "{name} must be from {low} to {high}, or {off}, not {value}.")
    raise HouseRulesError(
        cause.format(name=name, low=allowed[0], high=allowed[-1], off=off, value=value)
    )
