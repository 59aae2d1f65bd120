"""The house rules of Treasure hunt."""

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from qtgames.rules.house import check_setting
from qtgames.rules.modes.house_rules import ModeRules

ROUNDS = range(1, 11)
QUESTIONS = range(2, 5)
SKIPS = range(6)


class Twist(Enum):
    """What a cave may have, in the order of `one_at_a_time`. Each value names its house rule."""

    ROCKS = "rocks"
    CHAINS = "chains"
    GOLDEN_GEM = "golden_gem"
    BAT = "bat"
    CHEST = "chest"
    TUNNEL = "tunnel"
    RAINBOW_GEM = "rainbow_gem"
    LEAP = "leap"


@dataclass(frozen=True)
class TreasureRules(ModeRules):
    needs: ClassVar[dict[str, str]] = {"rainbow_gem": "chains"}

    rounds: int = 4
    questions: int = 3  # before each cave
    skips: int = 2  # for each player, in the whole game
    rocks: bool = True
    chains: bool = True
    golden_gem: bool = True
    bat: bool = True
    one_at_a_time: bool = False  # each cave adds one of the twists that are on
    chest: bool = False
    tunnel: bool = False
    rainbow_gem: bool = False
    leap: bool = False
    extra_moves: bool = True  # second chances may buy more than a turn with no mistake does

    def __post_init__(self) -> None:
        check_setting("rounds", self.rounds, ROUNDS)
        check_setting("questions", self.questions, QUESTIONS)
        check_setting("skips", self.skips, SKIPS)

    def twists(self, round_number: int) -> tuple[Twist, ...]:
        """Those of that round's cave. The last cave has all that are on, however short the game."""
        chosen = tuple(twist for twist in Twist if getattr(self, twist.value))
        if not self.one_at_a_time:
            return chosen
        return chosen[: round_number + max(0, len(chosen) - self.rounds)]
