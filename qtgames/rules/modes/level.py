"""Finds the difficulty at which a player gets about four answers in five right."""

from collections.abc import Iterable

from qtgames.rules.players.ages import AgeBand
from qtgames.rules.questions.category import Category

# Four steps up make one step down, so the level comes to rest at four right answers in five.
# A category is wide enough that one slip does not end it.
_STEPS_IN_A_CATEGORY = 10
_STEPS_DOWN = 4
_TOP = len(Category) * _STEPS_IN_A_CATEGORY - 1


def first_level(bank: str) -> Category:
    """A reader's bank is written for their age, so its middle fits. Any other may be too hard."""
    is_for_readers = bank in {band.value for band in AgeBand if not band.reads_aloud}
    return Category.MODERATE if is_for_readers else Category.EASY


def level_after(start: Category, answers: Iterable[bool]) -> Category:
    """`answers` says of each, oldest first, whether it was right."""
    # Easy is left after three right answers. Any other start outlasts one miss.
    step = start * _STEPS_IN_A_CATEGORY - (3 if start is Category.EASY else 5)
    for is_right in answers:
        step = min(step + 1, _TOP) if is_right else max(step - _STEPS_DOWN, 0)
    return Category(1 + step // _STEPS_IN_A_CATEGORY)
