"""The app's way to the database. Whatever is wrong with the file, the games play on."""

import time
from collections import deque
from collections.abc import Callable, Hashable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from qtgames.errors import BadInputError
from qtgames.models.disk_queue import DiskQueue
from qtgames.storage.history.database import Database
from qtgames.storage.history.database_files import database_path
from qtgames.storage.store import Incident, SetAside, Store, Vanished

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


class History(QObject):
    """Each piece of `work` is called on the queue's thread, with the database first."""

    changed = Signal()  # what was read from it may be out of date
    failed = Signal(object)  # a FileError
    set_aside = Signal(object)  # the damaged file's new path
    vanished = Signal(bool)  # whether it could be written back

    def __init__(self, parent: QObject | None = None, now: Callable[[], float] = time.time) -> None:
        super().__init__(parent)
        self.now = now
        self.path = database_path()
        self.queue = DiskQueue(self)
        self._incidents: deque[Incident] = deque()
        self._store = Store(self.path, now, self._incidents.append)
        self.queue.failed.connect(self.failed)
        self.queue.caught_up.connect(self.changed)
        self.queue.job_ended.connect(self.report_incidents)

    def open_ahead(self) -> None:
        """While the window is being built."""
        self.queue.begin(partial(self._store.read, bool))

    def read(
        self,
        then: Callable[[Value], object],
        work: Callable[Concatenate[Database, Arguments], Value],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> None:
        """`then` is a QObject's method. It hears only of its latest reading, and may hear late."""
        reading = partial(self._store.read, lambda database: work(database, *arguments, **named))
        self.queue.read(then, reading, partial(_unless_deleted, then))

    def write(
        self,
        work: Callable[[Database], object],
        *,
        key: Hashable = None,
        then: Callable[[BadInputError | None], object] | None = None,
        is_urgent: bool = False,
        is_awaited: bool = True,
    ) -> None:
        """It is tried until it works. A waiting write with the same `key` gives way to it."""
        writing = partial(self._store.write, work)
        self.queue.write(key or object(), writing, then, is_urgent=is_urgent, is_awaited=is_awaited)

    def fetch(self, work: Callable[[Database], Value]) -> Value:
        """For another worker thread. It blocks, and raises only if the file is locked."""
        return self.queue.call(partial(self._store.read, work))

    def fetch_if_writable(self, work: Callable[[Database], Value]) -> Value:
        """Like `fetch`, but it raises where that would read a copy."""
        return self.queue.call(partial(self._store.write, work))

    def start_afresh(self) -> None:
        """Keeps the file under another name, and goes on with what can be read of it."""
        self.queue.write_first(self._store.set_aside)

    def close(self, seconds: float) -> None:
        self.queue.close(seconds, self._store.close)

    def report_incidents(self) -> None:
        while self._incidents:
            match self._incidents.popleft():
                case SetAside(path):
                    self.set_aside.emit(path)
                case Vanished(is_written_back):
                    self.vanished.emit(is_written_back)
                case error:
                    self.failed.emit(error)


def _unless_deleted(then: Callable[[Value], object], value: Value) -> None:
    if isValid(getattr(then, "__self__", None)):
        then(value)
