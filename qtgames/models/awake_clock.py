"""The real clock, less the time that the computer slept."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtgames.models.clock import Clock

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
