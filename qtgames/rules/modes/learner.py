"""One player's way through a mode's questions: their run, their mistakes and their purse."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

from qtgames.rules.frozen import replace
from qtgames.rules.game import GameState
from qtgames.rules.questions.deck import identity
from qtgames.rules.questions.question import Question
from qtgames.rules.questions.round import Attempt

# The room that a right answer makes in the purse, by the run before it. Luck seldom gives a run.
ROOM_BY_RUN = (1, 3, 5)
ROOM_FOR_MENDING = 2
QUESTIONS_BEFORE_SECOND_CHANCE = 2

# The solution of a missed question stays this long. Otherwise a guesser would have more right
# answers in a minute than a child who thinks.
LOOK_MS = 2_000
LOOK_AFTER_HASTE_MS = 6_000
HASTE_MS = 2_000
# A lucky answer makes no room. With only one to a miss, blind clicks would pay on true or false.
LUCKY_AFTER_HASTY_MISS = 2


class Miss(NamedTuple):
    question: Question
    due: int  # the number of answers after which it comes again


@dataclass(frozen=True)
class Learner:
    answers: int = 0
    run: int = 0  # right answers in a row
    room: int = 0  # in the purse
    lucky: int = 0  # so many of the next hasty right answers are taken for luck
    gathered: int = 0
    owed: tuple[Miss, ...] = ()  # to be asked again before the game ends
    missed: frozenset[Hashable] = frozenset()  # each gets only one second chance
    look_ms: int = 0  # how long the latest solution stays before the game may go on

    @property
    def diamonds(self) -> int:
        """What goes into the lasting purse."""
        return min(self.gathered, self.room)

    @property
    def was_hasty(self) -> bool:
        return self.look_ms == LOOK_AFTER_HASTE_MS

    def second_chance(self, *, is_ending: bool = False) -> Question | None:
        """The missed question to ask next, if one is due. At the end they all are."""
        is_due = self.owed and (is_ending or self.owed[0].due <= self.answers)
        return self.owed[0].question if is_due else None

    def gathering(self, diamonds: int) -> "Learner":
        return replace(self, gathered=self.gathered + diamonds)

    def after(self, attempt: Attempt, thought_ms: int) -> "Learner":
        """`thought_ms` is the time from the question to its answer."""
        question = attempt.card.question if attempt.card else None
        key = identity(question) if question else None
        owed = tuple(miss for miss in self.owed if identity(miss.question) != key)
        answered = replace(self, answers=self.answers + 1, owed=owed)
        is_hasty = thought_ms < HASTE_MS
        if attempt.right and is_hasty and self.lucky:
            return replace(answered, lucky=self.lucky - 1, look_ms=0)
        if attempt.right:
            is_mended = len(owed) < len(self.owed)
            room = ROOM_BY_RUN[min(self.run, len(ROOM_BY_RUN) - 1)]
            room = max(room, ROOM_FOR_MENDING) if is_mended else room
            return replace(answered, run=self.run + 1, room=self.room + room, lucky=0, look_ms=0)
        look_ms = LOOK_AFTER_HASTE_MS if is_hasty else LOOK_MS
        if question and key not in self.missed:
            miss = Miss(question, answered.answers + QUESTIONS_BEFORE_SECOND_CHANCE)
            answered = replace(answered, owed=(*owed, miss), missed=self.missed | {key})
        lucky = self.lucky + is_hasty * LUCKY_AFTER_HASTY_MISS
        return replace(answered, run=0, lucky=lucky, look_ms=look_ms)


@runtime_checkable
class HasLearners(Protocol):
    @property
    def learners(self) -> tuple[Learner, ...]:
        """One for each seat."""


class ModeState(GameState, HasLearners, Protocol):
    pass
