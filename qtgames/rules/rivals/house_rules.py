"""The house rules of Rival race."""

from dataclasses import dataclass
from enum import Enum

from qtgames.messages import translate
from qtgames.rules.modes.house_rules import ModeRules

RUN_FOR_SHIELD = 3
FLOCK = 3  # lambs
TAILWIND_STEPS = 5  # added to every move, so that a race that is lost is soon over

# In diamonds
GEM = 2
SPARE_SHIELD = 5  # a run that is completed while the shield is still held
MENDED = 2  # a missed question that is put right after the race
FINISH = 2
WIN = 13  # besides the finish's
LAMB = 2  # for each that is brought home
FLOCK_BONUS = 5
CHEST = 7
PARROT_LOADS = range(2, 9)  # one more with each lap, until it is caught


class Twist(Enum):
    """What a race may have, in the order of their coming. Each value names its house rule."""

    LAMBS = "lambs"
    TOADSTOOLS = "toadstools"
    CHESTS = "chests"
    PARROT = "parrot"

    @property
    def label(self) -> str:
        return {
            Twist.LAMBS: translate("rivals", "Lost lambs"),
            Twist.TOADSTOOLS: translate("rivals", "Bouncy toadstools"),
            Twist.CHESTS: translate("rivals", "Keys and chests"),
            Twist.PARROT: translate("rivals", "The parrot"),
        }[self]

    @property
    def art(self) -> str:
        return f"race/{self.value}"


@dataclass(frozen=True)
class RivalRules(ModeRules):
    shields: bool = True
    gems: bool = True  # they lie on the board's ? cells
    tailwind: bool = True  # once the race is won, it blows the others home. If not, they stop.
    lambs: bool = False
    toadstools: bool = False
    chests: bool = False
    parrot: bool = False
    more_toadstools: bool = False  # if there are any

    @property
    def twists(self) -> tuple[Twist, ...]:
        return tuple(twist for twist in Twist if getattr(self, twist.value))
