"""Has a worker stand aside while the window is busy.

Each call into Qt lets go of Python's lock, and a busy worker then keeps it for a whole switch
interval. So a repaint, with its hundreds of calls, would take ten times as long.
"""

import time
from collections.abc import Callable
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

from qtgames.models.operation import Report

Result = TypeVar("Result")

_BEAT_MS = 5
_LATE_SECONDS = 0.015
_LONGEST_WAIT_SECONDS = 0.1


class _Pulse:
    """Shared with the worker, which must touch no QObject."""

    def __init__(self) -> None:
        self.is_needed = True
        self._beaten = Event()
        self._last: float | None = time.monotonic()

    def beat(self) -> None:
        self._last = time.monotonic()
        self._beaten.set()

    def wait_if_late(self) -> None:
        """Only once for each beat, as the window may itself be waiting for the work."""
        if self._last is not None and time.monotonic() - self._last > _LATE_SECONDS:
            self._last = None
            self._beaten.clear()
            self._beaten.wait(_LONGEST_WAIT_SECONDS)


class Pacer(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pulse = _Pulse()
        self._timer = QTimer(self, interval=_BEAT_MS)
        self._timer.timeout.connect(self._beat)

    def paced(self, work: Callable[[Report], Result]) -> Callable[[Report], Result]:
        """The same work, to be started at once. It stands aside when it reports."""

        def run(report: Report) -> Result:
            def report_and_wait(fraction: float) -> None:
                report(fraction)
                pulse.wait_if_late()

            try:
                return work(report_and_wait)
            finally:
                pulse.is_needed = False

        self._pulse = pulse = _Pulse()
        self._timer.start()
        return run

    def _beat(self) -> None:
        self._pulse.beat()
        if not self._pulse.is_needed:
            self._timer.stop()
