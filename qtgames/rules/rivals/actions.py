"""What can be done in Rival race, and what can come of it."""

from dataclasses import dataclass

from qtgames.rules.game import Action, Event
from qtgames.rules.rivals.moves import Dice, Move
from qtgames.rules.rivals.pieces import Find


@dataclass(frozen=True)
class Throw(Action):
    """Follows a right answer."""

    first: int
    second: int


@dataclass(frozen=True)
class Pick(Action):
    die: int  # 0 or 1


@dataclass(frozen=True)
class GoOn(Action):
    """Leaves a solution that earns no throw. During the race, the token then takes its step."""


@dataclass(frozen=True)
class RivalTurn(Action):
    dice: tuple[int, ...] = ()  # none if it has missed, and only steps
    die: int = 0


@dataclass(frozen=True)
class RunCompleted(Event):
    seat: int
    diamonds: int  # 0 if it has earned the shield itself

    is_only_news = True


@dataclass(frozen=True)
class WentOn(Event):
    """From a question that came again after the race."""


@dataclass(frozen=True)
class Thrown(Event):
    seat: int
    dice: Dice


@dataclass(frozen=True)
class Moved(Event):
    seat: int
    move: Move
    dice: Dice | None  # None for a step
    gem: int = 0  # the diamonds that lay on its last cell
    prize: int = 0  # and those for the finish, with its lambs
    find: Find | None = None
    loot: int = 0  # the diamonds in that find

    @property
    def diamonds(self) -> int:
        return self.gem + self.prize + self.loot
