"""Every animation is a Motion, so one setting speeds them all up or turns them off."""

from collections.abc import Callable
from typing import ClassVar

from PySide6.QtCore import QAbstractAnimation, QObject, Signal


class Motion(QAbstractAnimation):
    """Calls `on_frame` while `progress` runs from 0 to 1, then emits `finished`."""

    speed: ClassVar[float] = 1.0  # 0 turns animation off

    advanced = Signal()

    def __init__(self, parent: QObject, on_frame: Callable[[], object]) -> None:
        super().__init__(parent)
        self.progress = 1.0
        self._duration = 0
        self.advanced.connect(on_frame)

    @property
    def is_running(self) -> bool:
        return self.state() == QAbstractAnimation.State.Running

    def play(self, milliseconds: float, loops: int = 1) -> None:
        """Starts again from 0. With animation off, it has finished when this returns."""
        self.stop()
        self._duration = round(milliseconds / self.speed) if self.speed else 0
        self.setLoopCount(loops if self._duration else 1)
        self.start()

    def finish(self) -> None:
        if self.is_running:
            self.setCurrentTime(self.totalDuration())

    def duration(self) -> int:
        return self._duration

    def updateCurrentTime(self, elapsed: int) -> None:
        self.progress = elapsed / self._duration if self._duration else 1.0
        self.advanced.emit()
