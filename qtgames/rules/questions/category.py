"""How hard a question is."""

from enum import IntEnum

from qtgames.messages import translate


class Category(IntEnum):
    EASY = 1
    MODERATE = 2
    DIFFICULT = 3

    @property
    def label(self) -> str:
        return {
            Category.EASY: translate("questions", "Easy"),
            Category.MODERATE: translate("questions", "Moderate"),
            Category.DIFFICULT: translate("questions", "Difficult"),
        }[self]
