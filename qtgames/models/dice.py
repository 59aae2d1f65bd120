"""A sitting of Roll Two Dice: the last roll, and how often each sum has come."""

from collections import Counter
from random import Random

from PySide6.QtCore import QObject, Signal

from qtgames.rules.dice import roll_pair


class DiceModel(QObject):
    thrown = Signal(object)  # the two values that the dice must land on
    landed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.restart(Random())

    def restart(self, rng: Random) -> None:
        self.values = (0, 0)
        self.sums: Counter[int] = Counter()
        self._rng = rng
        self._in_the_air: list[tuple[int, int]] = []

    @property
    def is_shaking(self) -> bool:
        return bool(self._in_the_air)

    def roll(self, times: int = 1) -> None:
        """Only the last of several rolls is shown."""
        if not self.is_shaking:
            self._in_the_air = [roll_pair(self._rng) for _ in range(times)]
            self.thrown.emit(self._in_the_air[-1])

    def land(self) -> None:
        """The rolls count from here on, so that the chart cannot give a throw away."""
        if self.is_shaking:
            self.values = self._in_the_air[-1]
            self.sums.update(map(sum, self._in_the_air))
            self._in_the_air = []
            self.landed.emit()
