"""Time as the games see it: handed in so that tests can move it, and able to pause."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

Clock = Callable[[], float]  # monotonic seconds


class Stopwatch:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._banked_ms = 0
        self._started: float | None = None

    @property
    def is_running(self) -> bool:
        return self._started is not None

    @property
    def elapsed_ms(self) -> int:
        running = 0 if self._started is None else self._clock() - self._started
        return self._banked_ms + round(running * 1000)

    def set_running(self, is_running: bool) -> None:
        if is_running != self.is_running:
            self._banked_ms = self.elapsed_ms
            self._started = self._clock() if is_running else None

    def reset(self, to_ms: int = 0) -> None:
        self._banked_ms = to_ms
        if self.is_running:
            self._started = self._clock()


_BEAT_MS = 1000
_LONGEST_STALL_SECONDS = 15  # a longer gap between beats is a closed lid, not a busy PC


class AwakeClock(QObject):
    """A monotonic clock runs on through sleep on Windows, and stands still on Linux and macOS."""

    woke = Signal()

    def __init__(self, monotonic: Clock = time.monotonic, wall: Clock = time.time) -> None:
        super().__init__()
        self._monotonic, self._wall = monotonic, wall
        self._last_seen = monotonic(), wall()
        self._slept = 0.0
        self._timer = QTimer(self, interval=_BEAT_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        self._timer.timeout.connect(self.seconds)
        self._timer.start()

    def seconds(self) -> float:
        before, wall_before = self._last_seen
        now, wall_now = self._last_seen = self._monotonic(), self._wall()
        if now - before > _LONGEST_STALL_SECONDS:
            self._slept += now - before
        if max(now - before, wall_now - wall_before) > _LONGEST_STALL_SECONDS:
            self.woke.emit()
        return now - self._slept
