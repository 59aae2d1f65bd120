"""The boxes in which a player's difficulty and answer time are chosen."""

from PySide6.QtWidgets import QWidget

from qtgames.rules.players.player import NO_CLOCK
from qtgames.rules.questions.category import Category
from qtgames.views.kit.boxes import ComboBox

# In the order of each box's items.
_DIFFICULTIES = (None, *Category)
_ANSWER_SECONDS = (None, NO_CLOCK, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180)


class DifficultyBox(ComboBox):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.addItems([self.tr("Any"), *(category.label for category in Category)])

    @property
    def difficulty(self) -> Category | None:
        return _DIFFICULTIES[self.currentIndex()]

    def show_difficulty(self, difficulty: Category | None) -> None:
        self.setCurrentIndex(_DIFFICULTIES.index(difficulty))


class AnswerTimeBox(ComboBox):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.addItems([self.tr("As rules"), self.tr("No clock")])
        self.addItems([self.tr("{count} s").format(count=n) for n in _ANSWER_SECONDS if n])

    @property
    def seconds(self) -> int | None:
        return _ANSWER_SECONDS[self.currentIndex()]

    def show_seconds(self, seconds: int | None) -> None:
        self.setCurrentIndex(_ANSWER_SECONDS.index(seconds) if seconds in _ANSWER_SECONDS else 0)
