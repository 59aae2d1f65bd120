"""Time as the games see it: injected, so that tests can move it, and able to pause."""

from collections.abc import Callable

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
