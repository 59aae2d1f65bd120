"""One pupil's Treasure hunt in a lesson. It goes on round after round, or up to a quota."""

from dataclasses import dataclass
from typing import Self, cast

from qtgames.rules.frozen import replace
from qtgames.rules.game import NO_ATTEMPTS, Action
from qtgames.rules.modes.learner import Learner
from qtgames.rules.modes.places import Place
from qtgames.rules.setup import GameSetup
from qtgames.rules.treasure.cave import Route
from qtgames.rules.treasure.house_rules import TreasureRules
from qtgames.rules.treasure.state import TreasureState

RULES = TreasureRules(one_at_a_time=True)
_SETUP = GameSetup(rules=RULES)
# Each has a game's worth of caves. The page has no room for the pictures of more.
PLACES = (Place.MEADOW, Place.CAVE)


def turn_length(left: int) -> int:
    """With so many questions left. Four are two and two, as one move is too few for a cave."""
    return left // 2 if left == RULES.questions + 1 else min(left, RULES.questions)


@dataclass(frozen=True)
class Trail(TreasureState):
    """With a quota no question is skipped or comes again, so every answer is a first attempt."""

    quota: int = 0
    asked: tuple[int, ...] = ()  # by their places in the lesson's list
    rights: tuple[bool, ...] = ()  # of each answer
    best: Route = ()  # through the cave

    @classmethod
    def begin(cls, quota: int) -> Self:
        return cls(_SETUP, (Learner(),), (0 if quota else RULES.skips,), quota=quota)

    @property
    def number(self) -> int:
        """Of the question or the cave that the pupil is at, counted together from 1."""
        return len(self.asked) + self.round_number - (self.hunt is None)

    @property
    def place(self) -> Place:
        return PLACES[(self.round_number - 1) // RULES.rounds % len(PLACES)]

    @property
    def turn_length(self) -> int:
        left = self.quota - len(self.rights) + self.turn_answers
        return turn_length(left) if self.quota else RULES.questions

    @property
    def has_questions_left(self) -> bool:
        return not self.hunt and self.turn_answers < self.turn_length

    @property
    def is_last_round(self) -> bool:
        return 0 < self.quota <= self.learner.answers

    @property
    def is_mending(self) -> bool:
        return False

    @property
    def is_second_chance(self) -> bool:
        return not self.quota and super().is_second_chance

    def then(self, action: Action) -> Self:
        """After one of Treasure hunt's own actions."""
        trail = cast(Self, self.after(action)[0])
        if trail.attempts:  # the lesson keeps them
            rights = (*trail.rights, *(each.right for each in trail.attempts))
            return replace(trail, attempts=NO_ATTEMPTS, rights=rights)
        if trail.finished:
            is_new_place = trail.place is not self.place and not self.quota
            skips = (RULES.skips,) if is_new_place else trail.skips
            return replace(trail, finished=(), skips=skips)
        return trail
