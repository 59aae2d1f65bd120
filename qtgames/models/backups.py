"""Looks after the history in the background: checks it, backs it up and erases deleted players."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtgames.errors import BadInputError
from qtgames.files import BusyFileError, FileError
from qtgames.models.history import History
from qtgames.models.operation import Operation, Report
from qtgames.storage.history.errors import CorruptDatabaseError, ForeignDatabaseError

if TYPE_CHECKING:
    from qtgames.storage.backups.losses import Loss

_FIRST_LOOK_MS = 500  # out of start-up's way
_AFTER_FAILURE_MS = 60_000
_NEXT_LOOK_MS = 60 * 60_000  # for a PC that is left on overnight


@dataclass(frozen=True)
class Damage:
    """At least one of the two."""

    loss: Loss | None
    set_aside_as: Path | None


class Backups(QObject):
    damaged = Signal(object)  # a Damage
    failed = Signal(object)  # a FileError
    restore_unfinished = Signal(str)  # the path of the data from before it
    erasing_failed = Signal(object)  # a FileError; it is tried again
    erasing_left = Signal(object)  # the paths of the files that could not be opened for it

    def __init__(self, history: History, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._history = history
        self._set_aside_as: Path | None = None
        self._has_offered = self._is_checked = self._is_due_again = False
        self._steps: list[tuple[Callable[[Report], object], Callable[..., object]]] = []
        self._operation = Operation(self)
        self._operation.succeeded.connect(self._go_on)
        self._operation.failed.connect(self._on_failure)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.CoarseTimer)
        self._timer.timeout.connect(self.look_after)
        history.set_aside.connect(self._on_set_aside)

    def start(self) -> None:
        self._timer.start(_FIRST_LOOK_MS)

    def put_off(self) -> None:
        """Whatever is cut short here is taken up again."""
        self._operation.cancel()
        self._steps = []
        self._timer.start(_AFTER_FAILURE_MS)

    def look_after(self) -> None:
        self._is_due_again = bool(self._steps)
        if not self._is_due_again:
            # In this order: until a deleted player has left the backups, they look like a loss.
            self._steps = [
                (self._find_unfinished_restore, self._report_restore),
                (self._erase, self._report_erasing),
                (self._find_loss, self._report_loss),
                (self._back_up, bool),
            ]
            self._operation.start(self._steps[0][0])

    def keep_as_it_is(self) -> None:
        """The offered backup stays in the folder, but is offered no more."""
        from qtgames.storage.backups.losses import settle_losses

        self._history.queue.write_first(settle_losses)

    def forget_unfinished_restore(self) -> None:
        from qtgames.storage.backups.restoring import forget_unfinished_restore

        self._history.queue.write_first(forget_unfinished_restore)

    # On the worker

    def _find_unfinished_restore(self, _: Report) -> str | None:
        from qtgames.storage.backups.restoring import unfinished_restore

        return unfinished_restore()

    def _erase(self, report: Report) -> list[Path] | FileError:
        from qtgames.storage.backups import upkeep

        upkeep.remove_leftovers(self._history.now())
        try:
            return upkeep.erase_deleted_players(self._history.now(), report)
        except CorruptDatabaseError:
            raise
        except FileError as error:
            return error

    def _find_loss(self, _: Report) -> tuple[Loss | None, Path | None]:
        from qtgames.storage.backups import upkeep
        from qtgames.storage.history.contents import Contents, contents_of

        try:
            left = self._history.fetch_if_writable(contents_of)
        except ForeignDatabaseError:
            left = Contents()
        aside = self._set_aside_as
        return upkeep.check_for_loss(left, after_damage=aside is not None), aside

    def _back_up(self, report: Report) -> None:
        from qtgames.storage.backups import upkeep

        upkeep.back_up_daily(self._history.now(), report, or_else_check=not self._is_checked)
        self._is_checked = True

    # Back on the window's thread

    def _report_restore(self, before: str | None) -> None:
        if before is not None:
            self.restore_unfinished.emit(before)

    def _report_erasing(self, outcome: list[Path] | FileError) -> None:
        if isinstance(outcome, FileError):
            self._timer.start(_AFTER_FAILURE_MS)
            if not isinstance(outcome, BusyFileError):
                self.erasing_failed.emit(outcome)
        elif outcome:
            self.erasing_left.emit(outcome)

    def _report_loss(self, found: tuple[Loss | None, Path | None]) -> None:
        loss, aside = found
        if aside == self._set_aside_as:
            self._set_aside_as = None
        if not self._set_aside_as and (aside or (loss and not self._has_offered)):
            self.damaged.emit(Damage(loss, aside))
        self._has_offered = loss is not None

    def _go_on(self, result: object) -> None:
        self._history.report_incidents()
        self._steps.pop(0)[1](result)
        if self._steps:
            self._operation.start(self._steps[0][0])
        else:
            self._end(_NEXT_LOOK_MS)

    def _on_failure(self, error: BadInputError) -> None:
        self._history.report_incidents()
        was_backing_up = len(self._steps) == 1
        if isinstance(error, CorruptDatabaseError) and error.path == self._history.path:
            self._history.start_afresh()
        elif not isinstance(error, BusyFileError | ForeignDatabaseError):
            (self.failed if was_backing_up else self._history.failed).emit(error)
        self._end(_AFTER_FAILURE_MS)

    def _end(self, next_ms: int) -> None:
        self._steps = []
        if self._is_due_again:
            self.look_after()
        elif not self._timer.isActive():
            self._timer.start(next_ms)

    def _on_set_aside(self, path: Path) -> None:
        self._set_aside_as = path
        self._history.changed.emit()
        self.look_after()
