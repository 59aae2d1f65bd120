"""The house rules of Snakes and Ladders."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from qtgames.messages import translate
from qtgames.rules.house import QUESTION_SECONDS, HouseRules, HouseRulesError, check_setting
from qtgames.rules.players.player import NO_CLOCK
from qtgames.rules.questions.limits import MOST_OPTIONS

GAME_MINUTES = range(1, 61)
QUESTION_STEPS = range(1, 21)
MINUTES_A_PLAYER = 3
CLASSIC_OPTIONS = 3
BY_DRAW = 0  # as `question_steps`


@dataclass(frozen=True)
class SnakesRules(HouseRules):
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

    needs: ClassVar = {"everyone_answers": "answer_to_roll"}

    def __post_init__(self) -> None:
        check_setting("game_minutes", self.game_minutes, GAME_MINUTES, off=NO_CLOCK)
        check_setting("question_seconds", self.question_seconds, QUESTION_SECONDS, off=NO_CLOCK)
        check_setting("question_steps", self.question_steps, QUESTION_STEPS, off=BY_DRAW)
        if self.everyone_answers and not self.answer_to_roll:
            raise HouseRulesError(translate("rules", "everyone_answers needs answer_to_roll."))

    @property
    def time_limit_ms(self) -> int:
        return self.game_minutes * 60_000

    @property
    def most_options(self) -> int:
        return CLASSIC_OPTIONS if self.is_classic else MOST_OPTIONS

    def for_players(self, count: int, alone: Self | None = None) -> Self:
        if self.teacher_led or not self.game_minutes:  # a lesson is as long as it is
            return self
        minutes = ((alone.game_minutes if alone else 0) or MINUTES_A_PLAYER) * count
        return replace(self, game_minutes=min(minutes, GAME_MINUTES[-1]))

    def with_time_limit_of(self, other: Self) -> Self:
        return replace(self, game_minutes=other.game_minutes)
