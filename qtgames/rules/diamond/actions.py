"""What can be done in Part 2 of Earn Diamond, and what can come of it."""

from dataclasses import dataclass

from qtgames.rules.diamond.matrix import Direction, Place
from qtgames.rules.game import Action, Event


@dataclass(frozen=True)
class Play(Action):
    tool: Place
    diamonds: tuple[Place, ...]
    rocks: tuple[Place, ...] = ()


@dataclass(frozen=True)
class MoveTool(Action):
    way: Direction


@dataclass(frozen=True)
class Batch(Action):
    diamonds: tuple[Place, ...]


@dataclass(frozen=True)
class Stop(Action):
    """Ends the turn, in either part."""


@dataclass(frozen=True)
class Earned(Event):
    points: int
    bonus: int  # for the streak


@dataclass(frozen=True)
class PlayBegan(Event):
    pass


@dataclass(frozen=True)
class ToolMoved(Event):
    to: Place
    took_diamond: bool


@dataclass(frozen=True)
class ToolStopped(Event):
    way: Direction


@dataclass(frozen=True)
class BatchAppeared(Event):
    diamonds: tuple[Place, ...]


@dataclass(frozen=True)
class TurnEnded(Event):
    seat: int
    points: int  # from this turn's questions and diamonds together
    diamonds: int
