"""One seat in a race: where its token is, and what it has earned."""

from dataclasses import dataclass

from qtgames.rules.modes.learner import Learner
from qtgames.rules.rivals.moves import (
    Position,
)
from qtgames.rules.rivals.pieces import Bag


@dataclass(frozen=True)
class Racer:
    gems: frozenset[int]  # the cells on which one still lies. Each person has their own.
    position: Position = Position()  # noqa: RUF009 (it is a tuple)
    learner: Learner = Learner()  # noqa: RUF009 (it is frozen)
    home_in: int | None = None  # the lap in which it reached the finish
    bag: Bag = Bag()  # noqa: RUF009 (it is a tuple)
