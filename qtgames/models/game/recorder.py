"""Stores each action of a live game as it happens, and its clock once a second."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from qtgames.errors import BadInputError
from qtgames.models.game.quiz import QuizModel
from qtgames.models.history import History
from qtgames.storage.history.journal import Journal

_CHECKPOINT_MS = 900  # a timer may run 5% late, and the promise is one second


class Recorder(QObject):
    """What the disk has not yet taken stays in the history's queue, even after the game is left."""

    taken_over = Signal()  # another window has played this game on

    def __init__(self, model: QuizModel[Any], journal: Journal, history: History) -> None:
        super().__init__(model)
        self.journal = journal
        self._model = model
        self._history = history
        self._timer = QTimer(self, interval=_CHECKPOINT_MS)
        self._timer.timeout.connect(self._write)
        model.acted.connect(self._write)
        model.pause_changed.connect(self._write)

    @property
    def is_stuck(self) -> bool:
        is_behind = self.journal.length < len(self._model.actions)
        return is_behind and self._history.queue.error is not None

    def give_up(self) -> None:
        if self._model.is_under_way:
            self._history.write(self.journal.give_up)

    def _write(self) -> None:
        model = self._model
        if model.actions:
            write = partial(
                self.journal.write,
                actions=tuple(model.actions),
                state=model.state,
                now=self._history.now(),
                elapsed_ms=0 if model.state.is_over else model.elapsed_ms,
            )
            self._history.write(write, key=self.journal, then=self._on_written, is_urgent=True)
        if not model.is_under_way or model.is_paused:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _on_written(self, refusal: BadInputError | None) -> None:
        if refusal and isValid(self):
            self.taken_over.emit()
