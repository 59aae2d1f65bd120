"""What can be done in a cave, and what can come of it."""

from dataclasses import dataclass

from qtgames.rules.game import Action, Event
from qtgames.rules.treasure.cave import Cave, Route
from qtgames.rules.treasure.hunt import Hunt


@dataclass(frozen=True)
class Enter(Action):
    cave: Cave


@dataclass(frozen=True)
class Walk(Action):
    route: Route


@dataclass(frozen=True)
class StepBack(Action):
    """Takes back the latest walk, even the one that ended the cave."""

    to_start: bool = False  # takes back every walk, at the same cost


@dataclass(frozen=True)
class SeeBest(Action):
    """Gives up the steps back that are left, as the best way could now be copied."""


@dataclass(frozen=True)
class Leave(Action):
    """Ends the turn, once nothing more can be taken."""


@dataclass(frozen=True)
class Bought(Event):
    moves: int


@dataclass(frozen=True)
class Entered(Event):
    pass


@dataclass(frozen=True)
class Walked(Event):
    hunts: tuple[Hunt, ...]  # after each move


@dataclass(frozen=True)
class SteppedBack(Event):
    hunt: Hunt


@dataclass(frozen=True)
class SawBest(Event):
    pass


@dataclass(frozen=True)
class Left(Event):
    pass
