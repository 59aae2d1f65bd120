"""The one timer behind the game clock, the question clock and the time that points buy."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtgames.models.game.clocks import Stopwatch


class Countdown(QObject):
    """A QTimer only wakes it. What remains comes from the stopwatch, as a stall drops ticks."""

    changed = Signal(object, object)  # the milliseconds that remain, and of how many
    expired = Signal()

    def __init__(self, stopwatch: Stopwatch, parent: QObject) -> None:
        super().__init__(parent)
        self._stopwatch = stopwatch
        self._deadline_ms = 0
        self._length_ms = 0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._wake)

    def run(self, length_ms: int, since_ms: int = 0) -> None:
        """Counts from the stopwatch's `since_ms`. Call it again when the stopwatch restarts."""
        self._length_ms = length_ms
        self._deadline_ms = since_ms + length_ms
        self._report()

    def stop(self) -> None:
        self._timer.stop()

    def _wake(self) -> None:
        # An action exactly on the deadline still counts, so the time is up only after it.
        if self._stopwatch.elapsed_ms > self._deadline_ms:
            self.changed.emit(0, self._length_ms)
            self.expired.emit()
        else:
            self._report()

    def _report(self) -> None:
        remaining = max(0, self._deadline_ms - self._stopwatch.elapsed_ms)
        self._timer.stop()
        if self._stopwatch.is_running:
            self._timer.start(remaining % 1000 + 1)  # just as the second shown changes
        self.changed.emit(remaining, self._length_ms)
