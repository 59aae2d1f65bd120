"""Runs slow work behind a progress sheet, and says when it fails."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject

from qtgames.errors import BadInputError
from qtgames.models.disk_queue import DiskQueue
from qtgames.models.operation import Operation, Report
from qtgames.views.kit.dialog import Dialog
from qtgames.views.kit.progress_sheet import ProgressSheet
from qtgames.views.window import MainWindow

Result = TypeVar("Result")


class Work(QObject):
    def __init__(self, window: MainWindow, dialog: Dialog, parent: QObject) -> None:
        super().__init__(parent)
        self.view = ProgressSheet(window)
        self._dialog = dialog
        self.operation = Operation(self)
        self._can_cancel = True
        self._failure = ""
        self._then: Callable[[Any], object] = bool
        self.operation.progressed.connect(self.view.show_progress)
        self.operation.stopped.connect(self.view.end)
        self.operation.succeeded.connect(self._succeed)
        self.operation.failed.connect(self._fail)
        self.view.cancel_button.clicked.connect(self.operation.cancel)
        window.close_requested.connect(self.give_way)

    def run(
        self,
        title: str,
        work: Callable[[Report], Result],
        then: Callable[[Result], object],
        failure: str,
        *,
        can_cancel: bool = True,
    ) -> None:
        """`failure` heads the message if the work fails. Writing cannot be cancelled."""
        self._then, self._failure, self._can_cancel = then, failure, can_cancel
        self.view.begin(title, can_cancel=can_cancel)
        self.operation.start(work)

    def run_at_once(
        self,
        title: str,
        work: Callable[[Report], Result],
        then: Callable[[Result], object],
        failure: str,
    ) -> None:
        """For work that is usually quick: `then` is called before this returns, if it can be."""
        self.run(title, work, then, failure)
        self.operation.wait(DiskQueue.patience / 2)

    def give_way(self) -> None:
        """Cancels the work in hand, or sees it out if it is writing."""
        (self.operation.cancel if self._can_cancel else self.operation.wait)()

    def _succeed(self, result: object) -> None:
        then, self._then = self._then, bool
        then(result)

    def _fail(self, error: BadInputError) -> None:
        self._dialog.ask(self._failure, str(error))
