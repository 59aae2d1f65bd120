"""Reads and writes on a worker thread, so that the window never waits long for the disk."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar, cast

from PySide6.QtCore import QObject, QTimer, Signal

from qtgames.errors import BadInputError
from qtgames.files import BusyFileError, FileError

Value = TypeVar("Value")

_POLL_MS = 10
_RETRY_MS = 1000
_QUIET_ATTEMPTS = 5  # a lock that goes by then is not worth a message


@dataclass(eq=False)
class _Job:
    work: Callable[[], object]
    then: Callable[[Any], object] | None = None
    is_write: bool = False
    has_failed: bool = False  # it waits for the next retry
    done: Event = field(default_factory=Event)
    result: object = None
    error: Exception | None = None


def _serve(jobs: "SimpleQueue[_Job | None]") -> None:
    while job := jobs.get():
        try:
            job.result, job.error = job.work(), None
        except Exception as error:
            job.error = error
        job.done.set()


class DiskQueue(QObject):
    """On a sound disk a job is done, and its `then` called, before `read` or `write` returns.

    Otherwise that happens later, on this thread. Writes keep their order, and each is tried until
    it works. Reads go past a write that is stuck. A job replaces a waiting one with the same key.
    """

    patience = 0.04  # seconds of waiting, for all the jobs of one event together

    failed = Signal(object)  # a FileError, at each attempt
    caught_up = Signal()  # after a failure
    job_ended = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.error: FileError | None = None  # why writes are stuck
        self._jobs: dict[Hashable, _Job] = {}
        self._running: tuple[Hashable, _Job] | None = None
        self._waited = 0.0
        self._locked_attempts = 0
        self._to_worker: SimpleQueue[_Job | None] = SimpleQueue()
        self._poll = QTimer(self, singleShot=True, interval=_POLL_MS)
        self._poll.timeout.connect(self._on_poll)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.retry)
        # A daemon, so that a disk which never answers cannot keep the process alive.
        self._worker = Thread(target=_serve, args=[self._to_worker], daemon=True)
        self._worker.start()

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    @property
    def is_all_written(self) -> bool:
        return not any(job.is_write for job in self._jobs.values())

    def read(
        self, key: Hashable, work: Callable[[], Value], then: Callable[[Value], object]
    ) -> None:
        self._jobs.pop(key, None)  # to the back, after the writes that it should see
        self._jobs[key] = _Job(work, then)
        self._work(self._short_patience)

    def begin(self, work: Callable[[], object]) -> None:
        """A reading that nobody waits for, or hears of."""
        self._jobs[work] = _Job(work)
        self._work(0)

    def write(
        self,
        key: Hashable,
        work: Callable[[], object],
        then: Callable[[BadInputError | None], object] | None = None,
        *,
        is_urgent: bool = False,
        is_awaited: bool = True,
    ) -> None:
        """`then` is given the error if the work refused for a reason that no retry can mend.

        A steady stream of writes should not be awaited at all, or it would cost the window frames.
        """
        self._jobs[key] = _Job(work, then, is_write=True)
        if not isinstance(self.error, BusyFileError):  # waiting on a lock would only be a delay
            self._release_failed()
        self._work(self.patience if is_urgent else self._short_patience if is_awaited else 0)

    def write_first(self, work: Callable[[], object]) -> None:
        """For what may free the writes that are stuck."""
        self._jobs = {work: _Job(work, is_write=True), **self._jobs}
        self.retry()

    def call(self, work: Callable[[], Value]) -> Value:
        """For another worker thread, which may wait as long as it takes."""
        self._to_worker.put(job := _Job(work))
        # A caller that outlasts `close` would wait for ever, and keep the process alive.
        while not job.done.wait(_RETRY_MS / 1000):
            if not self._worker.is_alive() and not job.done.is_set():
                raise RuntimeError("The queue is closed")
        if job.error:
            raise job.error
        return cast(Value, job.result)

    def retry(self) -> None:
        self._release_failed()
        self._work(0 if isinstance(self.error, BusyFileError) else self.patience)

    def flush(self, seconds: float) -> None:
        """Tries everything once more, and blocks for that long at most."""
        self._release_failed()
        self._waited = 0
        self._work(seconds)

    def close(self, seconds: float, last: Callable[[], object] = bool) -> None:
        self._jobs = {key: job for key, job in self._jobs.items() if job.is_write}
        self.blockSignals(True)
        self.flush(seconds)
        self._to_worker.put(job := _Job(last))
        self._to_worker.put(None)
        job.done.wait(0 if self._running else seconds)
        self._poll.stop()
        self._retry.stop()

    @property
    def _short_patience(self) -> float:
        """For all but a move, which should be stored before it is shown."""
        return self.patience / 4

    def _release_failed(self) -> None:
        for job in self._jobs.values():
            job.has_failed = False

    def _on_poll(self) -> None:
        self._waited = 0
        self._work(0)
        if self._running:
            self._waited = self.patience  # the disk is slow, so the next job need not wait for it

    def _work(self, patience: float) -> None:
        while running := self._running or self._start_next():
            if not self._poll.isActive():
                self._poll.start()
            began = time.monotonic()
            is_done = running[1].done.wait(max(0, patience - self._waited))
            self._waited += time.monotonic() - began
            if not is_done:
                return
            self._running = None
            self._end(*running)

    def _start_next(self) -> tuple[Hashable, _Job] | None:
        are_writes_stuck = False
        for key, job in self._jobs.items():
            if job.has_failed or (job.is_write and are_writes_stuck):
                are_writes_stuck |= job.is_write
            else:
                job.done.clear()
                self._running = key, job
                self._to_worker.put(job)
                break
        return self._running

    def _end(self, key: Hashable, job: _Job) -> None:
        is_latest = self._jobs.get(key) is job
        if isinstance(job.error, FileError):
            self._hold(self._jobs.get(key, job), job.error)
            self.job_ended.emit()
            return
        if is_latest:
            del self._jobs[key]
        if job.is_write:
            self._locked_attempts = 0
        if job.is_write and self.error and self.is_all_written:
            self.error = None
            self.caught_up.emit()
        self.job_ended.emit()
        if job.error and not (job.is_write and job.then and isinstance(job.error, BadInputError)):
            raise job.error
        if job.then and is_latest:
            job.then(job.error if job.is_write else job.result)

    def _hold(self, job: _Job, error: FileError) -> None:
        # However many readings wait for one lock, they count as one attempt.
        if job.is_write or not any(each.has_failed for each in self._jobs.values()):
            self._locked_attempts += 1
        job.has_failed = True
        self._retry.start()
        if job.is_write:
            self.error = error
        if not isinstance(error, BusyFileError) or self._locked_attempts > _QUIET_ATTEMPTS:
            self.failed.emit(error)
